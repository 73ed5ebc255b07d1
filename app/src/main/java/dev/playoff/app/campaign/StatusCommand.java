package dev.playoff.app.campaign;

import dev.playoff.app.node.DataFolder;
import dev.playoff.app.node.Store;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.progress.JobWords;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.plan.State;
import dev.playoff.core.plan.TimeLeft;
import dev.playoff.core.result.Job;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code playoff status}. */
@Command(name = "status", description = "Shows where a campaign stands.")
public final class StatusCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CAMPAIGN",
      arity = "0..1",
      description = "Its file or name. Default: the one that is running, or the only one.")
  private @Nullable String campaign;

  @Mixin private Outcome outcome = new Outcome();
  @Mixin private StoreOptions options = new StoreOptions();

  @Override
  public Integer call() throws IOException {
    DataFolder data = options.folder();
    List<DataFolder.Resident> residents = data.residents();
    try (Store store = options.open()) {
      Campaign found =
          store.campaign(
              campaign == null && residents.size() == 1 ? residents.get(0).campaign() : campaign);
      Plan plan = Plan.read(store.bucket(), found, options.readersPulse());
      List<Job> running =
          plan.jobs().stream().filter(job -> plan.state(job) == State.RUNNING).toList();
      boolean attended =
          !running.isEmpty()
              || residents.stream().anyMatch(resident -> resident.worksOn(found.name()));
      outcome.print(store.bucket(), plan, attended);
      if (!outcome.json()) {
        Console console = outcome.console();
        console.println("");
        if (!plan.finished()) {
          running.forEach(job -> console.println(JobWords.line(store.bucket(), plan, job)));
          String tally = JobWords.tally(plan, new TimeLeft(store.bucket()));
          console.println(
              attended
                  ? "Running: " + tally + "."
                  : "Stopped at " + tally + ". " + CampaignRun.resume(found));
        }
        console.tell(
            residents.stream()
                .flatMap(resident -> data.scoreboard(resident).stream())
                .findFirst()
                .map(address -> "Scoreboard: " + address)
                .orElse("'playoff serve --roles scoreboard' shows the pages."));
      }
    }
    return 0;
  }
}
