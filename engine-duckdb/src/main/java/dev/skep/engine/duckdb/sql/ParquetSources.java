package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BINARY;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.sql.Dialect;
import dev.skep.planner.sql.Sources;
import dev.skep.planner.sql.SqlWriter;
import dev.skep.storage.format.ParquetColumn;
import dev.skep.storage.scan.ParquetFiles;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives large scans of plain Parquet to DuckDB's own reader, which is quicker and takes filters
 * from joins. It refuses strings that are not UTF-8 and reports damage in its own words, so it
 * serves only a query that can be run again without it.
 *
 * <p>A small table goes along with a large one, which spares warming up our own reader. It does not
 * if it has several files, which would be read in no fixed order, or INT96 times, since the
 * 9999-12-31 that a dimension often has would fail the query.
 */
public final class ParquetSources implements Sources {
  private static final CharMatcher WILDCARD = CharMatcher.anyOf("*?[");
  private static final String FILE_NUMBER = "file_index";

  private final DuckDbSources others;
  private final Dialect dialect;
  private final JavaCalls java;
  private final IdentityHashMap<ScanSpec, TableScan> planned = new IdentityHashMap<>();
  private final Supplier<Boolean> hasLargeScan;
  private boolean used;

  public ParquetSources(Plan query, DuckDbSources others, Dialect dialect, JavaCalls java) {
    this.java = java;
    this.others = others;
    this.dialect = dialect;
    hasLargeScan = Suppliers.memoize(() -> hasLargeScan(query));
  }

  /** Whether some scan has gone to DuckDB's reader. */
  public boolean wasUsed() {
    return used;
  }

  @Override
  public Relation scan(Scan scan) {
    ScanSpec spec = scan.spec();
    TableScan files = plan(scan);
    boolean large = DuckDbSources.isLarge(files);
    boolean suits =
        !spec.types().contains(BINARY)
            && spec.table().columns().stream()
                .noneMatch(column -> column.name().equals(FILE_NUMBER))
            && (large || (files.files().size() == 1 && hasLargeScan.get()));
    Optional<ParquetFiles> plain =
        suits
            ? files
                .asPlainParquet()
                .filter(parquet -> hasNoWildcards(parquet) && (large || hasNoInt96(parquet)))
            : Optional.empty();
    used |= plain.isPresent();
    return plain.map(parquet -> read(spec, parquet)).orElseGet(() -> others.read(files));
  }

  private TableScan plan(Scan scan) {
    return planned.computeIfAbsent(scan.spec(), _ -> others.plan(scan));
  }

  private boolean hasLargeScan(Plan query) {
    List<Plan> nodes = new ArrayList<>();
    Plans.walk(query, nodes::add);
    return nodes.stream()
        .anyMatch(node -> node instanceof Scan scan && DuckDbSources.isLarge(plan(scan)));
  }

  private static boolean hasNoInt96(ParquetFiles parquet) {
    return parquet.columns().stream().allMatch(column -> column.int96Zone().isEmpty());
  }

  private static boolean hasNoWildcards(ParquetFiles parquet) {
    return parquet.files().stream()
        .allMatch(file -> WILDCARD.matchesNoneOf(file.path().toString()));
  }

  private Relation read(ScanSpec spec, ParquetFiles parquet) {
    Iterator<ParquetColumn> stored = parquet.columns().iterator();
    List<String> names = new ArrayList<>();
    StringJoiner items = new StringJoiner(", ").setEmptyValue("TRUE");
    for (ScanField field : spec.fields()) {
      Type type = field.type(spec.table());
      String value =
          field instanceof ScanField.Partitioning(int index)
              ? partitionValue(parquet, index, type)
              : storedValue(stored.next(), type);
      names.add(SqlWriter.columnName(names.size()));
      items.add(value + " AS " + names.getLast());
    }
    String paths =
        parquet.files().stream()
            .map(file -> Literals.text(file.path().toString()))
            .collect(joining(", "));
    return new Relation(
        "(SELECT "
            + items
            + " FROM read_parquet(["
            + paths
            + "], hive_partitioning = false, binary_as_string = true, can_have_nan = true,"
            + " int96_as = 'timestamp_ns') AS files)",
        names);
  }

  private String storedValue(ParquetColumn stored, Type type) {
    String column = "files." + Literals.identifier(stored.name());
    return stored
        .int96Zone()
        .map(zone -> java.scalar(new Int96Times(zone).asFunction(), List.of(column)))
        .orElse(type.isText() ? "encode(" + column + ")" : column);
  }

  private String partitionValue(ParquetFiles parquet, int index, Type type) {
    List<@Nullable Object> values = new ArrayList<>();
    parquet.files().forEach(file -> values.add(file.partitionValues().get(index)));
    return "list_extract("
        + dialect.literal(new ArrayType(type), values)
        + ", CAST(files."
        + FILE_NUMBER
        + " AS BIGINT) + 1)";
  }

  @Override
  public Relation shared(SharedScan scan) {
    return others.shared(scan);
  }

  @Override
  public Relation script(Script script) {
    return others.script(script);
  }

  @Override
  public Optional<Relation> inline(InlineRows rows) {
    return others.inline(rows);
  }
}
