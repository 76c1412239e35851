package dev.skep.format.orc;

import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.storage.format.ColumnPredicate;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.orc.storage.common.type.HiveDecimal;
import org.apache.orc.storage.ql.io.sarg.PredicateLeaf;
import org.apache.orc.storage.ql.io.sarg.SearchArgument;
import org.apache.orc.storage.ql.io.sarg.SearchArgumentFactory;
import org.apache.orc.storage.serde2.io.HiveDecimalWritable;

/**
 * Turns predicates into the form by which the library skips stripes and row groups. Only those go
 * whose order there is surely ours: not floating point (NaN, -0.0), CHAR (padding), text outside
 * ASCII (UTF-16) or days before the Gregorian calendar.
 */
final class OrcPredicates {
  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_]\\w*");
  private static final int FIRST_SAFE_YEAR = 1600;

  private OrcPredicates() {}

  static Optional<SearchArgument> searchArgument(
      List<ColumnPredicate> predicates, List<Field> columns) {
    List<ColumnPredicate> usable =
        predicates.stream()
            .filter(predicate -> isUsable(predicate, columns.get(predicate.column())))
            .toList();
    if (usable.isEmpty()) {
      return Optional.empty();
    }
    SearchArgument.Builder builder =
        SearchArgumentFactory.newBuilder(new Configuration(false)).startAnd();
    for (ColumnPredicate predicate : usable) {
      Field column = columns.get(predicate.column());
      if (column.type().kind() == Kind.TIMESTAMP) {
        addWidened(builder, column.name(), predicate);
      } else {
        add(builder, column.name(), leafType(column.type()).orElseThrow(), predicate);
      }
    }
    return Optional.of(builder.end().build());
  }

  private static boolean isUsable(ColumnPredicate predicate, Field column) {
    return PLAIN_NAME.matcher(column.name()).matches()
        && leafType(column.type()).isPresent()
        && !(predicate.values().isEmpty()
            && (predicate.comparison() == ColumnPredicate.Comparison.IN
                || column.type().kind() == Kind.TIMESTAMP))
        && predicate.values().stream().allMatch(OrcPredicates::isSafe);
  }

  private static boolean isSafe(Object value) {
    return switch (value) {
      case Bytes text ->
          IntStream.range(0, text.length()).allMatch(index -> text.byteAt(index) >= 0);
      case LocalDate date -> date.getYear() >= FIRST_SAFE_YEAR;
      case LocalDateTime time -> time.getYear() >= FIRST_SAFE_YEAR;
      default -> true;
    };
  }

  private static Optional<PredicateLeaf.Type> leafType(Type type) {
    return Optional.ofNullable(
        switch (type.kind()) {
          case TINYINT, SMALLINT, INT, BIGINT -> PredicateLeaf.Type.LONG;
          case BOOLEAN -> PredicateLeaf.Type.BOOLEAN;
          case STRING -> PredicateLeaf.Type.STRING;
          case DECIMAL -> PredicateLeaf.Type.DECIMAL;
          case DATE -> PredicateLeaf.Type.DATE;
          case TIMESTAMP -> PredicateLeaf.Type.TIMESTAMP;
          default -> null;
        });
  }

  private static void add(
      SearchArgument.Builder builder,
      String name,
      PredicateLeaf.Type type,
      ColumnPredicate predicate) {
    Object[] literals = predicate.values().stream().map(OrcPredicates::literal).toArray();
    switch (predicate.comparison()) {
      case IN -> builder.in(name, type, literals);
      case LESS -> builder.lessThan(name, type, literals[0]);
      case LESS_OR_EQUAL -> builder.lessThanEquals(name, type, literals[0]);
      case GREATER -> builder.startNot().lessThanEquals(name, type, literals[0]).end();
      case GREATER_OR_EQUAL -> builder.startNot().lessThan(name, type, literals[0]).end();
      case IS_NULL -> builder.isNull(name, type);
      case IS_NOT_NULL -> builder.startNot().isNull(name, type).end();
    }
  }

  /**
   * Statistics of timestamps are rounded, and depend on the writer's zone: a day's margin covers
   * both.
   */
  private static void addWidened(
      SearchArgument.Builder builder, String name, ColumnPredicate predicate) {
    List<LocalDateTime> times =
        predicate.values().stream().map(LocalDateTime.class::cast).sorted().toList();
    ColumnPredicate.Comparison comparison = predicate.comparison();
    if (comparison != ColumnPredicate.Comparison.GREATER
        && comparison != ColumnPredicate.Comparison.GREATER_OR_EQUAL) {
      builder.lessThan(
          name,
          PredicateLeaf.Type.TIMESTAMP,
          Timestamp.from(times.getLast().plusDays(1).toInstant(ZoneOffset.UTC)));
    }
    if (comparison != ColumnPredicate.Comparison.LESS
        && comparison != ColumnPredicate.Comparison.LESS_OR_EQUAL) {
      builder
          .startNot()
          .lessThan(
              name,
              PredicateLeaf.Type.TIMESTAMP,
              Timestamp.from(times.getFirst().minusDays(1).toInstant(ZoneOffset.UTC)))
          .end();
    }
  }

  private static Object literal(Object value) {
    return switch (value) {
      case BigDecimal decimal -> new HiveDecimalWritable(HiveDecimal.create(decimal));
      case Number integer -> integer.longValue();
      case LocalDate date -> Date.valueOf(date);
      case Bytes text -> text.toString();
      default -> value;
    };
  }
}
