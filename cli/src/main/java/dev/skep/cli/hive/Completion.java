package dev.skep.cli.hive;

import dev.skep.core.error.SkepException;
import dev.skep.server.client.RemoteFailure;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes keywords, functions, databases, tables, and the columns of the tables named so far. */
final class Completion implements Completer {
  private final Backend session;

  Completion(Backend session) {
    this.session = session;
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    Set<String> names = new TreeSet<>();
    List<String> tables = firstColumn("SHOW TABLES");
    names.addAll(tables);
    names.addAll(firstColumn("SHOW DATABASES"));
    names.addAll(firstColumn("SHOW FUNCTIONS"));
    for (String word : line.words()) {
      if (tables.contains(word.toLowerCase(Locale.ROOT))) {
        names.addAll(firstColumn("SHOW COLUMNS IN " + Identifier.quote(word)));
      }
    }
    boolean lowerCase = line.word().equals(line.word().toLowerCase(Locale.ROOT));
    for (String keyword : Scripts.keywords()) {
      names.add(lowerCase ? keyword.toLowerCase(Locale.ROOT) : keyword);
    }
    names.forEach(name -> candidates.add(new Candidate(name)));
  }

  private List<String> firstColumn(String statement) {
    try {
      return session.lines(statement).stream().map(String::strip).toList();
    } catch (SkepException | RemoteFailure _) {
      // The statement that the user goes on to run will report what is wrong.
      return List.of();
    }
  }
}
