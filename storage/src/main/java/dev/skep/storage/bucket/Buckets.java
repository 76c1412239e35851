package dev.skep.storage.bucket;

import static com.google.common.base.Preconditions.checkArgument;

import dev.skep.core.hash.HashVersion;
import dev.skep.core.vector.Batch;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A division of rows into {@code count} buckets, numbered from 0, by the hash of some values. */
public record Buckets(HashVersion version, int count) {
  public static final String VERSION_PROPERTY = "bucketing_version";

  private static final Pattern FILE_NAME = Pattern.compile("(\\d{6,9})_\\d+(_copy_\\d+)?(\\..*)?");

  public Buckets {
    checkArgument(count > 0, "%s buckets", count);
  }

  /**
   * The hash that a table with these properties uses. Tables older than the property have the
   * first.
   */
  public static HashVersion versionOf(Map<String, String> tableProperties) {
    return "2".equals(tableProperties.get(VERSION_PROPERTY))
        ? HashVersion.MURMUR
        : HashVersion.JAVA;
  }

  /** The bucket that a file holds, if its name is like {@code 000003_0}. */
  public static OptionalInt ofFile(String name) {
    Matcher matcher = FILE_NAME.matcher(name);
    return matcher.matches()
        ? OptionalInt.of(Integer.parseInt(matcher.group(1)))
        : OptionalInt.empty();
  }

  /** The bucket of a row of a batch, by the values of some of its columns. */
  public int of(Batch batch, List<Integer> columns, int row, ZoneId zone) {
    return (version.hash(batch, columns, row, zone) & Integer.MAX_VALUE) % count;
  }
}
