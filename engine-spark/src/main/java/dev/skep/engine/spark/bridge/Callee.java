package dev.skep.engine.spark.bridge;

import java.io.Serializable;
import org.apache.spark.sql.types.DataType;

/**
 * A Java function, as Spark's optimizer must know it.
 *
 * @param code an {@link Evaluator.Source} or a {@link Group.Source}
 */
public record Callee(String name, DataType returnType, boolean deterministic, Shipment code)
    implements Serializable {
  /** Generated code calls this. */
  public Evaluator newEvaluator() {
    return code.open(Evaluator.Source.class).newEvaluator();
  }

  @Override
  public String toString() {
    return name + code;
  }
}
