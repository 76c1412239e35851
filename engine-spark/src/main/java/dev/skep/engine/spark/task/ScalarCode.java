package dev.skep.engine.spark.task;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.engine.spark.bridge.Evaluator;
import dev.skep.engine.spark.value.SparkForm;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.planner.plan.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scalar function for Spark to call.
 *
 * @param constants by position, the arguments that Spark does not pass
 */
public record ScalarCode(BoundScalar function, Map<Integer, Term.Literal> constants)
    implements Evaluator.Source {
  @Override
  public Evaluator newEvaluator() {
    List<HeapVector> all = new ArrayList<>();
    List<HeapVector> passed = new ArrayList<>();
    for (Type type : function.parameterTypes()) {
      Term.Literal constant = constants.get(all.size());
      all.add(HeapVector.of(type, constant == null ? null : constant.value()));
      if (constant == null) {
        passed.add(all.getLast());
      }
    }
    List<SparkForm> forms = SparkForm.of(passed.stream().map(HeapVector::type).toList());
    SparkForm resultForm = new SparkForm(function.returnType());
    HeapVector result = new HeapVector(function.returnType(), 1);
    Batch arguments = new Batch(all, 1);
    Kernel kernel = function.newKernel();
    return new Evaluator() {
      @Override
      public void setArgument(int position, @Nullable Object value) {
        passed.get(position).set(0, forms.get(position).fromSpark(value));
      }

      @Override
      public @Nullable Object evaluate() {
        kernel.evaluate(arguments, result);
        return resultForm.toSpark(result.get(0));
      }
    };
  }
}
