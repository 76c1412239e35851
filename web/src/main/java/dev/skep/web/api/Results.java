package dev.skep.web.api;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_CONFLICT;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.skep.server.Operation;
import dev.skep.server.ResultRows;
import dev.skep.server.State;
import dev.skep.web.http.Refusal;
import dev.skep.web.http.Request;
import dev.skep.web.http.Response;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The calls that read the rows of a run. */
final class Results {
  private static final int MOST_ROWS = 2000;

  /** The characters of all values on a page, past which the longest are cut. */
  private static final int PAGE_BUDGET = 20_000_000;

  private static final int LONGEST_VALUE = 100_000;

  record Shape(List<Column> columns, long rows) {}

  record Column(String name, String type, boolean numeric) {}

  /** Stands for a value that is too long for a page. */
  record Excerpt(String start, int length) {}

  private Results() {}

  static Shape shape(ResultRows result) {
    return new Shape(
        Lists.transform(
            result.columns(),
            field -> new Column(field.name(), field.type().toString(), field.type().isNumeric())),
        result.count());
  }

  /** Each value goes as text, since JavaScript would round a large or long number. */
  static Response page(Visit visit, Request request) {
    ResultRows result = finished(visit.run(request.parameter("run")).operation());
    long from = request.number("from", result.count());
    int count = (int) Math.min(request.number("count", MOST_ROWS), result.count() - from);
    int longest =
        Math.clamp(PAGE_BUDGET / Math.max(1, count * result.columns().size()), 100, LONGEST_VALUE);
    List<List<@Nullable Object>> page = new ArrayList<>();
    while (page.size() < count) {
      for (List<@Nullable Object> row : result.read(from + page.size(), count - page.size())) {
        List<@Nullable Object> cells = new ArrayList<>();
        row.forEach(cell -> cells.add(cell == null ? null : abridged(Cells.text(cell), longest)));
        page.add(cells);
      }
    }
    return Response.json(page);
  }

  /** EXPLAIN FORMATTED gives one value, which is JSON. */
  static Response plan(Visit visit, Request request) {
    Run run = visit.run(request.parameter("run"));
    if (run.linesAdded() == 0) {
      throw new Refusal(HTTP_CONFLICT, "This run is no plan");
    }
    return Response.rawJson(
        String.valueOf(finished(run.operation()).read(0, 1).getFirst().getFirst()));
  }

  static Response download(Visit visit, Request request) {
    Operation operation = visit.run(request.parameter("run")).operation();
    ResultRows result = finished(operation);
    String name = request.parameter("format");
    DownloadFormat format =
        switch (name) {
          case "csv" -> new CsvFormat();
          case "jsonl" -> new JsonLinesFormat(result.columns());
          default -> throw new Refusal(HTTP_BAD_REQUEST, "The format must be csv or jsonl");
        };
    return Response.of(format.contentType(), out -> write(operation, format, out))
        .withHeader("Content-Disposition", "attachment; filename=\"result." + name + "\"");
  }

  private static void write(Operation operation, DownloadFormat format, OutputStream out)
      throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    ResultRows result = finished(operation);
    format.writeHeader(result.columns(), text);
    for (long written = 0; written < result.count(); ) {
      // Asking the operation anew keeps a slow download from expiring.
      for (List<@Nullable Object> row : finished(operation).read(written, MOST_ROWS)) {
        format.writeRow(row, text);
        written++;
      }
    }
    text.flush();
  }

  private static ResultRows finished(Operation operation) {
    boolean isFinished = operation.status().state() == State.FINISHED;
    return operation
        .result()
        .filter(_ -> isFinished)
        .orElseThrow(() -> new Refusal(HTTP_CONFLICT, "This run has no result"));
  }

  private static Object abridged(String text, int longest) {
    return text.length() <= longest ? text : new Excerpt(text.substring(0, longest), text.length());
  }
}
