package dev.skep.planner.plan;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;

import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A typed scalar expression. Conditions follow SQL's three-valued logic. */
public sealed interface Term
    permits Column,
        Term.Literal,
        Term.Call,
        Term.Condition,
        Term.Case,
        Term.Coalesce,
        Term.Let,
        Term.Member,
        Term.ScalarSubquery {
  Literal TRUE = new Literal(BOOLEAN, true);
  Literal FALSE = new Literal(BOOLEAN, false);

  Type type();

  /** A constant of any type, nested ones too. */
  record Literal(Type type, @Nullable Object value) implements Term {}

  /** A function, operator or cast, whose arguments already have its parameters' types. */
  record Call(BoundScalar function, List<Term> arguments) implements Term {
    public Call {
      arguments = List.copyOf(arguments);
    }

    @Override
    public Type type() {
      return function.returnType();
    }
  }

  /** The result of the first branch whose condition is TRUE. No other result is evaluated. */
  record Case(List<Branch> branches, Term otherwise) implements Term {
    public Case {
      branches = List.copyOf(branches);
      for (Branch branch : branches) {
        checkCondition(branch.condition());
        checkSameType(otherwise, branch.result());
      }
    }

    @Override
    public Type type() {
      return otherwise.type();
    }

    /** One WHEN … THEN. */
    public record Branch(Term condition, Term result) {}
  }

  /** The first operand that is not NULL. */
  record Coalesce(List<Term> operands) implements Term {
    public Coalesce {
      operands = List.copyOf(operands);
      for (Term operand : operands) {
        checkSameType(operands.getFirst(), operand);
      }
    }

    @Override
    public Type type() {
      return operands.getFirst().type();
    }
  }

  /** The body, in which the name stands for a value computed once. It has no subquery. */
  record Let(Column name, Term value, Term body) implements Term {
    public Let {
      checkSameType(name, value);
    }

    @Override
    public Type type() {
      return body.type();
    }
  }

  /** One member of a struct. */
  record Member(Term struct, int index) implements Term {
    public Field field() {
      return ((StructType) struct.type()).fields().get(index);
    }

    @Override
    public Type type() {
      return field().type();
    }
  }

  /** The value of a query of one column: NULL where it has no row, a failure where it has two. */
  record ScalarSubquery(Plan query) implements Term {
    @Override
    public Type type() {
      return query.output().getFirst().type();
    }
  }

  /** An expression that is always BOOLEAN. */
  sealed interface Condition extends Term {
    @Override
    default Type type() {
      return BOOLEAN;
    }
  }

  /** Compares two values of one type. A NULL inside a nested value equals another such NULL. */
  record Comparison(ComparisonOperator operator, Term left, Term right) implements Condition {
    public Comparison {
      checkSameType(left, right);
    }
  }

  /** {@code low <= value AND value <= high}. */
  record Between(Term value, Term low, Term high) implements Condition {
    public Between {
      checkSameType(value, low);
      checkSameType(value, high);
    }
  }

  /** {@code value = first OR value = second OR …}. */
  record In(Term value, List<Term> candidates) implements Condition {
    public In {
      candidates = List.copyOf(candidates);
      for (Term candidate : candidates) {
        checkSameType(value, candidate);
      }
    }
  }

  /** Never NULL itself. */
  record IsNull(Term value) implements Condition {}

  /** The opposite of a condition. */
  record Not(Term operand) implements Condition {
    public Not {
      checkCondition(operand);
    }
  }

  /** Two or more conditions that must all hold. */
  record And(List<Term> operands) implements Condition {
    public And {
      operands = List.copyOf(operands);
      operands.forEach(Term::checkCondition);
    }
  }

  /** Two or more conditions of which one must hold. */
  record Or(List<Term> operands) implements Condition {
    public Or {
      operands = List.copyOf(operands);
      operands.forEach(Term::checkCondition);
    }
  }

  /** Whether the query has a row. */
  record Exists(Plan query) implements Condition {}

  /** {@code value operator ANY (query)}; IN and ALL are written with it. */
  record AnyRow(ComparisonOperator operator, Term value, Plan query) implements Condition {
    public AnyRow {
      checkSameType(value, query.output().getFirst());
    }
  }

  private static void checkCondition(Term condition) {
    checkSameType(TRUE, condition);
  }

  private static void checkSameType(Term expected, Term actual) {
    checkArgument(
        actual.type().equals(expected.type()),
        "%s where %s is due",
        actual.type(),
        expected.type());
  }
}
