package dev.skep.planner.analyzer.typing;

import static dev.skep.planner.SemanticErrors.FIELD_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.NOT_A_STRUCT;

import com.google.common.collect.Lists;
import dev.skep.core.error.NearMiss;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.StructValue;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes members out of structs, and out of each struct of an array. */
public final class Members {
  private Members() {}

  public static Term named(Term base, Identifier name) {
    Type element = base.type();
    while (element instanceof ArrayType array) {
      element = array.element();
    }
    if (!(element instanceof StructType struct)) {
      throw NOT_A_STRUCT.at(name.span(), base.type());
    }
    int index =
        struct
            .indexOf(name.name())
            .orElseThrow(
                () ->
                    FIELD_NOT_FOUND
                        .at(name.span(), name, struct)
                        .suggest(
                            NearMiss.closest(
                                name.name(), Lists.transform(struct.fields(), Field::name))));
    return base.type() instanceof StructType ? of(base, index) : ofEach(base, index);
  }

  static Term of(Term struct, int index) {
    // Seeing through (a, b) lets an IN list of rows choose partitions.
    if (struct instanceof Term.Call call && call.function().name().equals("struct")) {
      return call.arguments().get(index);
    }
    return Interpreter.fold(new Term.Member(struct, index));
  }

  private static Term ofEach(Term array, int index) {
    Signature signature =
        new Signature(
            "members", List.of(array.type()), List.of(Argument.constant(PrimitiveType.INT, index)));
    BoundScalar members =
        RowFunctions.of(signature, memberType(array.type(), index), value -> member(value, index));
    return Interpreter.fold(new Term.Call(members, List.of(array)));
  }

  private static Type memberType(Type type, int index) {
    return type instanceof ArrayType array
        ? new ArrayType(memberType(array.element(), index))
        : type.children().get(index);
  }

  private static @Nullable Object member(@Nullable Object value, int index) {
    if (!(value instanceof List<?> elements)) {
      return value instanceof StructValue struct ? struct.get(index) : null;
    }
    List<@Nullable Object> members = new ArrayList<>(elements.size());
    for (Object element : elements) {
      members.add(member(element, index));
    }
    return members;
  }
}
