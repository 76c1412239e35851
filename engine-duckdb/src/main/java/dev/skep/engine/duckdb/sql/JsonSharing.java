package dev.skep.engine.duckdb.sql;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.json.JsonPaths;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Parses a column of JSON once for all the paths that a projection asks of it. */
public final class JsonSharing {
  /** The planner numbers its columns from 0 upwards. */
  private int nextColumn = -1;

  private JsonSharing() {}

  public static Output rewrite(Output rows) {
    return rows.on(new JsonSharing().rewrite(rows.plan()));
  }

  private Plan rewrite(Plan plan) {
    Plan rewritten = Plans.replace(plan, this::rewrite, this::rewrite);
    return rewritten instanceof Project project ? share(project) : rewritten;
  }

  private Plan share(Project project) {
    List<Column> columns = new ArrayList<>(project.input().output());
    List<Term> terms = new ArrayList<>(columns);
    Map<Term, Term> shared = new HashMap<>();
    callsByDocument(project)
        .asMap()
        .forEach(
            (document, calls) -> {
              if (calls.size() > 1 && columns.contains(document)) {
                BoundScalar all = JsonPaths.bind(calls.stream().map(JsonSharing::path).toList());
                Column found = new Column(nextColumn--, "paths", all.returnType());
                columns.add(found);
                terms.add(new Term.Call(all, List.of(document)));
                int index = 0;
                for (Term.Call call : calls) {
                  shared.put(call, new Term.Member(found, index++));
                }
              }
            });
    return shared.isEmpty()
        ? project
        : Plans.replace(
            project,
            List.of(new Project(project.input(), columns, terms)),
            term -> Terms.substitute(term, shared));
  }

  private static Multimap<Column, Term.Call> callsByDocument(Project project) {
    Multimap<Column, Term.Call> calls = LinkedHashMultimap.create();
    for (Term expression : project.terms()) {
      Terms.walk(
          expression,
          term -> {
            if (term instanceof Term.Call call
                && call.function().name().equals("get_json_object")
                && call.arguments().getFirst() instanceof Column document
                && call.arguments().getLast() instanceof Term.Literal(_, Bytes _)) {
              calls.put(document, call);
            }
          });
    }
    return calls;
  }

  private static Bytes path(Term.Call call) {
    return (Bytes) requireNonNull(((Term.Literal) call.arguments().getLast()).value());
  }
}
