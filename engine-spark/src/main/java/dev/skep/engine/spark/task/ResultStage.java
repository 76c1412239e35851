package dev.skep.engine.spark.task;

import com.google.common.collect.Iterators;
import com.google.common.primitives.Ints;
import dev.skep.core.parcel.Parcel;
import dev.skep.engine.spark.bridge.Stage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.storage.BroadcastBlockId;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.unsafe.Platform;
import scala.Option;
import scala.reflect.ClassTag;
import scala.reflect.ClassTag$;

/**
 * Keeps a partition's rows for the driver, which takes them a page at a time however many they are.
 * It gives the parcel of its {@link Pages}.
 *
 * @param broadcast the pages are blocks of this broadcast, so that Spark removes them with it
 * @param mostRows how many rows the driver can want
 * @param mostCarried up to how many bytes of rows may go along with the task's result
 */
public record ResultStage(long broadcast, long mostRows, int mostCarried)
    implements Stage<InternalRow, byte[]> {
  private static final int PAGE_BYTES = 4 << 20;
  private static final ClassTag<byte[]> PAGE = ClassTag$.MODULE$.apply(byte[].class);

  /** The names of the pages that stay on the executor's disk, and the page that follows them. */
  public record Pages(List<String> kept, byte[] last) {}

  @Override
  public Iterator<byte[]> run(Iterator<InternalRow> rows) {
    List<String> kept = new ArrayList<>();
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    for (long count = 0; count < mostRows && rows.hasNext(); count++) {
      byte[] row = ((UnsafeRow) rows.next()).getBytes();
      page.writeBytes(Ints.toByteArray(row.length));
      page.writeBytes(row);
      if (page.size() >= PAGE_BYTES) {
        keep(page, kept);
      }
    }
    if (page.size() > mostCarried) {
      keep(page, kept);
    }
    return Iterators.singletonIterator(Parcel.pack(new Pages(kept, page.toByteArray())));
  }

  /** Fetches a kept page, unless its executor is gone. */
  public Optional<byte[]> fetch(String name) {
    Option<byte[]> page =
        SparkEnv.get().blockManager().getSingle(new BroadcastBlockId(broadcast, name), PAGE);
    return page.isDefined() ? Optional.of(page.get()) : Optional.empty();
  }

  /** Visits the rows of a page, which have so many columns. */
  public static void forEachRow(byte[] page, int columns, Consumer<InternalRow> visitor) {
    UnsafeRow row = new UnsafeRow(columns);
    ByteBuffer lengths = ByteBuffer.wrap(page);
    for (int start = 0; start < page.length; start += Integer.BYTES + row.getSizeInBytes()) {
      row.pointTo(
          page, (long) Platform.BYTE_ARRAY_OFFSET + start + Integer.BYTES, lengths.getInt(start));
      visitor.accept(row);
    }
  }

  private void keep(ByteArrayOutputStream page, List<String> kept) {
    String name = "task" + TaskContext.get().taskAttemptId() + "page" + kept.size();
    SparkEnv.get()
        .blockManager()
        .putSingle(
            new BroadcastBlockId(broadcast, name),
            page.toByteArray(),
            StorageLevel.DISK_ONLY(),
            true,
            PAGE);
    kept.add(name);
    page.reset();
  }
}
