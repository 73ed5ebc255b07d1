package dev.playoff.judge.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.lease.Lease;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.JudgingResult;
import dev.playoff.core.result.PhotoVerdict;
import dev.playoff.core.result.Step;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.Asked;
import dev.playoff.judge.Judges;
import dev.playoff.judge.Photos;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.Request;
import dev.playoff.scripted.Script;
import dev.playoff.scripted.ScriptedServer;
import java.awt.Color;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class JudgeWorkTest extends InABucket {
  private static final String CLEAN = "const PLAYER_SPEED = 240;\n";
  private static final Script REVIEWER =
      request ->
          Answer.say(
              """
              {"items": [{"id": "R1", "findings": [{"quote": "PLAYER_SPEED = 240", "points": 20}]}]}""");
  static final Script JUDGE = Judges.except("review", REVIEWER);

  @Test
  void aScriptedCheckThatWasLeftOpenIsJudgedByItsOwnCriterion() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      Campaign plain = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      Round first = plain.contests().get(0).rounds().get(0);
      ScriptedCheck written =
          new ScriptedCheck(
              "lawn", null, List.of(), List.of(), List.of(), List.of(), "A lawn is shown.");
      Round round =
          new Round(
              "v1",
              first.prompt(),
              first.timeLimit(),
              first.suites(),
              first.rubric(),
              List.of(written));
      Campaign campaign =
          plain.toBuilder()
              .contests(List.of(new Contest("shooter", Genre.SHOOTER, List.of(round))))
              .build();
      store(
          campaign,
          "v1",
          Map.of("game.js", CLEAN),
          check("scripted.lawn", Verdict.BLOCKED, "green.png"));

      assertThat(run(campaign, "v1").verdicts())
          .extracting(one -> one.subject() + " " + one.verdict())
          .contains("scripted.lawn PASS");
    }
  }

  @Test
  void withNoJudgeNothingIsRead() throws Exception {
    Campaign campaign = campaign(URI.create("http://localhost"), null);
    assertThat(run(campaign, "v1")).isEqualTo(new JudgingResult(List.of(), List.of()));
  }

  @Test
  void onlyWhatThePlaytestLeftOpenIsJudgedAndOurGapsStayBlocked() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(
          campaign,
          "v1",
          Map.of("game.js", CLEAN),
          check("shooter.boss", Verdict.BLOCKED, "green.png"),
          check("shooter.shield", Verdict.BLOCKED, "blue.png"),
          check("shooter.kills", Verdict.BLOCKED, "red.png"),
          check("shooter.rows", Verdict.FAIL, "green.png"),
          check("desktop.unobstructed", Verdict.BLOCKED, "green.png"),
          check("desktop.restart", Verdict.BLOCKED, "red-after.png"),
          check("desktop.sound", Verdict.BLOCKED, "green.png"));
      JudgingResult result = run(campaign, "v1");
      assertThat(result.verdicts())
          .extracting(one -> one.subject() + " " + one.verdict() + one.gates())
          .containsExactly(
              "shooter.boss PASS[]",
              "shooter.shield BLOCKED[]",
              "shooter.kills BLOCKED[G5]",
              "figures FAIL[]");
      assertThat(result.reviews())
          .singleElement()
          .satisfies(review -> assertThat(review.blind()).isTrue());
      Asked review = reviews(server).get(0);
      assertThat(review.text())
          .contains("shooter.rows: ", "figures: ", "Does the player see at once");
      assertThat(review.urlsOfPictures()).hasSize(1);
      assertThat(Json.read(Json.write(result).getBytes(UTF_8), JudgingResult.class))
          .isEqualTo(result);

      int requests = server.requests().size();
      assertThat(run(campaign, "v1").reviews()).isEqualTo(result.reviews());
      assertThat(server.requests()).hasSize(requests);
    }
  }

  @Test
  void noRequestToAReviewerHoldsAContestantsNameOrAlias() throws Exception {
    Map<String, String> signed =
        Map.of(
            "game.js",
                CLEAN
                    + "// zorblax\nconst madeByZorblax = 'ACME/Wumpus_2_7B', rival = `QuUx`;\nclass WUMPUSGame {}",
            "index.html",
                "<title>Wumpus 2 shooter</title><script src='zorblax/wumpus-2-7b.js'></script>",
            "zorblax/wumpus-2-7b.js", "fillText('by Zorblax, a Qwen model');",
            "README.md", "# By acme/Wumpus-2-7B.gguf\nIn /work/zorblax/v1. 제작: zorblax가 만들었습니다.",
            "Zorblax.png", "\0zorblax");
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(
          campaign, "v1", Map.of("game.js", "// Zorblax was here first\n", "wumpus-old.js", "old"));
      store(
          campaign,
          "v2",
          signed,
          Check.of("desktop.loads", Verdict.FAIL, "zorblax/wumpus-2-7b.js threw"));
      JudgingResult result = run(campaign, "v2");
      assertThat(reviews(server))
          .isNotEmpty()
          .allSatisfy(
              asked -> {
                assertThat(asked.request().toString())
                    .doesNotContainPattern("(?i)zorblax|wumpus|acme|quux|qwen|7b");
                assertThat(asked.text()).contains("-// REDACTED was here first", "madeByREDACTED");
                assertThat(asked.urlsOfPictures()).isEmpty();
              });
      assertThat(result.notes()).anyMatch(note -> note.contains("no photos"));
    }
  }

  @Test
  void feelStaysOpenWhenThePhotosAreWithheld() throws Exception {
    assertThat(briefing("v1", CLEAN + "fillText('by Zorblax');"))
        .contains("Do the names of functions")
        .doesNotContain("Does the player see at once");
  }

  @Test
  void aSignedGameIsReviewedOnThePhotosOfItsRedactedCopy() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(campaign, "v1", Map.of("game.js", CLEAN + "fillText('by Zorblax');"));
      String files = new Job(entry(campaign, "v1"), Step.PLAYTEST).files(1);
      bucket.upload(files + "red.png", Photos.paint(folder, "red.png"));
      bucket.write(
          files + BlindPhotos.FILE,
          new BlindPhotos(List.of(new Photo("red.png", "play", Photo.Role.SHOWS, "")), Map.of()));
      run(campaign, "v1");
      Asked review = reviews(server).get(0);
      assertThat(review.text()).contains("Does the player see at once");
      assertThat(review.urlsOfPictures())
          .singleElement()
          .matches(url -> new Color(Asked.decode(url).getRGB(2, 2)).getRed() > 128);
    }
  }

  @Test
  void aRoundOnTheContestantsServerLoadsEachModelOnceAndThenNeedsNoLease() throws Exception {
    try (ScriptedServer server =
        new ScriptedServer(Map.of("eye", JUDGE, "second", JUDGE, "third", JUDGE))) {
      String yaml =
          "{url: '" + server.url() + "', model: eye, decider: second, reviewers: [second, third]}";
      Campaign campaign =
          campaign(
              server.url(), new YamlFile("judge", yaml.getBytes(UTF_8)).read(JudgeSettings.class));
      List<EntryId> round = campaign.entries().subList(0, 2);
      store(
          round.get(0),
          Map.of("game.js", CLEAN),
          check("shooter.boss", Verdict.BLOCKED, "green.png"));
      store(
          round.get(1),
          Map.of("game.js", CLEAN + "run();"),
          check("shooter.rows", Verdict.BLOCKED, "green.png"));
      assertThat(run(campaign, round.get(0)).reviews()).hasSize(2);
      try (Lease building =
          new Leases(bucket, Pulse.SHARED).acquire(campaign.servers().get(0), "a build")) {
        assertThat(run(campaign, round.get(1)).reviews()).hasSize(2);
      }
      assertThat(server.requests().stream().map(Request::model).collect(Collectors.joining(" ")))
          .matches("(eye )+(second ){4,}third( third)+");
    }
  }

  @Test
  void aPhotoFailureThatWouldMakeTheGameDeadIsNotCharged() throws Exception {
    assertThat(
            briefing(
                "v1",
                CLEAN,
                check("desktop.starts", Verdict.BLOCKED, "red-after.png"),
                check("shooter.kills", Verdict.BLOCKED, "red-after.png")))
        .contains("shooter.kills: ")
        .doesNotContain("desktop.starts: ");
  }

  @Test
  void anEntryImportedWithoutItsEarlierRoundIsReviewed() throws Exception {
    assertThat(briefing("v2", CLEAN)).contains(CLEAN).doesNotContain("(changes since");
  }

  private static String briefing(String round, String code, Check... checks) throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(campaign, round, Map.of("game.js", code), checks);
      run(campaign, round);
      return reviews(server).get(0).text();
    }
  }

  @Test
  void aJudgeThatCannotBeReachedOrReadIsOurFailure() throws Exception {
    for (Script broken :
        List.of(
            Judges.except("review", request -> Answer.say("Ten out of ten!")),
            Judges.except("read", request -> Answer.say("")),
            request -> Judges.refusal(503, "Loading"))) {
      try (ScriptedServer server = new ScriptedServer(Map.of("eye", broken))) {
        Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
        store(campaign, "v1", Map.of("game.js", CLEAN));
        assertThatThrownBy(() -> run(campaign, "v1"))
            .isInstanceOf(OurFailure.class)
            .hasMessageContaining("'eye'");
      }
    }
  }

  @Test
  void aJudgeThatReadsOnlyTextStillReviews() throws Exception {
    Script textOnly =
        request ->
            new Asked(request).urlsOfPictures().isEmpty()
                ? JUDGE.answer(request)
                : Judges.refusal(500, "image input is not supported");
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", textOnly))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(campaign, "v1", Map.of("game.js", CLEAN));
      JudgingResult result = run(campaign, "v1");
      assertThat(result.verdicts()).extracting(PhotoVerdict::verdict).containsOnly(Verdict.BLOCKED);
      assertThat(result.reviews()).hasSize(1);
      assertThat(result.notes()).anyMatch(note -> note.contains("takes no pictures"));
    }
  }

  @Test
  void theBudgetCoversTheWholeCampaign() throws Exception {
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      String yaml =
          "{url: '" + server.url() + "', model: eye, price: {input: 1000, output: 0}, budget: 0.1}";
      Campaign campaign =
          campaign(
              server.url(), new YamlFile("judge", yaml.getBytes(UTF_8)).read(JudgeSettings.class));
      store(campaign, "v1", Map.of("game.js", CLEAN));
      for (int attempt = 0; attempt < 2; attempt++) {
        assertThatThrownBy(() -> run(campaign, "v1"))
            .isInstanceOf(OurFailure.class)
            .hasMessageContaining("budget");
        assertThat(server.requests()).hasSize(1);
      }
    }
  }

  @Test
  void aJudgeOnAContestantsServerWaitsForItsLease() throws Exception {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try (ScriptedServer server = new ScriptedServer(Map.of("eye", JUDGE))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(campaign, "v1", Map.of("game.js", CLEAN));
      Lease building =
          new Leases(bucket, Pulse.SHARED).acquire(campaign.servers().get(0), "a build");
      Future<JudgingResult> judging = thread.submit(() -> run(campaign, "v1"));
      assertThatThrownBy(() -> judging.get(1, TimeUnit.SECONDS))
          .isInstanceOf(TimeoutException.class);
      assertThat(server.requests()).isEmpty();
      building.close();
      assertThat(judging.get(1, TimeUnit.MINUTES).reviews()).hasSize(1);
    } finally {
      thread.shutdownNow();
    }
  }

  @Test
  void anInterruptEndsAJudgingThatWaitsForItsReviewer() throws Exception {
    Thread worker = Thread.currentThread();
    Script stopping =
        request -> {
          worker.interrupt();
          Thread.sleep(60_000);
          return Answer.say("");
        };
    try (ScriptedServer server =
        new ScriptedServer(Map.of("eye", Judges.except("review", stopping)))) {
      Campaign campaign = campaign(server.url(), new JudgeSettings(server.url(), "eye"));
      store(campaign, "v1", Map.of("game.js", CLEAN));
      assertThatThrownBy(() -> run(campaign, "v1")).isInstanceOf(InterruptedException.class);
    }
  }

  private static List<Asked> reviews(ScriptedServer server) {
    return server.requests().stream()
        .map(Asked::new)
        .filter(asked -> asked.stage().equals("review"))
        .toList();
  }
}
