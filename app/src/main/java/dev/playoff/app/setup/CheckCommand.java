package dev.playoff.app.setup;

import dev.playoff.agentrunner.build.Preflight;
import dev.playoff.app.node.StoreOptions;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.table.TextTable;
import dev.playoff.judge.scripted.ScriptLint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code playoff check}: tries every part, and lists all problems at once. */
@Command(name = "check", description = "Finds, in seconds, what would break a campaign hours in.")
@SuppressWarnings("NullAway.Init")
public final class CheckCommand implements Callable<Integer> {
  @Mixin private Console console = new Console();

  @Parameters(paramLabel = "CAMPAIGN", description = "Its file or, once started, its name.")
  private String name;

  @Mixin private StoreOptions store = new StoreOptions();

  private int exitCode;

  @FunctionalInterface
  private interface Part {
    String found() throws IOException, InterruptedException;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Campaign campaign = store.fileOrStarted(name, CampaignFile::read);
    Path data = store.folder().root();
    Preflight preflight = new Preflight(campaign, data);
    Rehearsal rehearsal = new Rehearsal(campaign);
    show("file", rehearsal::schedule);
    for (Contest contest : campaign.contests()) {
      for (Round round : contest.rounds()) {
        showScript(contest.id() + " " + round.id() + ": ", round.checks());
      }
    }
    for (Server server : campaign.servers()) {
      if (!server.equals(Server.IMPORTED)) {
        show("server", () -> preflight.server(server) + " at " + server.url());
      }
    }
    show(
        "sandbox",
        () -> {
          preflight.sandbox();
          return rehearsal.agent();
        });
    show("browser", rehearsal::browser);
    show("judge", () -> rehearsal.judge(data));
    show("disk", () -> rehearsal.disk(data));
    return exitCode;
  }

  private void showScript(String round, List<ScriptedCheck> checks) throws InterruptedException {
    List<String> problems = ScriptLint.problems(checks);
    for (String problem : problems) {
      show(
          "checks",
          () -> {
            throw new BadInput(round + problem);
          });
    }
    if (problems.isEmpty() && !checks.isEmpty()) {
      show("checks", () -> round + checks.size() + " scripted");
    }
  }

  private void show(String part, Part trial) throws InterruptedException {
    String line;
    try {
      line = "ok       %-8s %s".formatted(part, trial.found());
    } catch (BadInput | OurFailure | IOException e) {
      exitCode = Math.max(exitCode, e instanceof BadInput ? 2 : 1);
      line = "PROBLEM  %-8s %s".formatted(part, e.getMessage());
    }
    console.println(TextTable.harmless(line));
  }
}
