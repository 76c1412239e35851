package dev.skep.cli.command;

import com.google.common.io.MoreFiles;
import com.google.common.xml.XmlEscapers;
import dev.skep.cli.command.TestCommand.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the outcomes of tests in the XML that CI servers read. */
final class JunitReport {
  private JunitReport() {}

  static void write(List<Outcome> outcomes, Path file) throws IOException {
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.append(
        "<testsuite name=\"skep\" tests=\"%s\" failures=\"%s\">\n"
            .formatted(outcomes.size(), outcomes.stream().filter(Outcome::failed).count()));
    for (Outcome outcome : outcomes) {
      xml.append(
          "  <testcase classname=\"skep\" name=\"%s\" time=\"%s\">\n"
              .formatted(
                  XmlEscapers.xmlAttributeEscaper().escape(outcome.name()),
                  outcome.elapsed().toMillis() / 1000.0));
      if (outcome.failed()) {
        String problems =
            XmlEscapers.xmlContentEscaper().escape(String.join("\n", outcome.problems()));
        xml.append("    <failure>").append(problems).append("</failure>\n");
      }
      xml.append("  </testcase>\n");
    }
    MoreFiles.createParentDirectories(file);
    Files.writeString(file, xml.append("</testsuite>\n"));
  }
}
