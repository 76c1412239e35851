package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP_LOCAL_TZ;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.setting.HiveVersion;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.type.VarcharType;
import dev.skep.functions.FunctionErrors;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Hive's rules for which types convert to which, and where two types meet. */
public final class Coercion {
  private static final Setting<Boolean> STRICT_TIMESTAMP_CONVERSION =
      Setting.ofBoolean("hive.strict.timestamp.conversion", true)
          .doc(
              "Refuses casts between numbers and dates or timestamps, whose unit and time zone often surprise.");

  /** Each of these converts implicitly to those after it. */
  private static final List<Kind> WIDENING =
      List.of(
          Kind.TINYINT,
          Kind.SMALLINT,
          Kind.INT,
          Kind.BIGINT,
          Kind.DECIMAL,
          Kind.FLOAT,
          Kind.DOUBLE,
          Kind.STRING);

  private Coercion() {}

  /**
   * Whether a function that takes {@code to} also takes {@code from}. Lengths and precisions do not
   * count.
   */
  public static boolean isImplicit(Type from, Type to) {
    if (from == VOID || from.equals(to)) {
      return true;
    }
    if (from.isNested() || to.isNested()) {
      return commonNested(
              from,
              to,
              (inner, target) -> isImplicit(inner, target) ? Optional.of(target) : Optional.empty())
          .isPresent();
    }
    if (to.isText()) {
      return from.isText() || from.isNumeric() || from.isDateTime();
    }
    return from.isText()
        ? to == DOUBLE
        : from.isNumeric() && to.isNumeric() && width(from) <= width(to);
  }

  /** Whether both are numbers, both text, both dates or timestamps, or of one kind. */
  public static boolean inSameGroup(Type left, Type right) {
    return left.kind() == right.kind()
        || (left.isNumeric() && right.isNumeric())
        || (left.isText() && right.isText())
        || (left.isDateTime() && right.isDateTime());
  }

  /**
   * The type as which two values are compared. Primitives always have one: where nothing else fits
   * Hive compares doubles, so the caller still has to see that both sides can be cast.
   */
  public static Optional<Type> commonForComparison(Type left, Type right) {
    if (left.isNested() || right.isNested()) {
      return commonNested(left, right, Coercion::commonForComparison);
    }
    if ((left.isNumeric() && isDateOrInstant(right))
        || (isDateOrInstant(left) && right.isNumeric())) {
      return Optional.of(STRING);
    }
    if (left.isText() && right.isDateTime()) {
      return Optional.of(right);
    }
    if (left.isDateTime() && right.isText()) {
      return Optional.of(left);
    }
    return Optional.of(commonInGroup(left, right).orElse(DOUBLE));
  }

  /**
   * The type of a column of UNION, INTERSECT or EXCEPT. Hive 1 let a STRING meet a whole number or
   * a time, which Hive 4 refuses. With a fraction, either could win, so that stays refused.
   */
  public static Optional<Type> commonForUnion(Type left, Type right) {
    if ((left == STRING && (right.isIntegral() || right.isDateTime()))
        || (right == STRING && (left.isIntegral() || left.isDateTime()))) {
      return Optional.of(STRING);
    }
    return left.isNested() || right.isNested()
        ? commonNested(left, right, Coercion::commonForUnion)
        : commonInGroup(left, right);
  }

  /** The type of the branches of CASE, IF and COALESCE, and of the elements of an array or map. */
  public static Optional<Type> common(Type left, Type right) {
    if (left.isNested() || right.isNested()) {
      return commonNested(left, right, Coercion::common);
    }
    // A CHAR or VARCHAR keeps its length, even if that cuts the number or date short.
    if (left.isText() && isImplicit(right, left) && !right.isText()) {
      return Optional.of(left);
    }
    if (right.isText() && isImplicit(left, right) && !left.isText()) {
      return Optional.of(right);
    }
    return commonInGroup(left, right);
  }

  /** The {@link #common(Type, Type)} type of all, taken from left to right; VOID for none. */
  public static Optional<Type> common(List<Type> types) {
    Optional<Type> common = Optional.of(VOID);
    for (Type type : types) {
      common = common.flatMap(soFar -> common(soFar, type));
    }
    return common;
  }

  /** The narrowest decimal type that holds every value of an integer or decimal type. */
  public static DecimalType asDecimal(Type exact) {
    return switch (exact.kind()) {
      case VOID -> new DecimalType(1, 0);
      case TINYINT -> new DecimalType(3, 0);
      case SMALLINT -> new DecimalType(5, 0);
      case INT -> new DecimalType(10, 0);
      case BIGINT -> new DecimalType(19, 0);
      case DECIMAL -> (DecimalType) exact;
      default -> throw new IllegalArgumentException(exact + " is not exact");
    };
  }

  /**
   * Checks a CAST that the user wrote, or the one that INSERT implies.
   *
   * @throws SkepException without a place, if Hive refuses it
   */
  public static void checkCast(Type from, Type to, Settings settings) {
    if (!Casts.exists(from, to)) {
      throw Casts.impossible(from, to);
    }
    boolean numberAndTime =
        (from.isNumeric() && to.isDateTime()) || (from.isDateTime() && to.isNumeric());
    if (numberAndTime && HiveVersion.get(settings, STRICT_TIMESTAMP_CONVERSION, false)) {
      throw FunctionErrors.INVALID_CAST.of(
          "casting "
              + from
              + " to "
              + to
              + " is prohibited ("
              + STRICT_TIMESTAMP_CONVERSION.key()
              + ")");
    }
  }

  private static Optional<Type> commonInGroup(Type left, Type right) {
    if (left.equals(right) || right == VOID) {
      return Optional.of(left);
    }
    if (left == VOID) {
      return Optional.of(right);
    }
    if (!inSameGroup(left, right)) {
      return Optional.empty();
    }
    if (left.isDateTime()) {
      return Optional.of(
          left == TIMESTAMP_LOCAL_TZ || right == TIMESTAMP_LOCAL_TZ
              ? TIMESTAMP_LOCAL_TZ
              : TIMESTAMP);
    }
    return Optional.of(left.isText() ? commonText(left, right) : commonNumber(left, right));
  }

  private static Type commonText(Type left, Type right) {
    if (left instanceof CharType(int first) && right instanceof CharType(int second)) {
      return first > second ? left : right;
    }
    if (left instanceof VarcharType(int first) && right instanceof VarcharType(int second)) {
      return first > second ? left : right;
    }
    return STRING;
  }

  private static Type commonNumber(Type left, Type right) {
    Type wider = width(left) > width(right) ? left : right;
    if (wider.kind() != Kind.DECIMAL) {
      return wider;
    }
    int integerDigits = Math.max(asDecimal(left).integerDigits(), asDecimal(right).integerDigits());
    int scale =
        Math.min(
            Math.max(asDecimal(left).scale(), asDecimal(right).scale()),
            DecimalType.MAX_PRECISION - integerDigits);
    return new DecimalType(integerDigits + scale, scale);
  }

  /** Applies the rule child by child to types of one shape. A struct keeps the left one's names. */
  private static Optional<Type> commonNested(
      Type left, Type right, BiFunction<Type, Type, Optional<Type>> rule) {
    if (left == VOID || right == VOID) {
      return Optional.of(left == VOID ? right : left);
    }
    List<Type> leftChildren = left.children();
    List<Type> rightChildren = right.children();
    if (left.kind() != right.kind() || leftChildren.size() != rightChildren.size()) {
      return Optional.empty();
    }
    List<Type> children = new ArrayList<>();
    for (int index = 0; index < leftChildren.size(); index++) {
      rule.apply(leftChildren.get(index), rightChildren.get(index)).ifPresent(children::add);
    }
    return children.size() == leftChildren.size()
        ? Optional.of(withChildren(left, children))
        : Optional.empty();
  }

  private static Type withChildren(Type nested, List<Type> children) {
    return switch (nested) {
      case ArrayType _ -> new ArrayType(children.getFirst());
      case MapType _ -> new MapType(children.getFirst(), children.getLast());
      case StructType(List<Field> fields) ->
          new StructType(
              IntStream.range(0, fields.size())
                  .mapToObj(index -> new Field(fields.get(index).name(), children.get(index)))
                  .toList());
      default -> new UnionType(children);
    };
  }

  private static boolean isDateOrInstant(Type type) {
    return type == DATE || type == TIMESTAMP_LOCAL_TZ;
  }

  private static int width(Type number) {
    return WIDENING.indexOf(number.kind());
  }
}
