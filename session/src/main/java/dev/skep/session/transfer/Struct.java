package dev.skep.session.transfer;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.skep.catalog.json.Document;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Thrift struct in Thrift's JSON protocol, where each field is known by its number and wrapped in
 * its type: {@code {"1":{"str":"a"},"2":{"lst":["str",1,"b"]}}}.
 */
record Struct(Document fields) {
  Struct() {
    this(new Document());
  }

  @CanIgnoreReturnValue
  Struct put(int field, String type, @Nullable Object value) {
    fields.put(Integer.toString(field), value == null ? null : new Document().put(type, value));
    return this;
  }

  Struct putText(int field, @Nullable String text) {
    return put(field, "str", text);
  }

  Struct putInt(int field, long number) {
    return put(field, "i32", number);
  }

  Struct putFlag(int field, boolean flag) {
    return put(field, "tf", flag ? 1 : 0);
  }

  Struct putStruct(int field, Struct struct) {
    return put(field, "rec", struct.fields);
  }

  Struct putTexts(int field, List<String> texts) {
    return put(field, "lst", sequence("str", texts));
  }

  Struct putTextLists(int field, List<List<String>> lists) {
    return put(
        field,
        "lst",
        sequence("lst", lists.stream().map(texts -> sequence("str", texts)).toList()));
  }

  Struct putStructs(int field, List<Struct> structs) {
    return put(field, "lst", sequence("rec", structs.stream().map(Struct::fields).toList()));
  }

  Struct putMap(int field, Map<String, String> map) {
    return put(field, "map", List.of("str", "str", map.size(), map));
  }

  String text(int field) {
    return fields.child(Integer.toString(field)).text("str");
  }

  @Nullable String textOrNull(int field) {
    return find(field).map(value -> value.text("str")).orElse(null);
  }

  int number(int field) {
    return Math.toIntExact(fields.child(Integer.toString(field)).number("i32"));
  }

  boolean flag(int field) {
    return find(field).filter(value -> value.number("tf") != 0).isPresent();
  }

  Struct struct(int field) {
    return find(field).map(value -> new Struct(value.child("rec"))).orElseGet(Struct::new);
  }

  List<String> texts(int field) {
    return items(field).map(String::valueOf).toList();
  }

  List<List<String>> textLists(int field) {
    return items(field).map(item -> as(List.class, item)).map(Struct::textsOf).toList();
  }

  List<Struct> structs(int field) {
    return items(field).map(item -> new Struct(as(Document.class, item))).toList();
  }

  Map<String, String> map(int field) {
    return find(field)
        .map(
            value ->
                new Document()
                    .put("entries", as(Document.class, value.list("map").getLast()))
                    .textMap("entries"))
        .orElse(Map.of());
  }

  private Optional<Document> find(int field) {
    return fields.findChild(Integer.toString(field));
  }

  private Stream<?> items(int field) {
    return find(field).stream().flatMap(value -> value.list("lst").stream().skip(2));
  }

  private static List<String> textsOf(List<?> sequence) {
    return sequence.stream().skip(2).map(String::valueOf).toList();
  }

  private static List<Object> sequence(String type, List<?> items) {
    return Stream.concat(Stream.of(type, items.size()), items.stream()).toList();
  }

  private static <T> T as(Class<T> kind, Object item) {
    checkArgument(kind.isInstance(item), "a list holds an item of the wrong kind");
    return kind.cast(item);
  }
}
