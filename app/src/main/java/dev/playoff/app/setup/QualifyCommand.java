package dev.playoff.app.setup;

import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.qualification.Finding;
import dev.playoff.agentrunner.qualification.Qualification;
import dev.playoff.agentrunner.qualification.QualificationFile;
import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.document.Json;
import dev.playoff.core.table.TextTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff qualify}. */
@Command(name = "qualify", description = "Holds each model to pass-or-fail requirements.")
@SuppressWarnings("NullAway.Init")
public final class QualifyCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();

  @Parameters(
      paramLabel = "FILE",
      description = "A server, models and requirements; or a campaign, for the bundled ones.")
  private String file;

  @Option(names = "--json", description = "Prints one line of JSON a finding, as each is known.")
  private boolean json;

  @Mixin private StoreOptions store = new StoreOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Finding> findings = new ArrayList<>();

    Qualification qualification =
        Store.isFile(file)
            ? QualificationFile.read(Path.of(file))
            : QualificationFile.of(store.fileOrStarted(file, CampaignFile::read));
    qualification.run(
        AgentSettings.ofThisMachine(),
        store.folder().root(),
        finding -> {
          findings.add(finding);
          if (json) {
            console.println(Json.write(finding));
          } else {
            console.tell(finding.model() + ": " + finding.requirement() + ": " + finding.status());
          }
        });
    if (!json) {
      console.print(table(findings));
    }
    return findings.stream().anyMatch(finding -> finding.status() == Finding.Status.ERROR) ? 1 : 0;
  }

  private static String table(List<Finding> findings) {
    TextTable table =
        new TextTable(List.of("model", "requirement", "verdict", ">passed", "measured"));
    for (Finding finding : findings) {
      table.add(
          List.of(
              finding.model(),
              finding.requirement(),
              finding.status() + (finding.flips() ? ", flips" : ""),
              finding.passed() + "/" + finding.repeats(),
              String.join("; ", new LinkedHashSet<>(finding.measured()))));
    }
    return table.render();
  }
}
