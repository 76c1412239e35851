package dev.skep.session.function;

import dev.skep.core.error.ErrorCode;
import dev.skep.functions.Declaration;
import dev.skep.functions.registry.FunctionRegistry;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows which of our built-ins stands for each class of Hive's own, whose code we never run. */
final class BuiltInClasses {
  private static final Pattern HIVE_CLASS =
      Pattern.compile(
          "org\\.apache\\.hadoop\\.hive\\.ql\\.udf\\.(?:generic\\.|xml\\.)?(?:Generic)?UD[AT]?F(?:OP)?(\\w+)");

  /** The classes that are not named after their function, without their prefix. */
  private static final Map<String, String> OTHER_NAMES =
      Map.ofEntries(
          Map.entry("Average", "avg"),
          Map.entry("Correlation", "corr"),
          Map.entry("Covariance", "covar_pop"),
          Map.entry("CovarianceSample", "covar_samp"),
          Map.entry("StdSample", "stddev_samp"),
          Map.entry("VarianceSample", "var_samp"),
          Map.entry("Date", "to_date"),
          Map.entry("EpochMilli", "to_epoch_milli"),
          Map.entry("Json", "get_json_object"),
          Map.entry("PosMod", "pmod"),
          Map.entry("SortArrayByField", "sort_array_by"),
          Map.entry("StringToMap", "str_to_map"),
          Map.entry("Union", "create_union"),
          Map.entry("XPathInteger", "xpath_int"),
          Map.entry("Plus", "+"),
          Map.entry("Minus", "-"),
          Map.entry("Multiply", "*"),
          Map.entry("Divide", "/"));

  private BuiltInClasses() {}

  /** Empty for a class that is not Hive's. Fails for one of Hive's that we have no function for. */
  static Optional<Declaration> find(String className) {
    Matcher matcher = HIVE_CLASS.matcher(className);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    FunctionRegistry builtIns = FunctionRegistry.builtIns();
    String shortName = matcher.group(1);
    return Optional.of(
        Optional.ofNullable(OTHER_NAMES.get(shortName))
            .or(
                () ->
                    builtIns.names().stream()
                        .filter(name -> name.replace("_", "").equalsIgnoreCase(shortName))
                        .findFirst())
            .flatMap(builtIns::find)
            .filter(function -> !(function instanceof Declaration.Syntax))
            .orElseThrow(
                () -> ErrorCode.NOT_SUPPORTED.of("a function made of Hive's class " + className)));
  }
}
