package dev.skep.session.schema;

import com.google.common.collect.Lists;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Source;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.session.lookup.Analyzers;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.Parser;
import dev.skep.syntax.StoredText;
import dev.skep.syntax.tree.ConstraintDefinition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks constraints and defaults, and keeps them in step with a table's columns. */
public final class ConstraintRules {
  private static final ErrorCode INVALID_CONSTRAINT =
      ErrorCode.semantic("INVALID_CONSTRAINT", 10326, "Invalid Constraint syntax: %s");

  /** The width of the metastore's column for names and expressions. */
  private static final int MAX_TEXT_LENGTH = 255;

  private final ConstraintDefinition definition;
  private final Table table;
  private final StatementContext context;

  private ConstraintRules(ConstraintDefinition definition, Table table, StatementContext context) {
    this.definition = definition;
    this.table = table;
    this.context = context;
  }

  public static Table add(
      Table table, List<ConstraintDefinition> definitions, StatementContext context) {
    Table result = table;
    // Foreign keys come last, as one may point to a key that the same statement declares.
    for (ConstraintDefinition definition :
        definitions.stream()
            .sorted(Comparator.comparing(each -> each.references() != null))
            .toList()) {
      Constraint constraint = new ConstraintRules(definition, result, context).build();
      result =
          result.withConstraints(
              Stream.concat(result.constraints().stream(), Stream.of(constraint)).toList());
    }
    return result;
  }

  public static Table drop(Table table, Identifier name) {
    List<String> names = Lists.transform(table.constraints(), Constraint::name);
    if (!names.contains(name.name())) {
      throw INVALID_CONSTRAINT
          .at(name.span(), table.name() + " has no constraint " + name)
          .suggest(NearMiss.closest(name.name(), names));
    }
    return table.withConstraints(
        table.constraints().stream()
            .filter(constraint -> !constraint.name().equals(name.name()))
            .toList());
  }

  /** Drops the constraints on columns that the table no longer has. */
  public static Table withoutOrphans(Table table) {
    return table.withConstraints(
        table.constraints().stream()
            .filter(
                constraint -> mentions(constraint).allMatch(name -> table.column(name).isPresent()))
            .toList());
  }

  public static Table renameColumn(Table table, String from, String to) {
    List<Constraint> constraints = new ArrayList<>();
    for (Constraint old : table.constraints()) {
      constraints.add(
          new Constraint(
              old.name(),
              old.kind(),
              old.columns().stream().map(name -> name.equals(from) ? to : name).toList(),
              old.expression() == null ? null : StoredText.renameColumn(old.expression(), from, to),
              old.references(),
              old.enabled(),
              old.validated(),
              old.rely()));
    }
    return table.withConstraints(constraints);
  }

  private static Stream<String> mentions(Constraint constraint) {
    List<Identifier> inExpression =
        constraint.expression() == null
            ? List.of()
            : StoredText.columnsOf(Parser.parseExpression(Source.of(constraint.expression())));
    return Stream.concat(
        constraint.columns().stream(), inExpression.stream().map(Identifier::name));
  }

  private Constraint build() {
    Constraint.Kind kind = Constraint.Kind.valueOf(definition.kind().name());
    List<String> columns = Lookups.columnNames(definition.columns(), table.allColumns());
    boolean enabled = !Boolean.FALSE.equals(definition.enable());
    boolean enforceable =
        kind == Constraint.Kind.NOT_NULL
            || kind == Constraint.Kind.DEFAULT
            || kind == Constraint.Kind.CHECK;
    check(
        enforceable || !enabled,
        "keys are not enforced. Write DISABLE or NOT ENFORCED after this one");
    check(
        !Boolean.TRUE.equals(definition.validate()),
        "existing rows are never validated. Write NOVALIDATE instead");
    check(
        kind != Constraint.Kind.PRIMARY_KEY || of(table, kind).findAny().isEmpty(),
        table.name() + " already has a primary key");
    check(
        kind != Constraint.Kind.DEFAULT
            || of(table, kind).noneMatch(other -> other.columns().equals(columns)),
        "the column already has a default value. Drop that constraint first");
    check(
        !enforceable
            || (kind == Constraint.Kind.NOT_NULL && !enabled)
            || table.partitionColumns().stream().noneMatch(key -> columns.contains(key.name())),
        "NOT NULL, DEFAULT and CHECK are not allowed on a partition column");
    check(
        !enabled || table.ownsFiles(),
        "other programs write an external table, so its constraints need DISABLE");
    Expression expression = definition.expression();
    return new Constraint(
        name(kind),
        kind,
        columns,
        expression == null ? null : text(expression, kind, columns),
        definition.references() == null ? null : reference(definition.references(), columns),
        enabled,
        false,
        !Boolean.FALSE.equals(definition.rely()));
  }

  private String name(Constraint.Kind kind) {
    List<String> taken = Lists.transform(table.constraints(), Constraint::name);
    if (definition.name() != null) {
      String name = definition.name().name();
      check(!taken.contains(name), table.name() + " already has a constraint named " + name);
      check(
          name.length() <= MAX_TEXT_LENGTH,
          "a name can have at most " + MAX_TEXT_LENGTH + " characters");
      return name;
    }
    String prefix = table.name().name() + "_" + kind.name().toLowerCase(Locale.ROOT) + "_";
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> prefix + number)
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }

  private String text(Expression expression, Constraint.Kind kind, List<String> columns) {
    String text = StoredText.of(expression.span(), context.settings());
    check(
        text.length() <= MAX_TEXT_LENGTH,
        "the expression can have at most " + MAX_TEXT_LENGTH + " characters");
    if (kind == Constraint.Kind.DEFAULT) {
      check(
          isDefaultValue(expression),
          "a default is made of literals, casts and functions, and names no column");
      Type wanted = table.column(columns.getFirst()).orElseThrow().type();
      Type type = Analyzers.of(context).overColumns(expression, List.of()).type();
      check(
          type.equals(wanted) || type == PrimitiveType.VOID,
          "the default value is of type %s; cast it to %s".formatted(type, wanted));
    } else {
      check(!hasSubquery(expression), "a CHECK cannot hold a subquery");
      Type type = Analyzers.of(context).overColumns(expression, table.allColumns()).type();
      check(type == PrimitiveType.BOOLEAN, "a CHECK must be of type boolean, not " + type);
    }
    return text;
  }

  private static boolean isDefaultValue(Expression expression) {
    return switch (expression) {
      case Expression.Literal _, Expression.TypedLiteral _ -> true;
      case Expression.Cast cast -> isDefaultValue(cast.value());
      case Expression.Call call ->
          call.arguments().stream().allMatch(ConstraintRules::isDefaultValue);
      default -> false;
    };
  }

  private static boolean hasSubquery(Expression expression) {
    return switch (expression) {
      case Expression.ScalarSubquery _,
          Expression.Exists _,
          Expression.InSubquery _,
          Expression.QuantifiedComparison _ ->
          true;
      default -> expression.children().stream().anyMatch(ConstraintRules::hasSubquery);
    };
  }

  private Constraint.Reference reference(
      ConstraintDefinition.Reference written, List<String> columns) {
    TableName name = Lookups.name(written.table(), context);
    Table parent = name.equals(table.name()) ? table : Lookups.table(written.table(), context);
    check(
        table.temporary() || !parent.temporary(),
        "a foreign key cannot point to the temporary table " + name);
    List<String> keys = Lookups.columnNames(written.columns(), parent.allColumns());
    check(
        types(parent, keys).equals(types(table, columns)),
        "the foreign key's columns and its parent's differ in number or type");
    check(
        !name.equals(table.name()) || Collections.disjoint(keys, columns),
        "a column cannot refer to itself");
    check(
        Stream.concat(of(parent, Constraint.Kind.PRIMARY_KEY), of(parent, Constraint.Kind.UNIQUE))
            .anyMatch(key -> Set.copyOf(key.columns()).equals(Set.copyOf(keys))),
        name + " has no primary or unique key on " + keys);
    return new Constraint.Reference(name, keys);
  }

  private static List<Type> types(Table table, List<String> columns) {
    return columns.stream().map(name -> table.column(name).orElseThrow().type()).toList();
  }

  private static Stream<Constraint> of(Table table, Constraint.Kind kind) {
    return table.constraints().stream().filter(constraint -> constraint.kind() == kind);
  }

  private void check(boolean holds, String problem) {
    if (!holds) {
      throw INVALID_CONSTRAINT.at(definition.span(), problem);
    }
  }
}
