package dev.skep.format.orc;

import com.google.common.base.Throwables;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.vector.WritableVector;
import dev.skep.format.orc.stripe.RowIndexes;
import dev.skep.format.orc.stripe.Stripe;
import dev.skep.format.orc.stripe.StripeRows;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.fs.FileSystem;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.orc.CompressionCodec;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.InStream;
import org.apache.orc.impl.OrcCodecPool;
import org.apache.orc.impl.SchemaEvolution;
import org.apache.orc.storage.ql.io.sarg.SearchArgument;
import org.jspecify.annotations.Nullable;

/** Reads the stripes that start in a split, each with our decoders if it can be. */
final class OrcBatchReader implements BatchReader {
  private final Reader file;
  private final ReadRequest request;
  private final Reader.Options options;
  private final SchemaEvolution evolution;
  private final Iterator<StripeInformation> stripes;
  private final SeekableByteChannel channel;
  private final @Nullable CompressionCodec codec;
  private @Nullable BatchReader current;
  private long position;

  OrcBatchReader(
      Reader file, FileSystem files, FileSplit split, List<Field> columns, ReadRequest request)
      throws IOException {
    this.file = file;
    this.request = request;
    position = split.start();
    TypeDescription schema = OrcTypes.describe(new StructType(columns));
    options = options(file, schema, columns, request);
    evolution = evolution(file.getSchema(), schema, options);
    stripes =
        file.getStripes().stream().filter(stripe -> split.contains(stripe.getOffset())).iterator();
    codec = OrcCodecPool.getCodec(file.getCompressionKind());
    channel = files.open(split.file());
  }

  private static Reader.Options options(
      Reader file, TypeDescription schema, List<Field> columns, ReadRequest request) {
    boolean[] included = new boolean[schema.getMaximumId() + 1];
    included[0] = true;
    for (int column : request.columns()) {
      TypeDescription type = schema.getChildren().get(column);
      Arrays.fill(included, type.getId(), type.getMaximumId() + 1, true);
    }
    Reader.Options options =
        file.options().schema(schema).include(included).isSchemaEvolutionCaseAware(false);
    List<ColumnPredicate> predicates =
        request.predicates().stream()
            .filter(predicate -> request.columns().contains(predicate.column()))
            .toList();
    OrcPredicates.searchArgument(predicates, columns)
        .ifPresent(argument -> options.searchArgument(argument, null));
    return options;
  }

  private static SchemaEvolution evolution(
      TypeDescription stored, TypeDescription wanted, Reader.Options options) throws IOException {
    try {
      return new SchemaEvolution(stored, wanted, options);
    } catch (SchemaEvolution.IllegalEvolutionException e) {
      throw new IOException(
          "its columns, " + stored + ", do not fit the table's. " + e.getMessage(), e);
    }
  }

  @Override
  public int read(List<? extends WritableVector> vectors) throws IOException {
    int rows;
    try {
      rows = current == null ? 0 : current.read(vectors);
      while (rows == 0 && stripes.hasNext()) {
        if (current != null) {
          current.close();
        }
        current = open(stripes.next());
        rows = current.read(vectors);
      }
    } catch (IOException | IndexOutOfBoundsException e) {
      throw new IOException(
          "its ORC data is damaged (" + Throwables.getRootCause(e).getMessage() + ")", e);
    }
    // A row of a columnar file has no offset of its own. Counting gives numbers that grow, as
    // Hive's do.
    for (int row = 0; request.offsets() && row < rows; row++) {
      vectors.getLast().setLong(row, position++);
    }
    return rows;
  }

  private BatchReader open(StripeInformation information) throws IOException {
    List<TypeDescription> wanted =
        request.columns().stream().map(evolution.getReaderSchema().getChildren()::get).toList();
    if (file.getFileVersion() == OrcFile.Version.V_0_12
        && file.getEncryptionVariants().length == 0
        && wanted.stream().allMatch(type -> type.equals(evolution.getFileType(type)))) {
      List<TypeDescription> stored = wanted.stream().map(evolution::getFileType).toList();
      Stripe stripe =
          new Stripe(
              channel,
              information,
              InStream.options().withCodec(codec).withBufferSize(file.getCompressionSize()));
      if (StripeRows.canRead(stripe, stored) && !maySkipMuchOf(stripe)) {
        return new StripeRows(stripe, stored, file.writerUsedProlepticGregorian());
      }
    }
    return new LibraryRows(
        file.rows(options.clone().range(information.getOffset(), information.getLength())),
        evolution,
        request.columns());
  }

  private boolean maySkipMuchOf(Stripe stripe) throws IOException {
    SearchArgument argument = options.getSearchArgument();
    return argument != null && new RowIndexes(file, evolution, argument).maySkipMuchOf(stripe);
  }

  @Override
  public void close() throws IOException {
    try (Reader _ = file;
        SeekableByteChannel _ = channel;
        BatchReader _ = current) {
      // A codec that went back to the pool twice would be given to two readers.
      if (channel.isOpen()) {
        OrcCodecPool.returnCodec(file.getCompressionKind(), codec);
      }
    }
  }
}
