package dev.skep.metastore.mapping;

import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.skep.catalog.Owner;
import dev.skep.catalog.StoredStatistics;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.hadoop.hive.metastore.api.PrincipalType;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.jspecify.annotations.Nullable;

/** What all of the metastore's structs have in common. Any field of theirs may be null. */
public final class Structs {
  /** Hive 3 put databases into catalogs. This is the one that always exists. */
  public static final String CATALOG = "hive";

  /** The parameter that tells which of Skep's commits last wrote a struct. Users never see it. */
  public static final String COMMIT_MARK = "skep.commit";

  private Structs() {}

  public static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  public static Map<String, String> orEmpty(@Nullable Map<String, String> map) {
    return map == null ? Map.of() : map;
  }

  /** A struct's parameters as a record's properties, in a map that the caller may change. */
  static Map<String, String> properties(@Nullable Map<String, String> parameters) {
    Map<String, String> properties = new TreeMap<>(orEmpty(parameters));
    properties.remove(COMMIT_MARK);
    return properties;
  }

  /**
   * Hive answers some queries from statistics that are flagged as accurate. The flag outlives only
   * a change that leaves alone the files, the way to read them and the count itself.
   */
  public static void doubtStatistics(
      @Nullable StorageDescriptor oldStorage,
      @Nullable Map<String, String> oldParameters,
      StorageDescriptor storage,
      Map<String, String> parameters) {
    Map<String, String> old = orEmpty(oldParameters);
    boolean same =
        storage.equals(oldStorage)
            && Sets.union(old.keySet(), parameters.keySet()).stream()
                .filter(key -> !key.matches("comment|last_modified_.*|transient_.*|skep\\..*"))
                .allMatch(key -> Objects.equals(old.get(key), parameters.get(key)));
    if (!same) {
      parameters.remove(StoredStatistics.ACCURATE);
    }
  }

  static Owner owner(@Nullable String name, @Nullable PrincipalType type) {
    return new Owner(
        nullToEmpty(name), type == null ? Owner.Kind.USER : Owner.Kind.valueOf(type.name()));
  }

  static PrincipalType typeOf(Owner owner) {
    return PrincipalType.valueOf(owner.kind().name());
  }

  static int seconds(Instant time) {
    return Ints.saturatedCast(time.getEpochSecond());
  }
}
