package dev.skep.planner.plan;

import dev.skep.core.type.Type;
import dev.skep.planner.plan.Term.And;
import dev.skep.planner.plan.Term.AnyRow;
import dev.skep.planner.plan.Term.Between;
import dev.skep.planner.plan.Term.Call;
import dev.skep.planner.plan.Term.Case;
import dev.skep.planner.plan.Term.Coalesce;
import dev.skep.planner.plan.Term.Comparison;
import dev.skep.planner.plan.Term.Exists;
import dev.skep.planner.plan.Term.In;
import dev.skep.planner.plan.Term.IsNull;
import dev.skep.planner.plan.Term.Let;
import dev.skep.planner.plan.Term.Literal;
import dev.skep.planner.plan.Term.Member;
import dev.skep.planner.plan.Term.Not;
import dev.skep.planner.plan.Term.Or;
import dev.skep.planner.plan.Term.ScalarSubquery;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Looks into terms, and builds new ones from them. */
public final class Terms {
  private Terms() {}

  /** The terms directly inside this one. A subquery's plan is not entered. */
  public static List<Term> children(Term term) {
    List<Term> children = new ArrayList<>();
    replace(
        term,
        child -> {
          children.add(child);
          return child;
        },
        UnaryOperator.identity());
    return children;
  }

  /** The same term over other children. */
  public static Term replaceChildren(Term term, UnaryOperator<Term> change) {
    return replace(term, change, UnaryOperator.identity());
  }

  /** The same term over other children and, if it is a subquery, over another plan. */
  public static Term replace(Term term, UnaryOperator<Term> child, UnaryOperator<Plan> subquery) {
    return switch (term) {
      case Column _, Literal _ -> term;
      case Call call -> new Call(call.function(), map(call.arguments(), child));
      case Case choice ->
          new Case(
              map(
                  choice.branches(),
                  branch ->
                      new Case.Branch(
                          child.apply(branch.condition()), child.apply(branch.result()))),
              child.apply(choice.otherwise()));
      case Coalesce coalesce -> new Coalesce(map(coalesce.operands(), child));
      case Let let -> new Let(let.name(), child.apply(let.value()), child.apply(let.body()));
      case Member member -> new Member(child.apply(member.struct()), member.index());
      case Comparison comparison ->
          new Comparison(
              comparison.operator(),
              child.apply(comparison.left()),
              child.apply(comparison.right()));
      case Between between ->
          new Between(
              child.apply(between.value()),
              child.apply(between.low()),
              child.apply(between.high()));
      case In in -> new In(child.apply(in.value()), map(in.candidates(), child));
      case IsNull test -> new IsNull(child.apply(test.value()));
      case Not not -> new Not(child.apply(not.operand()));
      case And and -> new And(map(and.operands(), child));
      case Or or -> new Or(map(or.operands(), child));
      case ScalarSubquery scalar -> new ScalarSubquery(subquery.apply(scalar.query()));
      case Exists exists -> new Exists(subquery.apply(exists.query()));
      case AnyRow any ->
          new AnyRow(any.operator(), child.apply(any.value()), subquery.apply(any.query()));
    };
  }

  /** Puts the map's values in the place of its keys, trying the largest terms first. */
  public static Term substitute(Term term, Map<? extends Term, ? extends Term> replacements) {
    Term replacement = replacements.get(term);
    return replacement != null
        ? replacement
        : replaceChildren(term, child -> substitute(child, replacements));
  }

  /** The same for a map of columns alone, which is quicker. */
  public static Term substituteColumns(Term term, Map<Column, ? extends Term> replacements) {
    Term replacement = term instanceof Column ? replacements.get(term) : null;
    return replacement != null
        ? replacement
        : replaceChildren(term, child -> substituteColumns(child, replacements));
  }

  /** The plan of a term that is itself a subquery. */
  public static Optional<Plan> subquery(Term term) {
    return switch (term) {
      case ScalarSubquery scalar -> Optional.of(scalar.query());
      case Exists exists -> Optional.of(exists.query());
      case AnyRow any -> Optional.of(any.query());
      default -> Optional.empty();
    };
  }

  /** Visits the term and every term inside it, but for those in subqueries. */
  public static void walk(Term term, Consumer<Term> visitor) {
    visitor.accept(term);
    children(term).forEach(child -> walk(child, visitor));
  }

  /** The columns whose values the term needs, also for its correlated subqueries. */
  public static Set<Column> columns(Term term) {
    Set<Column> columns = new LinkedHashSet<>();
    Set<Column> bound = new HashSet<>();
    walk(
        term,
        part -> {
          switch (part) {
            case Column column -> columns.add(column);
            case Let let -> bound.add(let.name());
            default -> subquery(part).ifPresent(plan -> columns.addAll(Plans.outerColumns(plan)));
          }
        });
    columns.removeAll(bound);
    return columns;
  }

  /** Whether the term's value follows from its columns alone: no subquery, nothing random. */
  public static boolean isPure(Term term) {
    return subquery(term).isEmpty()
        && !(term instanceof Call call && !call.function().deterministic())
        && children(term).stream().allMatch(Terms::isPure);
  }

  /** Whether the term calls nothing random, outside its subqueries. */
  public static boolean isDeterministic(Term term) {
    return !(term instanceof Call call && !call.function().deterministic())
        && children(term).stream().allMatch(Terms::isDeterministic);
  }

  /** The conditions that must all be TRUE for this one to be. */
  public static List<Term> conjuncts(Term condition) {
    if (condition instanceof And and) {
      return and.operands().stream().flatMap(operand -> conjuncts(operand).stream()).toList();
    }
    return condition.equals(Term.TRUE) ? List.of() : List.of(condition);
  }

  /** The conjunction of any number of conditions. */
  public static Term and(List<? extends Term> conditions) {
    return connect(conditions, Term.TRUE, Term.FALSE, And::new);
  }

  /** The disjunction of any number of conditions. */
  public static Term or(List<? extends Term> conditions) {
    return connect(conditions, Term.FALSE, Term.TRUE, Or::new);
  }

  public static Literal nullOf(Type type) {
    return new Literal(type, null);
  }

  private static Term connect(
      List<? extends Term> conditions,
      Term neutral,
      Term deciding,
      Function<List<Term>, Term> connective) {
    List<Term> operands = new ArrayList<>(conditions);
    operands.removeIf(neutral::equals);
    if (operands.contains(deciding)) {
      return deciding;
    }
    return switch (operands.size()) {
      case 0 -> neutral;
      case 1 -> operands.getFirst();
      default -> connective.apply(operands);
    };
  }

  private static <T> List<T> map(List<T> items, UnaryOperator<T> change) {
    List<T> changed = new ArrayList<>(items);
    changed.replaceAll(change);
    return changed;
  }
}
