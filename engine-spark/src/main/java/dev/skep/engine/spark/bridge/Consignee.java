package dev.skep.engine.spark.bridge;

import java.util.List;

/** Opens the parcels of one statement in one process. Any thread may call. */
public interface Consignee {
  Object unpack(byte[] parcel);

  /** The notices that have come up since the last call. */
  List<String> takeNotices();
}
