package dev.skep.cli.command;

import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.format.records.RcFileCat;
import dev.skep.format.records.RcFileCat.Report;
import dev.skep.session.Environment;
import dev.skep.storage.commit.Warehouse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code skep --service rcfilecat}. */
@Command(description = "Prints the rows of an RCFile.")
final class RcFileCatCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A path as dfs takes it.")
  String file = "";

  @Option(names = "--start", paramLabel = "OFFSET", description = "Start at this byte.")
  long start;

  @Option(names = "--length", paramLabel = "BYTES", description = "Read only so many bytes.")
  long length = -1;

  @Option(names = "--column-sizes", description = "Print the size of each column instead.")
  boolean columnSizes;

  @Option(names = "--column-sizes-pretty", description = "The same, for people to read.")
  boolean prettyColumnSizes;

  @Option(names = "--file-sizes", description = "Print the size and number of rows instead.")
  boolean fileSizes;

  @Option(names = "--verbose", description = "Accepted and ignored.")
  boolean verbose;

  RcFileCatCommand(Environment environment, Streams streams) {
    super(environment, streams);
  }

  @Override
  public Integer call() throws IOException {
    Settings settings = new Settings(SiteFiles.settings(environment));
    try (Warehouse warehouse =
        Warehouse.open(environment.site(), () -> settings, Notices.IGNORED)) {
      OutputStream out = new BufferedOutputStream(streams.out());
      RcFileCat.run(
          warehouse.files(), warehouse.paths().resolve(file), start, length, report(), out);
      out.flush();
    }
    return 0;
  }

  private Report report() {
    if (prettyColumnSizes) {
      return Report.COLUMN_SIZES_PRETTY;
    }
    if (columnSizes) {
      return Report.COLUMN_SIZES;
    }
    return fileSizes ? Report.FILE_SIZES : Report.ROWS;
  }
}
