package dev.skep.planner.sql;

import dev.skep.core.type.Type;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Term;
import java.util.List;

/** An argument, which is written only if and when its SQL is asked for. */
public final class Operand {
  private final Term term;
  private final TermWriter writer;

  Operand(Term term, TermWriter writer) {
    this.term = term;
    this.writer = writer;
  }

  public Term term() {
    return term;
  }

  public Type type() {
    return term.type();
  }

  /** Another term over the same row. */
  public Operand beside(Term other) {
    return writer.operand(other);
  }

  /**
   * Ask once, unless it {@link #isRepeatable}: nested calls would double the text at each level.
   */
  public String sql() {
    return writer.write(term);
  }

  public static List<String> sql(List<Operand> operands) {
    return operands.stream().map(Operand::sql).toList();
  }

  /** Whether it is small, and gives the same value each time that it is evaluated for a row. */
  public boolean isRepeatable() {
    return isRepeatable(term, 2);
  }

  private static boolean isRepeatable(Term term, int depth) {
    return switch (term) {
      case Column _, Term.Literal _ -> true;
      case Term.Member member -> isRepeatable(member.struct(), depth);
      case Term.Call call ->
          depth > 0
              && call.function().deterministic()
              && call.arguments().stream().allMatch(argument -> isRepeatable(argument, depth - 1));
      default -> false;
    };
  }
}
