package dev.skep.session.access.guard;

import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRules;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Declaration;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.analyzer.Rights;
import dev.skep.planner.optimizer.Optimizer;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.session.access.Identity;
import dev.skep.session.access.Privileges;
import dev.skep.session.access.ReadableColumns;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks what one statement's queries read and call. A view's text runs with the rights of whoever
 * wrote it, so even an admin's statement is checked inside the view of a user who is none.
 *
 * <p>A column that may not be read is never put into the plan. A call that can only fail takes its
 * place, and a plan that still has that call once it has lost what nothing uses is refused.
 */
public final class ReadChecks {
  /** The property that names the author of a view's text, unless that was an admin. */
  public static final String DEFINER = "skep.view.definer";

  private static final Set<String> REACHING_HOST =
      Set.of("reflect", "reflect2", "java_method", "in_file");

  /** Settings by which one column's bytes, or a hidden row's, could pass for another's. */
  private static final List<String> REINTERPRETING =
      List.of(
          "textinputformat.record.delimiter",
          "orc.force.positional.evolution",
          "parquet.column.index.access",
          "hive.exec.default.partition.name");

  private static final ErrorCode DEFINER_GONE =
      ErrorCode.semantic(
          "DEFINER_GONE",
          "Permission denied: %s, who wrote the view, is no user any more. ALTER VIEW ... AS gives it a new author");
  private static final ErrorCode HIDDEN_BY_TEMPORARY =
      ErrorCode.semantic(
          "HIDDEN_BY_TEMPORARY", "The temporary table %s hides a table that the view reads");

  private final StatementContext context;
  private final Map<BoundScalar, SkepException> withheld = new HashMap<>();
  private final Multimap<TableName, Privileges> byPartition = LinkedHashMultimap.create();
  private boolean showsPlan;
  private boolean readsInPart;
  private volatile boolean scansHiddenData;

  public ReadChecks(StatementContext context) {
    this.context = context;
  }

  /** The rights of the session's user. */
  public Rights rights() {
    return new Reader(userPrivileges(), false);
  }

  /** Checks the columns that a job uses. */
  public void checkColumns(Job job) {
    if (!withheld.isEmpty()) {
      Optimizer.withoutUnusedColumns(job)
          .walk(
              plan -> Plans.terms(plan).forEach(term -> Terms.walk(term, this::checkNotWithheld)));
    }
  }

  /** Checks a job that is about to run, and so has chosen its partitions. */
  public void check(Job job) {
    checkColumns(job);
    if (!byPartition.isEmpty() || context.guard().isPresent()) {
      job.walk(
          plan -> {
            if (plan instanceof Scan scan) {
              checkScan(scan.spec());
            }
          });
    }
    scansHiddenData = readsInPart;
  }

  /** Whether notices and failures could now quote what the user may not read. */
  public boolean scansHiddenData() {
    return scansHiddenData;
  }

  static boolean reachesHost(String function) {
    return REACHING_HOST.contains(function);
  }

  /** A plan shows the tables behind a view, so from now on the user needs rights to those too. */
  void showPlan() {
    showsPlan = true;
  }

  SkepException withoutHiddenData(SkepException failure) {
    ErrorCode code = failure.code();
    if (scansHiddenData && code.stage() == ErrorCode.Stage.EXECUTION) {
      String template =
          "The statement failed with %s. The rest of the message is withheld, as it may quote data"
              + " that %s may not read";
      return new ErrorCode(code.name(), code.stage(), code.number(), code.sqlState(), template)
          .of(code.name(), context.environment().user());
    }
    return withheld.isEmpty() ? failure : failure.suggest(Optional.empty());
  }

  private @Nullable Privileges userPrivileges() {
    return context.guard().map(Guard::privileges).orElse(null);
  }

  private void checkNotWithheld(Term term) {
    if (term instanceof Term.Call call && withheld.containsKey(call.function())) {
      throw requireNonNull(withheld.get(call.function()));
    }
  }

  private void checkScan(ScanSpec spec) {
    Table table = spec.table();
    for (Privileges privileges : byPartition.get(table.name())) {
      for (Partition partition : spec.partitions()) {
        ReadableColumns readable = privileges.readable(table, partition.values());
        if (readable.isEmpty()
            || !spec.fields().stream().allMatch(field -> isReadable(field, table, readable))) {
          throw privileges.lacks(
              "SELECT", "every partition of " + table.name() + " that the statement reads");
        }
      }
    }
    context.guard().ifPresent(guard -> guard.paths().checkLinks(table, spec.partitions()));
  }

  private static boolean isReadable(ScanField field, Table table, ReadableColumns readable) {
    return switch (field) {
      case ScanField.Stored(int index) -> readable.contains(table.columns().get(index).name());
      case ScanField.Partitioning _ -> true;
      case ScanField.Virtual virtual -> readable.all() || virtual == ScanField.Virtual.ROW_POSITION;
    };
  }

  /** The rights in one stretch of text: the statement's own, or a view's. */
  private final class Reader implements Rights {
    /** Null for an admin. */
    private final @Nullable Privileges privileges;

    private final boolean inOthersView;

    Reader(@Nullable Privileges privileges, boolean inOthersView) {
      this.privileges = privileges;
      this.inOthersView = inOthersView;
    }

    @Override
    public Function<Field, Optional<Term>> read(Table table, Map<String, String> overrides) {
      if (inOthersView && table.temporary()) {
        throw HIDDEN_BY_TEMPORARY.of(table.name());
      }
      ReadableColumns readable = ReadableColumns.ALL;
      if (privileges != null && !privileges.readsWhole(table)) {
        readable = privileges.readableSomewhere(table);
        if (readable.isEmpty() || !overrides.isEmpty()) {
          throw privileges.lacks("SELECT", table);
        }
        if (AccessRules.isGrantedByPartition(table)) {
          byPartition.put(table.name(), privileges);
        }
      }
      if (privileges != null && !overrides.isEmpty()) {
        checkOverrides(table, overrides);
      }
      noteWhatUserSees(table);
      return standIns(table, readable);
    }

    @Override
    public Optional<Rights> inside(Table view) {
      String definer = view.properties().get(DEFINER);
      boolean own =
          definer == null
              ? privileges == null && context.guard().isEmpty()
              : context.guard().isPresent() && definer.equals(context.identity().user());
      if (own && !inOthersView) {
        return Optional.empty();
      }
      if (showsPlan || (own && definer != null)) {
        return Optional.of(new Reader(userPrivileges(), true));
      }
      return Optional.of(new Reader(definer == null ? null : privilegesOf(definer), true));
    }

    @Override
    public void checkCall(Declaration function) {
      if (privileges != null && reachesHost(function.name())) {
        throw ADMIN_ONLY.of("call " + function.name());
      }
    }

    /** Not even in an admin's view, since a script gets the session's settings and variables. */
    @Override
    public void checkScript() {
      if (privileges != null || context.guard().isPresent()) {
        throw ADMIN_ONLY.of("run a script with TRANSFORM, MAP or REDUCE");
      }
    }

    private Function<Field, Optional<Term>> standIns(Table table, ReadableColumns readable) {
      return column ->
          readable.contains(column.name())
              ? Optional.empty()
              : Optional.of(withhold(table, column));
    }

    private Term withhold(Table table, Field column) {
      SkepException refusal =
          requireNonNull(privileges)
              .lacks("SELECT", "every column of " + table.name() + " that the statement uses");
      Signature signature =
          new Signature(
              "withheld",
              List.of(),
              List.of(Argument.constant(PrimitiveType.STRING, Bytes.of(table.name().toString()))));
      Kernel refusing =
          (_, _) -> {
            throw refusal;
          };
      BoundScalar function =
          new BoundScalar(signature, column.type(), false, false, () -> refusing);
      withheld.put(function, refusal);
      return new Term.Call(function, List.of());
    }
  }

  private static void checkOverrides(Table table, Map<String, String> overrides) {
    DefinitionChecks.checkFormat(table.storage().format());
    if (overrides.containsKey(DefinitionChecks.SCHEMA_URL)
        || overrides.keySet().stream().anyMatch(DefinitionChecks::isForAdmins)) {
      throw ADMIN_ONLY.of("give a table these properties in a query: " + overrides.keySet());
    }
  }

  private void noteWhatUserSees(Table table) {
    Privileges user = userPrivileges();
    if (user == null || table.isView() || user.readsWhole(table)) {
      return;
    }
    readsInPart = true;
    for (String key : REINTERPRETING) {
      if (context.configuration().isChanged(key)) {
        throw ADMIN_ONLY.of("read a part of " + table.name() + " with " + key + " changed");
      }
    }
  }

  /** Others may read through a view only what its author may pass on, and only while that lasts. */
  private @Nullable Privileges privilegesOf(String definer) {
    Catalog catalog = context.warehouse().catalog();
    AccessRules rules = new AccessRules(catalog);
    Identity author =
        Identity.of(rules.account(definer).orElseThrow(() -> DEFINER_GONE.of(definer)), rules);
    return author.isAdmin() ? null : new Privileges(author, catalog).toPassOn();
  }
}
