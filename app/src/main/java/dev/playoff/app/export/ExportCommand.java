package dev.playoff.app.export;

import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.terminal.Console;
import dev.playoff.scoreboard.export.Export;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff export}. */
@Command(
    name = "export",
    description =
        "Writes a campaign as a static site with playable games, and as Markdown, CSV and JSON.")
@SuppressWarnings("NullAway.Init")
public final class ExportCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();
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
  private Path folder;

  @Option(
      names = "--allow",
      paramLabel = "TEXT",
      description =
          "A match that is no leak, such as a home path that a model made up. Can repeat.")
  private List<String> allowed = new ArrayList<>();

  @Override
  public Integer call() throws IOException {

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
        console.tell(
            "Left out, until their reviews are closed: "
                + String.join(", ", written.sealed())
                + ".");
      }
      for (String path : written.withheld()) {
        console.tell("Left out, as its kind is not known to be safe: " + path);
      }
      console.println(
          "Wrote " + written.files() + " files. Open " + folder.resolve("index.html") + ".");
      return 0;
    }
  }
}
