package dev.skep.format.parquet;

import static java.util.Objects.requireNonNull;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.apache.parquet.CorruptDeltaByteArrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.column.values.RequiresPreviousReader;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Reads a top-level primitive column from its pages straight into a vector. */
final class FlatColumn implements ColumnSource {
  private final ColumnDescriptor column;
  private final Leaf leaf;
  private final boolean pagesContinue;
  private final int[] levels = new int[Batch.CAPACITY];
  private @Nullable PageReader pages;
  private PageValues.@Nullable Entries dictionary;
  private @Nullable ValuesReader previous;
  private Page page = new Page(null, (_, _, _) -> {});
  private int remaining;

  /** The definition levels, which a required column lacks, and the values that are not NULL. */
  private record Page(@Nullable IntSource levels, PageValues values) {}

  @FunctionalInterface
  private interface IntSource {
    void read(int[] target, int count);
  }

  FlatColumn(ColumnDescriptor column, Leaf leaf, ParquetFile file) {
    this.column = column;
    this.leaf = leaf;
    this.pagesContinue =
        CorruptDeltaByteArrays.requiresSequentialReads(
            file.reader().getFileMetaData().getCreatedBy(), Encoding.DELTA_BYTE_ARRAY);
  }

  @Override
  public void start(PageReadStore rowGroup) throws IOException {
    pages = rowGroup.getPageReader(column);
    DictionaryPage entries = pages.readDictionaryPage();
    dictionary = entries == null ? null : PageValues.entries(column, entries);
    previous = null;
    remaining = 0;
  }

  @Override
  public void read(WritableVector target, int rows) throws IOException {
    int row = 0;
    while (row < rows) {
      while (remaining == 0) {
        page = nextPage();
      }
      int count = Math.min(remaining, rows - row);
      IntSource definitions = page.levels();
      if (definitions == null) {
        page.values().read(target, row, row + count);
      } else {
        definitions.read(levels, count);
        readAroundNulls(target, row, count);
      }
      row += count;
      remaining -= count;
    }
  }

  private void readAroundNulls(WritableVector target, int first, int count) {
    int start = 0;
    for (int index = 0; index <= count; index++) {
      if (index == count || levels[index] == 0) {
        if (index > start) {
          page.values().read(target, first + start, first + index);
        }
        if (index < count) {
          target.setNull(first + index);
        }
        start = index + 1;
      }
    }
  }

  private Page nextPage() throws IOException {
    DataPage next = requireNonNull(pages).readPage();
    boolean optional = column.getMaxDefinitionLevel() > 0;
    remaining = next == null ? 0 : next.getValueCount();
    return switch (next) {
      case DataPageV1 first -> {
        ByteBuffer bytes = PageValues.buffer(first.getBytes());
        IntSource definitions = optional ? levels(first.getDlEncoding(), bytes) : null;
        yield new Page(definitions, values(first.getValueEncoding(), bytes));
      }
      case DataPageV2 second ->
          new Page(
              optional
                  ? new HybridDecoder(PageValues.buffer(second.getDefinitionLevels()), 1)::read
                  : null,
              values(second.getDataEncoding(), PageValues.buffer(second.getData())));
      case null, default ->
          throw new EOFException("a column has fewer values than its row group has rows");
    };
  }

  /** Takes the levels off the start of a page of the first version. */
  private IntSource levels(Encoding encoding, ByteBuffer bytes) {
    int length = encoding == Encoding.RLE ? bytes.getInt() : Math.ceilDiv(remaining, Byte.SIZE);
    ByteBuffer encoded = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    if (encoding == Encoding.RLE) {
      return new HybridDecoder(encoded, 1)::read;
    }
    ValuesReader reader =
        initialized(encoding.getValuesReader(column, ValuesType.DEFINITION_LEVEL), encoded);
    return (target, count) -> {
      for (int index = 0; index < count; index++) {
        target[index] = reader.readInteger();
      }
    };
  }

  private PageValues values(Encoding encoding, ByteBuffer bytes) throws IOException {
    if (encoding.usesDictionary()) {
      if (dictionary == null) {
        throw new IOException("a page refers to a dictionary that its column lacks");
      }
      return PageValues.ofDictionary(dictionary, bytes, leaf);
    }
    if (encoding == Encoding.PLAIN
        && column.getPrimitiveType().getPrimitiveTypeName() != PrimitiveTypeName.BOOLEAN) {
      return PageValues.ofPlain(column, bytes, leaf);
    }
    ValuesReader reader = initialized(encoding.getValuesReader(column, ValuesType.VALUES), bytes);
    if (pagesContinue
        && previous instanceof RequiresPreviousReader
        && reader instanceof RequiresPreviousReader continuing) {
      continuing.setPreviousReader(previous);
    }
    previous = reader;
    return PageValues.ofReader(column, reader, leaf);
  }

  private ValuesReader initialized(ValuesReader reader, ByteBuffer bytes) {
    try {
      reader.initFromPage(remaining, ByteBufferInputStream.wrap(bytes.slice()));
      return reader;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
