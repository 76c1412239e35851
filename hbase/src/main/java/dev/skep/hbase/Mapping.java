package dev.skep.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.Type;
import dev.skep.storage.format.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A table's {@code hbase.columns.mapping}, read by Hive's rules and checked against its columns.
 */
final class Mapping {
  private static final String PROPERTY = "hbase.columns.mapping";
  private static final String STORAGE_TYPE = "hbase.table.default.storage.type";
  private static final String KEY = ":key";
  private static final String ANY_SUFFIX = ".*";

  private final Layout layout;
  private final boolean binaryByDefault;
  private final List<Source> sources = new ArrayList<>();

  Mapping(Layout layout) {
    this.layout = layout;
    layout.properties().forEach(Mapping::refuseOtherForms);
    binaryByDefault =
        switch (layout.property(STORAGE_TYPE).orElse("")) {
          case "", "string" -> false;
          case "binary" -> true;
          default -> throw invalid(STORAGE_TYPE + " must be 'string' or 'binary'");
        };
    String text = layout.property(PROPERTY).orElseThrow(() -> invalid(PROPERTY + " is missing"));
    // As String.split does in Hive, this passes over a comma at the end.
    List<String> entries = new ArrayList<>(List.of(text.split(",")));
    entries.replaceAll(String::trim);
    if (entries.stream().noneMatch(entry -> entry.equals(KEY) || entry.startsWith(KEY + "#"))) {
      entries.addFirst(KEY);
    }
    if (entries.size() != layout.columns().size()) {
      throw invalid(
          "it has %d columns, while %s has %d entries, counting the key if that is implicit"
              .formatted(layout.columns().size(), PROPERTY, entries.size()));
    }
    for (Field column : layout.columns()) {
      sources.add(source(entries.get(sources.size()), column));
    }
    if (sources.stream().filter(Source.Key.class::isInstance).count() > 1) {
      throw invalid(PROPERTY + " has " + KEY + " twice");
    }
    if (families().isEmpty()) {
      throw invalid(PROPERTY + " must name a column or a family beside the key");
    }
  }

  /** One for each column. */
  List<Source> sources() {
    return sources;
  }

  int keyColumn() {
    return Iterables.indexOf(sources, Source.Key.class::isInstance);
  }

  Set<String> families() {
    return sources.stream()
        .filter(Source.InFamily.class::isInstance)
        .map(source -> new String(((Source.InFamily) source).family(), UTF_8))
        .collect(Collectors.toSet());
  }

  private static void refuseOtherForms(String property, String value) {
    if (property.startsWith("hbase.composite.key.")
        || (property.endsWith(".serialization.type") && value.matches("avro|struct"))) {
      throw ErrorCode.NOT_SUPPORTED.of(
          "keys or cells of HBase in the form that '" + property + "' gives");
    }
  }

  private Source source(String entry, Field column) {
    List<String> halves = Splitter.on('#').splitToList(entry);
    List<String> name = Splitter.on(':').splitToList(halves.getFirst());
    Type type = column.type();
    int parts = type instanceof MapType ? 2 : 1;
    List<String> forms =
        halves.size() == 1 || halves.getLast().isEmpty()
            ? Collections.nCopies(parts, "-")
            : Splitter.on(':').splitToList(halves.getLast());
    if (name.size() != 2 || halves.size() > 2) {
      throw invalid("'" + entry + "' is not family:qualifier, family:, :key or :timestamp");
    }
    if (forms.size() != parts) {
      throw invalid(
          "'"
              + entry
              + "' needs "
              + (parts == 1
                  ? "one storage type, such as #b"
                  : "the storage types of a key and a value, such as #s:b"));
    }
    if (name.getFirst().isEmpty()) {
      return special(halves.getFirst(), forms.getFirst(), column);
    }
    byte[] family = name.getFirst().getBytes(UTF_8);
    String qualifier = name.getLast();
    boolean isPrefix = qualifier.endsWith(ANY_SUFFIX) && flag(PROPERTY + ".regex.matching", true);
    if (!qualifier.isEmpty() && !isPrefix) {
      return new Source.OneCell(
          family, qualifier.getBytes(UTF_8), isBinary(forms.getFirst(), type, column));
    }
    if (!(type instanceof MapType map) || map.key().isNested()) {
      throw invalid(
          "'" + entry + "' stands for many cells, so " + column.name() + " must be a map");
    }
    return new Source.Cells(
        family,
        (isPrefix ? qualifier.substring(0, qualifier.length() - ANY_SUFFIX.length()) : "")
            .getBytes(UTF_8),
        flag(PROPERTY + ".prefix.hide", false),
        isBinary(forms.getFirst(), map.key(), column),
        isBinary(forms.getLast(), map.value(), column));
  }

  private Source special(String name, String form, Field column) {
    if (name.equals(KEY)) {
      return new Source.Key(isBinary(form, column.type(), column));
    }
    if (!name.equals(":timestamp")) {
      throw invalid("'" + name + "' names no family");
    }
    if (column.type().kind() != Kind.BIGINT && column.type().kind() != Kind.TIMESTAMP) {
      throw invalid(":timestamp must be a bigint or a timestamp, unlike " + column.name());
    }
    return new Source.Timestamp();
  }

  /** Strings and nested values are text whatever is asked for. */
  private boolean isBinary(String form, Type type, Field column) {
    if (!form.equals("-") && !"binary".startsWith(form) && !"string".startsWith(form)) {
      throw invalid("the storage type '" + form + "' is not '-', 's[tring]' or 'b[inary]'");
    }
    boolean binary =
        (form.equals("-") ? binaryByDefault : "binary".startsWith(form))
            && type.kind() != Kind.STRING
            && !type.isNested();
    if (binary && !BinaryForm.exists(type)) {
      throw invalid(type + " has no binary form. Give " + column.name() + " the storage type #s");
    }
    return binary;
  }

  /** A property that is a whole number, if the table has it. */
  Optional<Long> number(String property) {
    return layout
        .property(property)
        .map(
            text ->
                Optional.ofNullable(Longs.tryParse(text.strip()))
                    .orElseThrow(() -> invalid(property + " must be a whole number")));
  }

  boolean flag(String property, boolean byDefault) {
    return layout.property(property).map(Boolean::parseBoolean).orElse(byDefault);
  }

  private SkepException invalid(String reason) {
    return HBaseErrors.INVALID_HBASE_TABLE.of(requireNonNull(layout.table()), reason);
  }
}
