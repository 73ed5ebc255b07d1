package dev.playoff.scoreboard.standings;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.PASS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Snapshot;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.Metrics;
import dev.playoff.core.result.MetricsResult;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.changes.Changes;
import dev.playoff.scoreboard.score.Game;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StandingsTest {
  @RegisterExtension static final Store STORE = new Store();
  private static final Contest SHOOTER = Contests.load("shooter", Path.of("."), "en");

  private final Results results = new Results(STORE.bucket());
  private final StandingsReader reader = new StandingsReader(STORE.bucket());
  private final Decisions decisions = new Decisions(STORE.bucket());

  @Test
  void campaignWithNoJudgeStillRanksUsefully() {
    Campaign campaign =
        campaign("no-judge", 1, "empty", "dead", "broken", "좋은모델", "unclear", "crashed", "later");
    build(entry(campaign, "v1", "empty"), 5, List.of());
    played(entry(campaign, "v1", "dead"), 30, Game.dead());
    played(entry(campaign, "v1", "broken"), 60, Game.flawless().partly("desktop.keys", 2, 3));
    played(
        entry(campaign, "v1", "좋은모델"),
        90,
        Game.flawless().untried("shooter.boss", "shooter.items"));
    played(entry(campaign, "v1", "unclear"), 10, Game.flawless().with(BLOCKED, "shooter.kills"));
    fail(new Job(entry(campaign, "v1", "crashed"), Step.BUILD), "The server\u001b is down.");

    Standings standings = read(campaign);
    assertThat(StandingsText.of(standings))
        .isEqualTo(
            """
            Campaign no-judge, not finished.
            The contestants are scripted, not real models.

            shooter v1
            rank  model     total   open   share  playable  build     time
               1  좋은모델  306.7  693.3  100.0%  yes       finished  1:30
               2  broken      330    665   98.5%  yes       finished  1:00  fails desktop.keys
               3  dead         90    510   18.4%  no        finished  0:30  dead; fails desktop.starts
               4  empty         0      0    0.0%  no        finished  0:05  no files
               -  unclear   328.8  671.2       -  unknown   finished  0:10
               -  crashed       -      -       -  unknown   error        -  build: The server  is down.
               -  later         -      -       -  unknown   pending      -

            shooter v1, practical: the playable entries, by build time
            rank  model     time  total
               1  broken    1:00    330
               2  좋은모델  1:30  306.7

            Open points wait for a judge or a person. Until they are settled, ranks are provisional
            and go by the share of its settled points that an entry earned.
            With one run a model, small gaps are noise.
            """);
    JsonNode entries =
        Json.read(Json.write(StandingsJson.of(standings)).getBytes(UTF_8), JsonNode.class)
            .get("entries");
    assertThat(entries)
        .extracting(
            entry ->
                "%s %s %s %s"
                    .formatted(
                        entry.get("build").asText(),
                        entry.get("total"),
                        entry.get("open"),
                        entry.get("rank")))
        .containsExactly(
            "finished 306.7 693.3 1",
            "finished 330 665 2",
            "finished 90 510 3",
            "finished 0 0 4",
            "finished 328.8 671.2 null",
            "error null null null",
            "pending 0 1000 null");
    assertThat(entries.at("/0/metrics/requests").asInt()).isEqualTo(7);
  }

  @Test
  void laterRoundsShowTouchFlowAndRegressions() {
    Campaign campaign = campaign("arcade", 3, "steady", "slips", "unclear");
    for (String model : List.of("steady", "slips", "unclear")) {
      played(entry(campaign, "v1", model), 5, Game.flawless());
      played(entry(campaign, "v2", model), 5, Game.flawless().untried("arcade.timeout"));
    }
    played(entry(campaign, "v3", "steady"), 5, Game.flawless());
    played(
        entry(campaign, "v3", "slips"),
        5,
        Game.flawless().with(FAIL, "mobile.moves", "arcade.timeout"));
    played(entry(campaign, "v3", "unclear"), 5, Game.flawless().with(BLOCKED, "arcade.continue"));

    assertThat(StandingsText.of(read(campaign)).replaceAll(" +", " "))
        .contains("playable by touch full flow")
        .containsPattern("steady .* yes yes yes finished")
        .containsPattern("unclear .* yes yes unknown finished")
        .containsPattern(
            "slips .* yes no no finished 0:05 regressed in mobile.moves; fails arcade.timeout");
  }

  @Test
  void errorInAnyStepIsNoScoreAndHoldsUpTheContestMean() {
    Campaign campaign = campaign("errors", 2, "browser", "server", "fine");
    build(entry(campaign, "v1", "browser"), 5, List.of(new Snapshot.KeptFile("index.html", 1)));
    fail(new Job(entry(campaign, "v1", "browser"), Step.METRICS), "The disk is full.");
    played(entry(campaign, "v2", "browser"), 5, Game.flawless());
    fail(new Job(entry(campaign, "v1", "server"), Step.BUILD), "The server is down.");
    played(entry(campaign, "v1", "fine"), 5, Game.flawless());
    played(entry(campaign, "v2", "fine"), 5, Game.flawless().with(FAIL, "desktop.mouse"));

    Standings standings = read(campaign);
    assertThat(standings.finished()).isTrue();
    assertThat(standing(campaign, "v1", "browser").score()).isNull();
    assertThat(standing(campaign, "v2", "server").results().failure().cause())
        .contains("earlier round");
    assertThat(standing(campaign, "v2", "fine").regressions()).containsExactly("desktop.mouse");
    assertThat(standings.overall().get(0).places())
        .extracting(place -> place.model() + " " + place.rank())
        .containsExactly("fine 1", "browser null", "server null");
  }

  @Test
  void decisionsCountAtOnceAndAllStayOnRecord() {
    Campaign campaign = campaign("decided", 1, "a");
    played(entry(campaign, "v1", "a"), 5, Game.flawless().with(FAIL, "desktop.keys"));
    Standing seen = standing(campaign, "v1", "a");
    decisions.overrule(seen, "desktop.keys", PASS, "organiser", "They work on my machine.");
    decisions.review(seen, new Review("state", "first", true, 0, "Globals.", List.of()), "one");
    decisions.review(
        seen, new Review("state", "first", true, 0.5, "Fewer than I thought.", List.of()), "one");
    decisions.review(seen, new Review("state", "second", true, 1, "One object.", List.of()), "two");
    decisions.setPoints(seen, "speed", 12, "organiser", "Too slow.");
    Standing decided = standing(campaign, "v1", "a");
    assertThat(decided.score().total().minus(seen.score().total())).hasToString("57");
    assertThat(StandingsText.of(read(campaign)))
        .contains(
            "organiser adjusted desktop.keys of shooter/v1/a/1, which was FAIL: They work on my machine.");

    decisions.withdraw(decided, "desktop.keys", "organiser", "Wrong game.");
    Standing after = standing(campaign, "v1", "a");
    assertThat(after.score().total().minus(seen.score().total())).hasToString("42");
    assertThat(after.results().decisions()).hasSize(6);
  }

  @Test
  void changesNameThePhotoCriterionThatMovedATotal() {
    Campaign campaign = campaign("photographed", 1, "a");
    played(entry(campaign, "v1", "a"), 5, Game.flawless());
    Standings before = read(campaign);
    EntryResults old = standing(campaign, "v1", "a").results();
    Job job = new Job(entry(campaign, "v1", "b"), Step.JUDGING);
    results.store(
        job,
        1,
        new JudgingResult(
            Game.flawless().photo("figures", PASS, false).evidence().photoVerdicts(), List.of()));
    EntryResults rejudged =
        new EntryResults(
            old.build(),
            old.metrics(),
            old.playtest(),
            results.get(job, JudgingResult.class),
            List.of(),
            null);
    Standings after = Standings.of(campaign, true, id -> rejudged, List.of());
    assertThat(Changes.between(before, after).entries().get(0).changes())
        .containsExactly(
            new Changes.Change("total", "335", "340"),
            new Changes.Change("open", "665", "660"),
            new Changes.Change("photo of figures", "-", "PASS"));
  }

  @Test
  void decisionsMadeAtTheSameTimeAreAllKept() {
    Campaign campaign = campaign("racing", 1, "a");
    played(entry(campaign, "v1", "a"), 5, Game.flawless());
    Standing seen = standing(campaign, "v1", "a");
    IntStream.range(0, 6)
        .mapToObj(person -> new Review("state", "reviewer " + person, true, 1, "Tidy.", List.of()))
        .map(
            review ->
                CompletableFuture.runAsync(
                    () -> decisions.review(seen, review, "one"), task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(standing(campaign, "v1", "a").results().decisions()).hasSize(6);
  }

  @Test
  void gameIsPlayableByTouchOnlyIfTouchAlsoRestartsIt() {
    Campaign campaign = campaign("touch", 1, "stuck", "both", "unseen", "endless");
    played(entry(campaign, "v1", "stuck"), 5, Game.flawless().with(FAIL, "mobile.restart"));
    played(
        entry(campaign, "v1", "both"),
        5,
        Game.flawless().hiddenBy("desktop.restart", "mobile.restart"));
    played(entry(campaign, "v1", "unseen"), 5, Game.flawless().with(BLOCKED, "mobile.restart"));
    played(
        entry(campaign, "v1", "endless"),
        5,
        Game.flawless().hiddenBy("desktop.game-over", "mobile.restart"));

    assertThat(read(campaign).places())
        .extracting(place -> place.entry().model() + " " + place.entry().byTouch().word())
        .containsExactlyInAnyOrder("stuck no", "both no", "unseen unknown", "endless yes");
  }

  @Test
  void decisionThatMakesNoSenseIsRefused() {
    Campaign campaign = campaign("refused", 1, "a", "later");
    played(entry(campaign, "v1", "a"), 5, Game.flawless());
    Standing seen = standing(campaign, "v1", "a");
    assertThatThrownBy(() -> decisions.setPoints(seen, "boss", 21, "me", "Why not."))
        .hasMessageContaining("0 to 20");
    assertThatThrownBy(() -> decisions.setPoints(seen, "boss", Double.NaN, "me", "Why not."))
        .isInstanceOf(BadInput.class);
    assertThatThrownBy(() -> decisions.setPoints(seen, "boss", 20, "me", " "))
        .hasMessageContaining("reason");
    assertThatThrownBy(() -> decisions.overrule(seen, "desktop.key", FAIL, "me", "Dead."))
        .hasMessageContaining("'desktop.keys'?");
    assertThatThrownBy(
            () -> decisions.setPoints(standing(campaign, "v1", "later"), "boss", 1, "me", "Soon."))
        .hasMessageContaining("not built");
    assertThatThrownBy(
            () ->
                decisions.together(
                    List.of(
                        first -> first.overrule(seen, "desktop.keys", FAIL, "me", "Dead."),
                        second -> second.overrule(seen, "scripted.none", FAIL, "me", "Dead."))))
        .hasMessageContaining("is no check");
    assertThat(standing(campaign, "v1", "a").results().decisions()).isEmpty();
  }

  private static Campaign campaign(String name, int rounds, String... models) {
    return Campaign.named(name)
        .models(URI.create("http://localhost:8080"), models)
        .contest(new Contest("shooter", Genre.SHOOTER, SHOOTER.rounds().subList(0, rounds)))
        .scripted()
        .build();
  }

  private static EntryId entry(Campaign campaign, String round, String model) {
    return new EntryId(campaign.name(), "shooter", round, model, 1);
  }

  private Standings read(Campaign campaign) {
    return reader.read(Plan.read(STORE.bucket(), campaign, Pulse.SHARED));
  }

  private Standing standing(Campaign campaign, String round, String model) {
    return read(campaign).find(entry(campaign, round, model)).orElseThrow().entry();
  }

  private void build(EntryId entry, int seconds, List<Snapshot.KeptFile> files) {
    results.store(
        new Job(entry, Step.BUILD),
        1,
        new BuildResult(
            BuildResult.Ending.FINISHED,
            "Done.",
            Duration.ofSeconds(seconds),
            new Snapshot(files, List.of()),
            null,
            null,
            Map.of()));
  }

  private void played(EntryId entry, int seconds, Game game) {
    build(entry, seconds, List.of(new Snapshot.KeptFile("index.html", 1)));
    Metrics metrics = Json.read("{\"requests\": 7}".getBytes(UTF_8), Metrics.class);
    Map<Boolean, List<Check>> ofFiles =
        game.evidence().checks().stream()
            .collect(Collectors.partitioningBy(check -> check.id().startsWith("files.")));
    results.store(
        new Job(entry, Step.METRICS), 1, new MetricsResult(metrics, List.of(), ofFiles.get(true)));
    results.store(
        new Job(entry, Step.PLAYTEST),
        1,
        new PlaytestResult(Genre.SHOOTER, ofFiles.get(false), List.of(), null, 1));
    results.store(new Job(entry, Step.JUDGING), 1, new JudgingResult(List.of(), List.of()));
  }

  private static void fail(Job job, String cause) {
    for (int attempt = 1; attempt <= 3; attempt++) {
      for (Mark mark : List.of(Mark.RUNNING, Mark.FAILED)) {
        STORE.bucket().write(mark.key(job, attempt), new Note(cause, Instant.now(), null));
      }
    }
  }
}
