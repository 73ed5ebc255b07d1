package dev.playoff.app.campaign;

import dev.playoff.app.node.DataFolder;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.CampaignFile;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code playoff stop}. */
@Command(
    name = "stop",
    description = "Lets the build in hand finish, and then ends the process that runs it.")
public final class StopCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CAMPAIGN",
      arity = "0..1",
      description = "Its file or name. Default: whatever is running.")
  private @Nullable String campaign;

  @Mixin private StoreOptions options = new StoreOptions();
  @Mixin private Console console = new Console();

  @Override
  public Integer call() throws IOException {
    String name =
        campaign == null
            ? null
            : options.fileOrStarted(campaign, CampaignFile::readForImport).name();
    DataFolder data = options.folder();
    List<DataFolder.Resident> running =
        data.residents().stream()
            .filter(resident -> name == null || resident.worksOn(name))
            .toList();

    for (DataFolder.Resident resident : running) {
      data.askToStop(resident);
      console.println("Process " + resident.pid() + " stops after the build in hand.");
    }
    if (running.isEmpty()) {
      console.println("Nothing to stop in " + data.root() + ".");
    }

    return 0;
  }
}
