package dev.playoff.scoreboard.standings;

import com.sun.management.OperatingSystemMXBean;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignBuilder;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Result;
import dev.playoff.core.result.Step;
import dev.playoff.core.result.Stored;
import dev.playoff.core.verdict.Check;
import dev.playoff.scoreboard.score.Evidence;
import dev.playoff.scoreboard.score.Game;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Scores and ranks a campaign of all nine rounds, whose results are in memory. Its argument is the
 * number of entries.
 */
public final class ScoringBenchmark {
  private static final int ENTRIES_A_MODEL = 9 * 3;

  private ScoringBenchmark() {}

  public static void main(String[] arguments) {
    int wanted = arguments.length == 0 ? 10_000 : Integer.parseInt(arguments[0]);
    CampaignBuilder builder = Campaign.named("benchmark").repeats(3);
    List.of("shooter", "blocks", "defense")
        .forEach(name -> builder.contest(Contests.load(name, Path.of("."), "en")));
    for (int model = 0; model * ENTRIES_A_MODEL < wanted; model++) {
      builder.model(
          Server.IMPORTED, new Model("m" + model, "m" + model, Server.IMPORTED.name(), null));
    }
    Campaign campaign = builder.build();
    Random random = new Random(1);
    Map<EntryId, EntryResults> results = new HashMap<>();
    campaign.entries().forEach(entry -> results.put(entry, results(campaign, entry, random)));
    System.gc();

    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    for (int pass = 1; pass <= 5; pass++) {
      long cpu = system.getProcessCpuTime();
      long wall = System.nanoTime();
      Standings standings = Standings.of(campaign, true, results::get, List.of());
      System.out.printf(
          "pass %d: %d entries in %d ms (%d ms of CPU, all threads)%n",
          pass,
          standings.places().size(),
          (System.nanoTime() - wall) / 1_000_000,
          (system.getProcessCpuTime() - cpu) / 1_000_000);
    }
  }

  private static EntryResults results(Campaign campaign, EntryId entry, Random random) {
    Evidence evidence = Game.random(campaign.round(entry).rubric(), random).evidence();
    List<String> run = new ArrayList<>(List.of("files", campaign.contest(entry).genre().word()));
    campaign.round(entry).suites().forEach(suite -> run.add(suite.word()));
    List<Check> checks =
        evidence.checks().stream()
            .filter(check -> run.contains(check.id().split("\\.")[0]))
            .toList();
    Snapshot snapshot = new Snapshot(List.of(new Snapshot.KeptFile("index.html", 1)), List.of());
    Duration time = Duration.ofSeconds(random.nextInt(3600));
    return new EntryResults(
        stored(
            entry,
            Step.BUILD,
            new BuildResult(BuildResult.Ending.FINISHED, "", time, snapshot, null, null, Map.of())),
        null,
        stored(
            entry,
            Step.PLAYTEST,
            new PlaytestResult(campaign.contest(entry).genre(), checks, List.of(), null, 1)),
        stored(
            entry, Step.JUDGING, new JudgingResult(evidence.photoVerdicts(), evidence.reviews())),
        List.of(),
        null);
  }

  private static <R extends Result> Stored<R> stored(EntryId entry, Step step, R result) {
    return new Stored<>(Stored.FORMAT, new Job(entry, step), 1, Instant.EPOCH, result);
  }
}
