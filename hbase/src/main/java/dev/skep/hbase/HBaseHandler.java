package dev.skep.hbase;

import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.handler.HandledTable;
import dev.skep.storage.handler.StorageHandler;

/** The way into this part. */
public final class HBaseHandler implements StorageHandler {
  @Override
  public HandledTable bind(Layout layout, StorageContext context) {
    return new HBaseTable(layout, context);
  }
}
