package dev.skep.engine.spark.bridge;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeBlock;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeGenerator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.Inline;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** A call of a Java function among Spark's expressions, and in the code that Spark generates. */
public final class ScalarCall extends Expression implements Serializable {
  private static final long serialVersionUID = 1;

  private final Callee callee;
  private final Seq<Expression> arguments;
  private transient @Nullable Evaluator interpreted;

  public ScalarCall(Callee callee, Seq<Expression> arguments) {
    this.callee = callee;
    this.arguments = arguments;
  }

  @Override
  public synchronized @Nullable Object eval(InternalRow row) {
    if (interpreted == null) {
      interpreted = callee.newEvaluator();
    }
    for (int index = 0; index < arguments.length(); index++) {
      interpreted.setArgument(index, arguments.apply(index).eval(row));
    }
    return interpreted.evaluate();
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    String reference = context.addReferenceObj("callee", callee, Callee.class.getName());
    String evaluator =
        context.addMutableState(
            Evaluator.class.getName(),
            "evaluator",
            variable -> variable + " = " + reference + ".newEvaluator();",
            false,
            true);
    StringBuilder java = new StringBuilder();
    for (int index = 0; index < arguments.length(); index++) {
      ExprCode argument = arguments.apply(index).genCode(context);
      java.append(
          """
          %1$s
          if (%2$s) {
            %4$s.setArgument(%5$s, null);
          } else {
            %4$s.setArgument(%5$s, %3$s);
          }
          """
              .formatted(argument.code(), argument.isNull(), argument.value(), evaluator, index));
    }
    java.append(
        """
        Object %1$s = %2$s.evaluate();
        boolean %3$s = %1$s == null;
        %5$s %4$s = %6$s;
        if (!%3$s) {
          %4$s = (%7$s) %1$s;
        }
        """
            .formatted(
                context.freshName("boxed"),
                evaluator,
                result.isNull(),
                result.value(),
                CodeGenerator.javaType(dataType()),
                CodeGenerator.defaultValue(dataType(), false),
                CodeGenerator.boxedType(dataType())));
    // As an input and not as a part of the block, the text is not searched for escapes.
    CodeBlock block =
        new CodeBlock(
            CollectionConverters.asScala(List.of("", "")).toList(),
            CollectionConverters.asScala(List.<JavaCode>of(new Inline(java.toString()))).toList());
    return result.copy(block, result.isNull(), result.value());
  }

  @Override
  public boolean deterministic() {
    return callee.deterministic() && super.deterministic();
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public DataType dataType() {
    return callee.returnType();
  }

  @Override
  public Seq<Expression> children() {
    return arguments;
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return new ScalarCall(callee, children);
  }

  @Override
  public int productArity() {
    return 2;
  }

  @Override
  public Object productElement(int position) {
    return List.of(callee, arguments).get(position);
  }

  @Override
  public boolean canEqual(Object other) {
    return other instanceof ScalarCall;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScalarCall that
        && callee.equals(that.callee)
        && arguments.equals(that.arguments);
  }

  @Override
  public int hashCode() {
    return Objects.hash(callee, arguments);
  }
}
