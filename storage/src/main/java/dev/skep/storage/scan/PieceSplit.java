package dev.skep.storage.scan;

import dev.skep.storage.format.StorageContext;
import java.io.Reader;
import java.util.OptionalLong;

/**
 * A range of a file as a part of a scan.
 *
 * @param number its place among the scan's ranges
 */
record PieceSplit(ScanSpec spec, Piece piece, int number, StorageContext context)
    implements ScanSplit {
  @Override
  public Reader open() {
    Decoding decoding = piece.folder().decoding();
    FieldReader.Source source =
        new FieldReader.Source(
            piece.file().location().toString(),
            piece.folder().partitionValues(),
            decoding.targets(),
            () -> decoding.format().open(piece.range(), decoding.request()));
    return new FieldReader(spec, source, number, context);
  }

  @Override
  public OptionalLong bytes() {
    return OptionalLong.of(piece.length());
  }
}
