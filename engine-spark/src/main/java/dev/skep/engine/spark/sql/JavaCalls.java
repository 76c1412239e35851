package dev.skep.engine.spark.sql;

import dev.skep.core.type.Type;
import dev.skep.engine.spark.bridge.AggregateCall;
import dev.skep.engine.spark.bridge.Callee;
import dev.skep.engine.spark.bridge.ScalarCall;
import dev.skep.engine.spark.bridge.Shipment;
import dev.skep.engine.spark.task.AggregateCode;
import dev.skep.engine.spark.task.ScalarCode;
import dev.skep.engine.spark.value.SparkForm;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.classic.SparkSession;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Writes the SQL by which one statement names what SQL cannot spell, and keeps what that SQL refers
 * to. Each such thing gets a number, which Spark's analyzer hands back.
 */
public final class JavaCalls {
  private static final String EXPRESSION = "skep";
  private static final String RELATION = "skep_rows";

  private final Function<Object, Shipment> shipper;
  private final List<Function<Seq<Expression>, Expression>> expressions = new ArrayList<>();
  private final List<LogicalPlan> relations = new ArrayList<>();

  /** Equal functions get one number, so that Spark sees equal calls and makes them once. */
  private final Map<Object, Integer> numbers = new HashMap<>();

  /** Takes the place of the session's earlier statement. */
  public JavaCalls(SparkSession session, Function<Object, Shipment> shipper) {
    this.shipper = shipper;
    session
        .sessionState()
        .functionRegistry()
        .createOrReplaceTempFunction(
            EXPRESSION,
            arguments -> expressions.get(number(arguments)).apply(tail(arguments)),
            "java_udf");
    session
        .sessionState()
        .tableFunctionRegistry()
        .createOrReplaceTempFunction(
            RELATION, arguments -> relations.get(number(arguments)), "java_udf");
  }

  /** What stands after FROM for these rows. */
  public String relation(LogicalPlan rows) {
    relations.add(rows);
    return RELATION + "(" + (relations.size() - 1) + ")";
  }

  /** So no text of a user's is ever in the SQL. */
  String constant(Type type, Object value) {
    SparkForm form = new SparkForm(type);
    Literal literal = new Literal(form.toSpark(value), form.dataType());
    return call(add(_ -> literal), List.of());
  }

  /** Constant arguments travel with the function, and are not converted for each row. */
  String scalar(BoundScalar function, List<Operand> arguments) {
    Map<Integer, Term.Literal> constants = new HashMap<>();
    List<String> passed = new ArrayList<>();
    for (Operand argument : arguments) {
      if (argument.term() instanceof Term.Literal literal) {
        constants.put(constants.size() + passed.size(), literal);
      } else {
        passed.add(argument.sql());
      }
    }
    ScalarCode code = new ScalarCode(function, constants);
    // Each use of a function that is not deterministic has its own state, such as a generator.
    return call(
        function.deterministic() ? numbers.computeIfAbsent(code, _ -> add(code)) : add(code),
        passed);
  }

  /** For a function whose code does not follow from its signature, or whose arguments are SQL. */
  String unsharedScalar(BoundScalar function, List<String> arguments) {
    return call(add(new ScalarCode(function, Map.of())), arguments);
  }

  String aggregate(BoundAggregate function, List<String> arguments, Invocation invocation) {
    int number =
        numbers.computeIfAbsent(
            function,
            _ -> {
              Callee callee =
                  callee(function.name(), function.returnType(), true, new AggregateCode(function));
              return add(children -> new AggregateCall(callee, children, 0, 0));
            });
    return invocation.of(EXPRESSION, after(number, arguments));
  }

  private int add(ScalarCode code) {
    BoundScalar function = code.function();
    Callee callee = callee(function.name(), function.returnType(), function.deterministic(), code);
    return add(children -> new ScalarCall(callee, children));
  }

  private int add(Function<Seq<Expression>, Expression> maker) {
    expressions.add(maker);
    return expressions.size() - 1;
  }

  private Callee callee(String name, Type type, boolean deterministic, Object code) {
    return new Callee(name, new SparkForm(type).dataType(), deterministic, shipper.apply(code));
  }

  private static int number(Seq<Expression> arguments) {
    return (Integer) ((Literal) arguments.head()).value();
  }

  private static Seq<Expression> tail(Seq<Expression> arguments) {
    return CollectionConverters.asScala(
            CollectionConverters.asJava(arguments).subList(1, arguments.length()))
        .toList();
  }

  private static String call(int number, List<String> arguments) {
    return EXPRESSION + "(" + after(number, arguments) + ")";
  }

  private static String after(int number, List<String> arguments) {
    return String.join(", ", Plans.concat(List.of(Integer.toString(number)), arguments));
  }
}
