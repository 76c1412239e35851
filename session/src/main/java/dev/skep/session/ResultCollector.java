package dev.skep.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.SkepException;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.syntax.tree.Statement;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client that keeps in memory what the latest statement gave. */
final class ResultCollector implements Client {
  private final Session session;
  private final List<List<@Nullable Object>> rows = new ArrayList<>();
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final List<String> notices = new CopyOnWriteArrayList<>();
  private List<Field> columns = List.of();

  ResultCollector(Session session) {
    this.session = session;
  }

  Result result() {
    return new Result(
        columns, rows, printed.toString(UTF_8).lines().toList(), List.copyOf(notices));
  }

  @Override
  public void started(Statement statement) {
    columns = List.of();
    rows.clear();
    printed.reset();
  }

  @Override
  public Consumer<Batch> result(List<Field> fields) {
    columns = fields;
    ValuePrinter values = new ValuePrinter(session.timeZone());
    TextBuffer line = new TextBuffer();
    return batch -> {
      for (int row = 0; row < batch.rows(); row++) {
        rows.add(batch.row(row));
        RowText.append(batch, row, values, line.clear());
        printed.write(line.append('\n').array(), 0, line.length());
      }
    };
  }

  @Override
  public OutputStream output() {
    return printed;
  }

  @Override
  public OutputStream errorOutput() {
    return OutputStream.nullOutputStream();
  }

  @Override
  public void notice(String message) {
    notices.add(message);
  }

  @Override
  public void failed(SkepException failure) {
    notices.add(Failures.headline(failure));
  }
}
