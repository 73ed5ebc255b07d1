package dev.playoff.app.campaign;

import static java.util.Objects.requireNonNull;

import dev.playoff.app.node.DataFolder;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.core.campaign.CampaignFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code playoff stop}. */
@Command(
    name = "stop",
    description = "Stops the processes of a data folder after the build in hand.")
public final class StopCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CAMPAIGN",
      arity = "0..1",
      description = "Its file or name. Default: whatever is running.")
  private @Nullable String campaign;

  @Mixin private StoreOptions options = new StoreOptions();
  @Spec private @Nullable CommandSpec command;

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
    PrintWriter out = requireNonNull(command).commandLine().getOut();
    for (DataFolder.Resident resident : running) {
      data.askToStop(resident);
      out.println("Process " + resident.pid() + " stops after the build in hand.");
    }
    if (running.isEmpty()) {
      out.println("Nothing to stop in " + data.root() + ".");
    }
    out.flush();
    return 0;
  }
}
