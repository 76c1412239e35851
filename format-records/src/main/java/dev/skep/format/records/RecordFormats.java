package dev.skep.format.records;

import dev.skep.catalog.StorageFormat;
import dev.skep.format.records.serde.JarSerDe;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FormatProvider;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Map;
import java.util.Optional;

/** Combines a container, which the input format names, with a SerDe. */
public final class RecordFormats implements FormatProvider {
  @Override
  public Map<String, StorageFormat> names() {
    return Map.of(
        "TEXTFILE",
        StorageFormat.TEXTFILE,
        "JSONFILE",
        StorageFormat.JSONFILE,
        "SEQUENCEFILE",
        StorageFormat.SEQUENCEFILE,
        "RCFILE",
        StorageFormat.RCFILE);
  }

  @Override
  public boolean handles(StorageFormat format) {
    Optional<Container> container = Container.readBy(format.inputFormat());
    Optional<SerDeKind> serde = SerDeKind.named(format.serde());
    if (serde.isEmpty()) {
      return container.equals(Optional.of(Container.TEXT)) && JarSerDe.canLoad(format.serde());
    }
    return container.isPresent()
        && (container.get() == Container.RCFILE) == serde.get().isColumnar();
  }

  @Override
  public boolean isSelfContained(StorageFormat format) {
    return SerDeKind.named(format.serde()).isPresent()
        && Container.readBy(format.inputFormat()).orElseThrow() != Container.SYMLINKS;
  }

  @Override
  public FileFormat bind(Layout layout, StorageContext context) {
    SerDeKind serde = SerDeKind.named(layout.format().serde()).orElse(null);
    if (serde == null) {
      return new TextFormat(layout, context, new JarSerDe(layout, context.userSerDes()));
    }
    return switch (Container.readBy(layout.format().inputFormat()).orElseThrow()) {
      case TEXT -> new TextFormat(layout, context, serde.forRecords(layout, context));
      case SYMLINKS ->
          new SymlinkFormat(
              new TextFormat(layout, context, serde.forRecords(layout, context)), context);
      case SEQUENCE_FILE ->
          new SequenceFileFormat(layout, context, serde.forRecords(layout, context));
      case RCFILE -> new RcFileFormat(layout, context, serde.forCells(layout, context));
    };
  }
}
