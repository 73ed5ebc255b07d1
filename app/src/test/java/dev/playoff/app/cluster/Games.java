package dev.playoff.app.cluster;

import static org.awaitility.Awaitility.await;

import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.document.Resource;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.Attempt;
import dev.playoff.logaggregator.MetricsWork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A campaign of copies of a small game, all built and measured, whose playtests are due. */
final class Games {
  private final Hub hub;
  private final Campaign campaign;

  Games(Hub hub, String name, int count) throws IOException, InterruptedException {
    this.hub = hub;
    campaign =
        Campaign.named(name)
            .model(Server.IMPORTED, new Model("m", "m", Server.IMPORTED.name(), null))
            .contest(Contestants.contest(List.of("v1")))
            .repeats(count)
            .build();
    for (EntryId entry : campaign.entries()) {
      Path game = Files.createTempDirectory(hub.folder, "game");
      Files.writeString(game.resolve("index.html"), Resource.text(Games.class, "game.html"));
      Attempt build = attempt(entry, Step.BUILD);
      Path archive = build.folder().resolve(Snapshot.ARCHIVE);
      Snapshot snapshot = Snapshot.pack(game, archive);
      hub.bucket.upload(build.file(Snapshot.ARCHIVE), archive);
      build.store(
          new BuildResult(BuildResult.Ending.IMPORTED, "", null, snapshot, null, null, Map.of()));
      Attempt metrics = attempt(entry, Step.METRICS);
      metrics.store(new MetricsWork().run(metrics));
    }
    new Campaigns(hub.bucket).save(campaign);
  }

  List<Job> playtests() {
    return campaign.entries().stream().map(entry -> new Job(entry, Step.PLAYTEST)).toList();
  }

  Optional<Instant> began(Job job, int attempt) {
    return hub.bucket.read(Mark.RUNNING.key(job, attempt), Note.class).map(Note::attemptStarted);
  }

  /**
   * Waits for the playtests, and returns the time from the first one's start to the last result.
   */
  Duration play() {
    await()
        .atMost(Service.PATIENCE.multipliedBy(playtests().size()))
        .pollInterval(Duration.ofSeconds(2))
        .until(
            () -> hub.plan(campaign),
            plan -> playtests().stream().allMatch(job -> plan.state(job).ended()));
    Results results = new Results(hub.bucket);
    return Duration.between(
        Collections.min(playtests().stream().map(job -> began(job, 1).orElseThrow()).toList()),
        Collections.max(
            playtests().stream()
                .map(job -> results.get(job, PlaytestResult.class).finished())
                .toList()));
  }

  private Attempt attempt(EntryId entry, Step step) throws IOException {
    return new Attempt(
        hub.bucket,
        campaign,
        new Job(entry, step),
        1,
        Files.createTempDirectory(hub.folder, "attempt"));
  }
}
