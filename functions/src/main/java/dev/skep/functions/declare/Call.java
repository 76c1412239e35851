package dev.skep.functions.declare;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.skep.core.error.SkepException;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.Argument;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.Signature;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function, as its binder sees it. The binder checks the arguments and then answers
 * with, for example, {@code call.taking(STRING, INT).returning(STRING).perRow(...)}. Positions
 * count from 0.
 */
public final class Call {
  /** For {@link #requireCount(int, int)}: there is no most. */
  public static final int MANY = Integer.MAX_VALUE;

  private final String name;
  private final boolean fromJar;
  private final List<Argument> arguments;
  private final FunctionContext context;
  private final Map<Integer, Argument> constantsRead = new TreeMap<>();

  public Call(String name, List<Argument> arguments, FunctionContext context) {
    this(name, false, arguments, context);
  }

  private Call(String name, boolean fromJar, List<Argument> arguments, FunctionContext context) {
    this.name = name;
    this.fromJar = fromJar;
    this.arguments = arguments;
    this.context = context;
  }

  public static Call ofUserFunction(
      String name, List<Argument> arguments, FunctionContext context) {
    return new Call(name, true, arguments, context);
  }

  /** The function's canonical name. */
  public String name() {
    return name;
  }

  public FunctionContext context() {
    return context;
  }

  public int size() {
    return arguments.size();
  }

  public Type type(int position) {
    return arguments.get(position).type();
  }

  public List<Type> types() {
    return arguments.stream().map(Argument::type).toList();
  }

  public boolean isConstant(int position) {
    return arguments.get(position).isConstant();
  }

  /** The value of an argument, which has to be a constant. */
  public @Nullable Object constant(int position) {
    if (!isConstant(position)) {
      throw FunctionErrors.WRONG_ARGUMENT_TYPE.of(
          "argument " + (position + 1) + " of " + name + " must be a constant");
    }
    constantsRead.put(position, arguments.get(position));
    return arguments.get(position).value();
  }

  /** The value of an argument, which has to be a constant, cast to a type. */
  public @Nullable Object constant(int position, Type type) {
    return Casts.cast(constant(position), type(position), type, context);
  }

  public Call requireCount(int count) {
    return requireCount(count, count);
  }

  public Call requireCount(int least, int most) {
    if (size() < least || size() > most) {
      String expected =
          least == most ? "" + least : most == MANY ? "at least " + least : least + " to " + most;
      String noun = (most == MANY ? least : most) == 1 ? " argument" : " arguments";
      throw FunctionErrors.WRONG_ARGUMENT_COUNT.of(
          name + " takes " + expected + noun + ", not " + size());
    }
    return this;
  }

  /** Requires that the argument, if it is given, belongs to one of the groups. */
  public Call require(int position, TypeGroup... groups) {
    if (position < size() && !TypeGroup.anyContains(groups, type(position))) {
      throw wrongType(
          position, Arrays.stream(groups).map(TypeGroup::phrase).collect(joining(" or ")));
    }
    return this;
  }

  /** Requires that every argument belongs to one of the groups. */
  public Call requireAll(TypeGroup... groups) {
    for (int position = 0; position < size(); position++) {
      require(position, groups);
    }
    return this;
  }

  /** Like {@link #require}, but refuses an untyped NULL, as many of Hive's functions do. */
  public Call requireTyped(int position, TypeGroup... groups) {
    return require(position, groups).refuseUntypedNull(position);
  }

  public Call refuseUntypedNull(int position) {
    if (position < size() && type(position).kind() == Kind.VOID) {
      throw wrongType(position, "of some type (a NULL needs a CAST)");
    }
    return this;
  }

  /** Requires that the argument, if it is given, is an untyped NULL or an integer below BIGINT. */
  public Call requireInt(int position) {
    if (position < size()
        && (type(position).kind() == Kind.BIGINT || !TypeGroup.INTEGRAL.contains(type(position)))) {
      throw wrongType(position, "tinyint, smallint or int");
    }
    return this;
  }

  /** Requires that every argument is one that Hive turns into a string by itself. */
  public Call requireAllImplicitText() {
    return requireAll(TypeGroup.TEXT, TypeGroup.NUMERIC, TypeGroup.DATE_TIME);
  }

  /** The failure for an argument that is not what {@code expected} says, such as "an array". */
  public SkepException wrongType(int position, String expected) {
    return FunctionErrors.WRONG_ARGUMENT_TYPE.of(
        "argument "
            + (position + 1)
            + " of "
            + name
            + " must be "
            + expected
            + ", not "
            + type(position));
  }

  /** The failure for any other fault, which {@code problem} tells after the function's name. */
  public SkepException wrongArguments(String problem) {
    return FunctionErrors.WRONG_ARGUMENTS.of(name + " " + problem);
  }

  /** The failure for types that are wrong only together. */
  public SkepException noMatch() {
    return wrongArguments(
        types().stream().map(Type::toString).collect(joining(", ", "does not take (", ")")));
  }

  /**
   * Orders two lists of parameter types as Hive does, the better first: the fewest conversions,
   * then the most arguments that stay within their group of types, then the narrowest numbers.
   */
  public int compareFit(List<Type> first, List<Type> second) {
    return Arrays.compare(cost(first), cost(second));
  }

  private int[] cost(List<Type> parameterTypes) {
    int conversions = 0;
    int changesOfGroup = 0;
    int width = 0;
    for (int position = 0; position < size(); position++) {
      Type taken = parameterTypes.get(position);
      conversions += type(position).equals(taken) ? 0 : 1;
      changesOfGroup += Coercion.inSameGroup(type(position), taken) ? 0 : 1;
      // Kind lists the numbers from narrow to wide, and STRING after them.
      width += taken.kind().compareTo(Kind.VOID);
    }
    return new int[] {conversions, changesOfGroup, width};
  }

  /** Has the arguments cast to these types. Types beyond the last argument are ignored. */
  public Parameters taking(Type... parameterTypes) {
    return taking(List.of(parameterTypes).subList(0, size()));
  }

  /** Has the arguments cast to these types, one for each. */
  public Parameters taking(List<Type> parameterTypes) {
    checkArgument(
        parameterTypes.size() == size(),
        "%s types for %s arguments",
        parameterTypes.size(),
        size());
    return new Parameters(this, parameterTypes);
  }

  /** Has every argument cast to the type. */
  public Parameters takingAll(Type parameterType) {
    return taking(Collections.nCopies(size(), parameterType));
  }

  /** Takes the arguments as they are. */
  public Parameters takingAsGiven() {
    return taking(types());
  }

  Signature signature(List<Type> parameterTypes) {
    return new Signature(name, parameterTypes, List.copyOf(constantsRead.values()), fromJar);
  }
}
