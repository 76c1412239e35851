package dev.skep.metastore.mapping;

import static dev.skep.metastore.mapping.Structs.CATALOG;
import static dev.skep.metastore.mapping.Structs.orEmpty;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Constraint.Kind;
import dev.skep.catalog.Constraint.Reference;
import dev.skep.catalog.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.SQLCheckConstraint;
import org.apache.hadoop.hive.metastore.api.SQLDefaultConstraint;
import org.apache.hadoop.hive.metastore.api.SQLForeignKey;
import org.apache.hadoop.hive.metastore.api.SQLNotNullConstraint;
import org.apache.hadoop.hive.metastore.api.SQLPrimaryKey;
import org.apache.hadoop.hive.metastore.api.SQLUniqueConstraint;
import org.jspecify.annotations.Nullable;

/** Constraints as the metastore's structs, of which there is one for each column. */
public final class ConstraintStructs {
  /** One column's share of a constraint. */
  private record Piece(int position, Constraint constraint) {}

  private record Flags(boolean enabled, boolean validated, boolean rely) {}

  private ConstraintStructs() {}

  /** The constraints, in the order of their kinds and then of their names. */
  public static List<Constraint> records(SQLAllTableConstraints structs) {
    Map<String, List<Piece>> pieces =
        Stream.of(
                orEmpty(structs.getPrimaryKeys()).stream().map(ConstraintStructs::piece),
                orEmpty(structs.getForeignKeys()).stream().map(ConstraintStructs::piece),
                orEmpty(structs.getUniqueConstraints()).stream().map(ConstraintStructs::piece),
                orEmpty(structs.getNotNullConstraints()).stream().map(ConstraintStructs::piece),
                orEmpty(structs.getDefaultConstraints()).stream().map(ConstraintStructs::piece),
                orEmpty(structs.getCheckConstraints()).stream().map(ConstraintStructs::piece))
            .flatMap(stream -> stream)
            .sorted(Comparator.comparingInt(Piece::position))
            .collect(groupingBy(piece -> piece.constraint().name()));
    return pieces.values().stream()
        .map(group -> joined(Lists.transform(group, Piece::constraint)))
        .sorted(Comparator.comparing(Constraint::kind).thenComparing(Constraint::name))
        .toList();
  }

  /** No list of the result is null. */
  public static SQLAllTableConstraints structs(TableName table, List<Constraint> constraints) {
    SQLAllTableConstraints structs = new SQLAllTableConstraints();
    structs.setPrimaryKeys(new ArrayList<>());
    structs.setForeignKeys(new ArrayList<>());
    structs.setUniqueConstraints(new ArrayList<>());
    structs.setNotNullConstraints(new ArrayList<>());
    structs.setDefaultConstraints(new ArrayList<>());
    structs.setCheckConstraints(new ArrayList<>());
    for (Constraint constraint : constraints) {
      int count = constraint.kind() == Kind.CHECK ? 1 : constraint.columns().size();
      for (int index = 0; index < count; index++) {
        add(structs, table, constraint, index);
      }
    }
    return structs;
  }

  private static void add(
      SQLAllTableConstraints structs, TableName owner, Constraint constraint, int index) {
    String database = owner.database();
    String table = owner.name();
    String name = constraint.name();
    boolean onWholeTable = constraint.kind() == Kind.CHECK && constraint.columns().size() != 1;
    String column = onWholeTable ? null : constraint.columns().get(index);
    String text = constraint.expression();
    boolean enabled = constraint.enabled();
    boolean valid = constraint.validated();
    boolean rely = constraint.rely();
    switch (constraint.kind()) {
      case PRIMARY_KEY ->
          structs.addToPrimaryKeys(
              new SQLPrimaryKey(database, table, column, index + 1, name, enabled, valid, rely));
      case FOREIGN_KEY -> {
        Reference parent = requireNonNull(constraint.references());
        SQLForeignKey key = new SQLForeignKey();
        key.setPktable_db(parent.table().database());
        key.setPktable_name(parent.table().name());
        key.setPkcolumn_name(parent.columns().get(index));
        key.setFktable_db(database);
        key.setFktable_name(table);
        key.setFkcolumn_name(column);
        key.setKey_seq(index + 1);
        key.setFk_name(name);
        key.setEnable_cstr(enabled);
        key.setValidate_cstr(valid);
        key.setRely_cstr(rely);
        structs.addToForeignKeys(key);
      }
      case UNIQUE ->
          structs.addToUniqueConstraints(
              new SQLUniqueConstraint(
                  CATALOG, database, table, column, index + 1, name, enabled, valid, rely));
      case NOT_NULL ->
          structs.addToNotNullConstraints(
              new SQLNotNullConstraint(
                  CATALOG, database, table, column, name, enabled, valid, rely));
      case DEFAULT ->
          structs.addToDefaultConstraints(
              new SQLDefaultConstraint(
                  CATALOG, database, table, column, text, name, enabled, valid, rely));
      case CHECK ->
          structs.addToCheckConstraints(
              new SQLCheckConstraint(
                  CATALOG, database, table, column, text, name, enabled, valid, rely));
    }
  }

  private static Piece piece(SQLPrimaryKey key) {
    Flags flags = new Flags(key.isEnable_cstr(), key.isValidate_cstr(), key.isRely_cstr());
    return new Piece(
        key.getKey_seq(),
        of(Kind.PRIMARY_KEY, requireNonNull(key.getPk_name()), key.getColumn_name(), null, flags));
  }

  private static Piece piece(SQLForeignKey key) {
    Flags flags = new Flags(key.isEnable_cstr(), key.isValidate_cstr(), key.isRely_cstr());
    TableName parent =
        new TableName(requireNonNull(key.getPktable_db()), requireNonNull(key.getPktable_name()));
    return new Piece(
        key.getKey_seq(),
        of(Kind.FOREIGN_KEY, requireNonNull(key.getFk_name()), key.getFkcolumn_name(), null, flags)
            .withReferences(new Reference(parent, List.of(key.getPkcolumn_name()))));
  }

  private static Piece piece(SQLUniqueConstraint key) {
    Flags flags = new Flags(key.isEnable_cstr(), key.isValidate_cstr(), key.isRely_cstr());
    return new Piece(
        key.getKey_seq(),
        of(Kind.UNIQUE, requireNonNull(key.getUk_name()), key.getColumn_name(), null, flags));
  }

  private static Piece piece(SQLNotNullConstraint rule) {
    Flags flags = new Flags(rule.isEnable_cstr(), rule.isValidate_cstr(), rule.isRely_cstr());
    return new Piece(
        1,
        of(Kind.NOT_NULL, requireNonNull(rule.getNn_name()), rule.getColumn_name(), null, flags));
  }

  private static Piece piece(SQLDefaultConstraint rule) {
    Flags flags = new Flags(rule.isEnable_cstr(), rule.isValidate_cstr(), rule.isRely_cstr());
    return new Piece(
        1,
        of(
            Kind.DEFAULT,
            requireNonNull(rule.getDc_name()),
            rule.getColumn_name(),
            rule.getDefault_value(),
            flags));
  }

  private static Piece piece(SQLCheckConstraint rule) {
    Flags flags = new Flags(rule.isEnable_cstr(), rule.isValidate_cstr(), rule.isRely_cstr());
    String text = rule.getCheck_expression();
    return new Piece(
        1, of(Kind.CHECK, requireNonNull(rule.getDc_name()), rule.getColumn_name(), text, flags));
  }

  private static Constraint of(
      Kind kind, String name, @Nullable String column, @Nullable String text, Flags flags) {
    return new Constraint(
        name.toLowerCase(Locale.ROOT),
        kind,
        column == null ? List.of() : List.of(column),
        text,
        null,
        flags.enabled(),
        flags.validated(),
        flags.rely());
  }

  private static Constraint joined(List<Constraint> pieces) {
    Constraint first = pieces.getFirst();
    Reference parent = first.references();
    return new Constraint(
        first.name(),
        first.kind(),
        pieces.stream().flatMap(piece -> piece.columns().stream()).toList(),
        first.expression(),
        parent == null
            ? null
            : new Reference(
                parent.table(),
                pieces.stream()
                    .flatMap(piece -> requireNonNull(piece.references()).columns().stream())
                    .toList()),
        first.enabled(),
        first.validated(),
        first.rely());
  }
}
