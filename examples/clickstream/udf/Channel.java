package shop;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Names the marketing channel behind a referrer. */
@Description(name = "channel", value = "_FUNC_(host) - direct, search, social or referral")
@SuppressWarnings("deprecation") // UDF is the simplest of Hive's interfaces, and the most used.
public final class Channel extends UDF {
  private static final Pattern SEARCH = Pattern.compile("(^|\\.)(google|bing|duckduckgo)\\.");
  private static final Pattern SOCIAL = Pattern.compile("(^|\\.)(facebook|instagram|reddit)\\.");

  public String evaluate(String host) {
    if (host == null) {
      return "direct";
    }
    String name = host.toLowerCase(Locale.ROOT);
    if (SEARCH.matcher(name).find()) {
      return "search";
    }
    return SOCIAL.matcher(name).find() ? "social" : "referral";
  }
}
