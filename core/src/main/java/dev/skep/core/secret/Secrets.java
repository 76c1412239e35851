package dev.skep.core.secret;

import com.google.common.base.Suppliers;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps keys, passwords and tokens out of what is shown or logged. A secret is known by the name
 * that it is given to, by its place in a URL, or by being the value of a secret setting.
 */
public final class Secrets {
  /** What stands in the place of a secret. */
  public static final String HIDDEN = "<hidden>";

  /** Knows secrets by their names and places alone. */
  public static final Secrets BY_FORM = new Secrets(List.of(), Map.of());

  /** Hiding a shorter value wherever it occurs would garble ordinary words and numbers. */
  private static final int SHORTEST_RECOGNIZED = 6;

  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)password|passwd|[._]pwd$|secret|credential|token$|\\.sas\\."
              + "|(access|account|api|encryption|private)[._-]?key");
  private static final Pattern ABOUT_A_SECRET =
      Pattern.compile("(?i)[._](class|enabled|file|impl|path|providers?)$");

  private static final Pattern URL_PASSWORD =
      Pattern.compile("://[^/\\s:@'\"]*+:(?!\\d+[/;,?])(?<value>[^@\\s'\"]{1,500}+)@");

  /** A SET command, a parameter of a URL or a command line, and a property in a statement. */
  private static final List<Pattern> ASSIGNMENTS =
      List.of(
          Pattern.compile(
              "(?i)\\bset\\s++(?<name>[\\w.:-]++)\\s*+=\\s*+(?=(?<value>(?:[^;\\\\]++|\\\\.?)++))"),
          Pattern.compile(
              "(?:[?&;]|-D ?|-hive(?:conf|var) )(?<name>[\\w.-]++)=(?<value>[^&;\\s'\"]++)"),
          Pattern.compile(
              "(?s)['\"](?<name>[\\w.-]++)['\"]\\s*+=\\s*+(?<quote>['\"])(?<value>(?:\\\\.|(?!\\k<quote>).)*+)"));

  private final List<String> listed;
  private final Map<String, String> named;
  private final Supplier<Set<String>> values = Suppliers.memoize(this::findValues);

  /**
   * The secrets among some named values.
   *
   * @param listed how further secret names start
   */
  public Secrets(List<String> listed, Map<String, String> named) {
    this.listed = listed;
    this.named = named;
  }

  /** These secrets, and those among further named values, such as environment variables. */
  public Secrets and(Map<String, String> values) {
    Map<String, String> all = new HashMap<>(values);
    all.putAll(named);
    return new Secrets(listed, all);
  }

  /** Whether a name looks like that of a password, key or token. */
  public static boolean isSecretName(String name) {
    return SECRET_NAME.matcher(name).find() && !ABOUT_A_SECRET.matcher(name).find();
  }

  /** Whether a URL has a password before its host. */
  public static boolean hasUrlPassword(String url) {
    return URL_PASSWORD.matcher(url).find();
  }

  /** Whether the whole value of a setting, variable or property with this name is secret. */
  public boolean hides(String name) {
    String key = name.substring(name.indexOf(':') + 1);
    return isSecretName(key) || listed.stream().anyMatch(key::startsWith);
  }

  /** Whether a named value is a secret or has one in it, as a URL may. */
  public boolean isIn(String name, String value) {
    return hides(name) || !findByForm(value).isEmpty();
  }

  /** A named value as it may be shown. */
  public String shown(String name, String value) {
    return hides(name) ? HIDDEN : replace(value, findByForm(value), _ -> HIDDEN);
  }

  /** Properties as they may be shown, in their order. */
  public Map<String, String> shown(Map<String, String> properties) {
    Map<String, String> shown = new LinkedHashMap<>();
    properties.forEach((name, value) -> shown.put(name, shown(name, value)));
    return shown;
  }

  /** A statement or message with {@link #HIDDEN} in the place of each secret. */
  public String redact(String text) {
    return replace(text, find(text), _ -> HIDDEN);
  }

  /** As {@link #redact}, but with asterisks, so that positions in the text stay as they are. */
  public String mask(String text) {
    BitSet secret = find(text);
    secret.stream().filter(at -> text.charAt(at) == '\n').boxed().toList().forEach(secret::clear);
    return replace(text, secret, "*"::repeat);
  }

  private BitSet find(String text) {
    BitSet secret = findByForm(text);
    for (String value : values.get()) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
        secret.set(at, at + value.length());
      }
    }
    return secret;
  }

  private BitSet findByForm(String text) {
    BitSet secret = new BitSet();
    for (Matcher url = URL_PASSWORD.matcher(text); url.find(); ) {
      secret.set(url.start("value"), url.end("value"));
    }
    for (Pattern assignment : ASSIGNMENTS) {
      for (Matcher found = assignment.matcher(text); found.find(); ) {
        if (hides(found.group("name"))) {
          secret.set(found.start("value"), found.end("value"));
        }
      }
    }
    return secret;
  }

  private Set<String> findValues() {
    Set<String> found = new HashSet<>();
    named.forEach(
        (name, value) -> {
          if (hides(name)) {
            found.add(value);
            return;
          }
          BitSet secret = findByForm(value);
          for (int at = secret.nextSetBit(0);
              at >= 0;
              at = secret.nextSetBit(secret.nextClearBit(at))) {
            found.add(value.substring(at, secret.nextClearBit(at)));
          }
        });
    found.removeIf(value -> value.length() < SHORTEST_RECOGNIZED);
    return found;
  }

  private static String replace(String text, BitSet secret, IntFunction<String> ofLength) {
    StringBuilder shown = new StringBuilder();
    int copied = 0;
    for (int at = secret.nextSetBit(0); at >= 0; at = secret.nextSetBit(copied)) {
      shown.append(text, copied, at);
      copied = secret.nextClearBit(at);
      shown.append(ofLength.apply(copied - at));
    }
    return shown.append(text, copied, text.length()).toString();
  }
}
