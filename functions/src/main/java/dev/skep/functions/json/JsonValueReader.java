package dev.skep.functions.json;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.binary.Base64;
import org.jspecify.annotations.Nullable;

/** Turns a JSON document into a value of a given type, for {@code json_read}. */
record JsonValueReader(JsonDocument document, FunctionContext context) {
  @Nullable Object readRoot(Type type) {
    if (!document.isValid(document.root())) {
      throw FUNCTION_FAILED.of("json_read was given malformed JSON");
    }
    return read(document.root(), type);
  }

  private @Nullable Object read(int value, Type type) {
    if (document.isNull(value)) {
      return null;
    }
    boolean nested = document.isArray(value) || document.isObject(value);
    return switch (type) {
      case ArrayType(Type element) when document.isArray(value) ->
          readAll(document.elements(value), element);
      case MapType map when document.isObject(value) -> readMap(value, map);
      case StructType struct when document.isObject(value) -> readStruct(value, struct);
      case Type primitive when !nested && !primitive.isNested() ->
          convert(requireNonNull(JsonText.of(document, value)), primitive);
      default ->
          throw FUNCTION_FAILED.of(
              "json_read cannot read "
                  + Ascii.truncate(document.source(value).toString(), 60, "...")
                  + " as "
                  + type);
    };
  }

  private List<@Nullable Object> readAll(Collection<Integer> values, Type type) {
    List<@Nullable Object> read = new ArrayList<>();
    for (int value : values) {
      read.add(read(value, type));
    }
    return read;
  }

  private MapValue readMap(int object, MapType type) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    document
        .members(object)
        .forEach((name, value) -> map.put(convert(name, type.key()), read(value, type.value())));
    return MapValue.of(map);
  }

  private StructValue readStruct(int object, StructType type) {
    @Nullable Object[] values = new Object[type.fields().size()];
    document
        .members(object)
        .forEach(
            (name, value) -> {
              int index =
                  type.indexOf(name.toString())
                      .orElseThrow(
                          () ->
                              FUNCTION_FAILED.of(
                                  "json_read found the member '"
                                      + name
                                      + "', which "
                                      + type
                                      + " lacks"));
              values[index] = read(value, type.fields().get(index).type());
            });
    return StructValue.of(values);
  }

  /** As in Hive, text that is no number is 0, and an integer that is too large wraps. */
  private @Nullable Object convert(Bytes text, Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> number(text).intValue() != 0;
      case TINYINT -> number(text).byteValue();
      case SMALLINT -> number(text).shortValue();
      case INT -> number(text).intValue();
      case BIGINT -> number(text).longValue();
      case FLOAT -> number(text).floatValue();
      case DOUBLE -> number(text).doubleValue();
      case BINARY -> Bytes.wrap(Base64.decodeBase64(text.toByteArray()));
      default -> Casts.cast(text, STRING, type, context);
    };
  }

  private static Number number(Bytes bytes) {
    String text = bytes.toString().strip();
    Long whole = Longs.tryParse(text);
    if (whole != null) {
      return whole;
    }
    return requireNonNullElse(Doubles.tryParse(text), text.equals("true") ? 1.0 : 0.0);
  }
}
