package dev.skep.engine.spark.bridge;

import java.io.Serializable;
import org.apache.spark.TaskContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** An object of Skep's on its way into tasks. All the tasks of an executor share one copy. */
public final class Shipment implements Serializable {
  private static final long serialVersionUID = 1;

  private final Broadcast<Manifest> manifest;
  private final CollectionAccumulator<String> notices;
  private final int number;
  private final byte[] parcel;

  /** No other shipment of the statement has the number. */
  public Shipment(
      Broadcast<Manifest> manifest,
      CollectionAccumulator<String> notices,
      int number,
      byte[] parcel) {
    this.manifest = manifest;
    this.notices = notices;
    this.number = number;
    this.parcel = parcel;
  }

  <T> T open(Class<T> type) {
    Manifest statement = manifest.value();
    Consignee consignee = statement.consignee();
    TaskContext task = TaskContext.get();
    if (task != null) {
      TaskCompletionListener report = _ -> consignee.takeNotices().forEach(notices::add);
      task.addTaskCompletionListener(report);
    }
    return type.cast(statement.open(number, parcel));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shipment that
        && manifest.id() == that.manifest.id()
        && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  @Override
  public String toString() {
    return "#" + number;
  }
}
