package dev.playoff.app.export;

import static java.util.Objects.requireNonNull;

import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.core.table.TextTable;
import dev.playoff.scoreboard.export.Export;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Publishes a campaign. */
@Command(
    name = "export",
    description =
        "Writes a campaign as a static site with playable games, and as Markdown, CSV and JSON.")
public final class ExportCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;
  @Mixin private StoreOptions options = new StoreOptions();

  @Parameters(
      arity = "0..1",
      paramLabel = "CAMPAIGN",
      description = "Its name or its file. Default: the only one.")
  private @Nullable String campaign;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "Where the site goes. An earlier export there is replaced.")
  private @Nullable Path out;

  @Option(
      names = "--allow",
      paramLabel = "TEXT",
      description =
          "A match that is no leak, such as a home path that a model made up. Can repeat.")
  private List<String> allowed = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    CommandLine line = requireNonNull(spec).commandLine();
    Path folder = requireNonNull(out);
    try (Store store = options.open()) {
      Export.Written written =
          new Export(
                  store.bucket(),
                  options.readersPulse(),
                  store.campaign(campaign),
                  System.getenv(),
                  allowed)
              .into(folder);
      if (!written.sealed().isEmpty()) {
        line.getErr()
            .println(
                "Left out, until their reviews are closed: "
                    + String.join(", ", written.sealed())
                    + ".");
      }
      for (String path : written.withheld()) {
        line.getErr()
            .println("Left out, as its kind is not known to be safe: " + TextTable.harmless(path));
      }
      line.getOut()
          .println(
              "Wrote " + written.files() + " files. Open " + folder.resolve("index.html") + ".");
      return 0;
    }
  }
}
