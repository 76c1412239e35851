package dev.skep.functions.json;

import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Several paths of {@code get_json_object}, which share one pass over each document. */
public final class JsonPaths implements Kernel {
  private static final int NO_MEMBER = -1;

  private final List<JsonPath> paths;
  private final List<Bytes> members;

  /** For each path, where its first member stands among {@link #members}. */
  private final int[] starts;

  private JsonPaths(List<Bytes> texts) {
    paths = texts.stream().map(JsonPath::compile).toList();
    members = paths.stream().flatMap(path -> path.firstMember().stream()).distinct().toList();
    starts =
        paths.stream()
            .mapToInt(path -> path.firstMember().map(members::indexOf).orElse(NO_MEMBER))
            .toArray();
  }

  /** A function of a document that gives a struct of what each path finds. */
  public static BoundScalar bind(List<Bytes> paths) {
    List<Field> fields =
        IntStream.range(0, paths.size())
            .mapToObj(index -> new Field("path" + index, STRING))
            .toList();
    Signature signature =
        new Signature(
            "paths of JSON",
            List.of(STRING),
            List.of(Argument.constant(new ArrayType(STRING), paths)));
    return new BoundScalar(
        signature, new StructType(fields), true, true, () -> new JsonPaths(paths));
  }

  @Override
  public void evaluate(Batch arguments, WritableVector result) {
    Vector documents = arguments.column(0);
    for (int row = 0; row < arguments.rows(); row++) {
      result.set(row, documents.isNull(row) ? null : extract(documents.getBytes(row)));
    }
  }

  private StructValue extract(Bytes json) {
    JsonDocument document = new JsonDocument(json);
    int[] positions = document.find(document.root(), members);
    @Nullable Object[] values = new Object[starts.length];
    for (int index = 0; index < starts.length; index++) {
      if (starts[index] == NO_MEMBER) {
        values[index] = paths.get(index).extract(json);
      } else if (positions != null) {
        values[index] = paths.get(index).extractFrom(document, positions[starts[index]]);
      }
    }
    return StructValue.of(values);
  }
}
