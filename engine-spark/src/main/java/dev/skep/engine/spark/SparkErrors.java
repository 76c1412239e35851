package dev.skep.engine.spark;

import com.google.common.base.Throwables;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.engine.EngineErrors;
import java.util.List;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;

/** Puts Spark's failures in the user's terms. */
final class SparkErrors {
  private static final ErrorCode OUT_OF_MEMORY =
      ErrorCode.execution(
          "OUT_OF_MEMORY",
          "A Spark task ran out of memory. Raise spark.executor.memory, or SET hive.auto.convert.join=false: %s");

  private static final ErrorCode OLD_JAVA =
      ErrorCode.execution(
          "SPARK_OLD_JAVA",
          "Spark's executors run an older Java than Skep needs. Point spark.executorEnv.JAVA_HOME at a JDK 25 on the workers");

  private static final ErrorCode FAILED = ErrorCode.execution("SPARK_FAILED", "Spark failed: %s");

  private SparkErrors() {}

  /** A failure that is not Spark's, such as that of the client's pipe, stays as it is. */
  static RuntimeException translate(Throwable failure, EngineContext context) {
    List<Throwable> chain = Throwables.getCausalChain(failure);
    for (Throwable cause : chain) {
      if (cause instanceof SkepException own) {
        return own;
      }
    }
    if (failure instanceof RuntimeException other && !(failure instanceof SparkThrowable)) {
      return other;
    }
    context.trace(Throwables.getStackTraceAsString(failure));
    return describe(chain).causedBy(failure);
  }

  private static SkepException describe(List<Throwable> chain) {
    for (Throwable cause : chain) {
      String condition =
          cause instanceof SparkThrowable known ? String.valueOf(known.getCondition()) : "";
      if (condition.equals("SCALAR_SUBQUERY_TOO_MANY_ROWS")) {
        return EngineErrors.TOO_MANY_ROWS.of();
      }
      if (condition.startsWith("UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY")) {
        return ErrorCode.NOT_SUPPORTED.of(
            "a subquery that is correlated in this way on Spark ("
                + condition.substring(condition.indexOf('.') + 1)
                + ")");
      }
      if (cause instanceof StackOverflowError || condition.equals("FAILED_TO_PARSE_TOO_COMPLEX")) {
        return EngineErrors.TOO_DEEP.of();
      }
      if (cause instanceof OutOfMemoryError) {
        return OUT_OF_MEMORY.of(firstLine(cause));
      }
      if (cause instanceof UnsupportedClassVersionError) {
        return OLD_JAVA.of();
      }
    }
    return chain.getFirst() instanceof AnalysisException
        ? EngineErrors.ENGINE_FAILURE.of()
        : FAILED.of(firstLine(chain.getFirst()));
  }

  private static String firstLine(Throwable failure) {
    return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
  }
}
