package dev.playoff.scoreboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.blind.BlindPhotos;
import dev.playoff.core.campaign.CampaignBuilder;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.review.Seals;
import dev.playoff.scoreboard.score.Game;
import dev.playoff.scoreboard.standings.DecisionLog;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BlindReviewTest {
  @RegisterExtension static final Store STORE = new Store();
  private static Served site;

  @BeforeAll
  static void serve() {
    site = Served.scoreboard(STORE.bucket(), null);
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void reviewersLinkLeadsToNoNameBeforeTheRevealOrAfter() {
    signedEntries(Seed.shooter("names", 2, "zephyr", "mistral"));
    String link = link("names", 1);
    for (String round : List.of("shooter/v1", "shooter/v2")) {
      Map<String, String> all = site.crawl(link);
      assertThat(all.keySet())
          .anyMatch(address -> address.endsWith("/js/game.js"))
          .anyMatch(address -> address.endsWith("B-changes.html"))
          .noneMatch(address -> address.endsWith(".png"));
      assertThat(all.toString())
          .contains("REDACTED")
          .doesNotContainIgnoringCase("zephyr", "mistral");
      assertThat(close("names", round)).isEqualTo(303);
    }
    assertThat(site.crawl(link).toString()).doesNotContainIgnoringCase("zephyr", "mistral");
  }

  @Test
  void sealedRoundIsOnNoNamedPageAndRoundsCloseInOrder() {
    signedEntries(Seed.shooter("order", 2, "zephyr", "mistral"));
    assertThat(site.json("api/order/standings.json").get("entries")).isEmpty();
    assertThat(site.page("en/order/findings.html").text()).doesNotContain("zephyr");
    assertThat(site.get("en/order/shooter/v1/zephyr/1/code.html").statusCode()).isEqualTo(404);
    assertThat(close("order", "shooter/v2")).isEqualTo(400);
    assertThat(close("order", "shooter/v1")).isEqualTo(303);
    assertThat(site.json("api/order/standings.json").get("entries").findValuesAsText("round"))
        .containsExactly("v1", "v1");
    assertThat(site.get("api/order/shooter/v2/zephyr/1.json").statusCode()).isEqualTo(404);
    assertThat(site.crawl("en/order/index.html").keySet())
        .noneMatch(address -> address.matches(".*/v2/(zephyr|mistral)/.*"));
  }

  @Test
  void lettersAppearOnlyWhenTheWholeRoundHasEnded() {
    Seed seed =
        new Seed(STORE.bucket(), Seed.shooter("partial", 1, "zephyr", "mistral").blindReview(true));
    seed.enter(seed.id("v1", "zephyr"), Seed.files(), Game.flawless());
    assertThat(site.page(link("partial", 0)).select(".letter")).isEmpty();
  }

  @Test
  void reviewsByModelsAloneCloseThemselvesUnlessKeptForPeople() {
    Seed seed =
        new Seed(
            STORE.bucket(),
            Seed.shooter("models", 2, "zephyr")
                .blindReview(true)
                .judge(new JudgeSettings(URI.create("http://localhost:9"), "judge")));
    Seals seals = new Seals(STORE.bucket());
    Supplier<List<String>> sealed =
        () -> seals.of(Plan.read(STORE.bucket(), seed.campaign(), Pulse.SHARED)).rounds();
    assertThat(sealed.get()).containsExactly("shooter/v1", "shooter/v2");
    seals.keepForPeople(seed.campaign(), "shooter/v2");
    seed.campaign().entries().forEach(id -> seed.enter(id, Seed.files(), Game.flawless()));
    assertThat(sealed.get()).containsExactly("shooter/v2");
  }

  @Test
  void failureAfterTheBuildKeepsTheRoundSealedUntilItIsJudged() {
    Seed seed =
        new Seed(
            STORE.bucket(),
            Seed.shooter("down", 1, "zephyr", "mistral")
                .blindReview(true)
                .judge(new JudgeSettings(URI.create(site.url("")), "judge")));
    EntryId built = seed.id("v1", "zephyr");
    seed.build(built, Seed.files())
        .fail(new Job(built, Step.METRICS), 3, "The disk is full.")
        .failBuild(seed.id("v1", "mistral"), "The server froze.");
    Supplier<List<String>> sealed =
        () ->
            new Seals(STORE.bucket())
                .of(Plan.read(STORE.bucket(), seed.campaign(), Pulse.SHARED))
                .rounds();
    assertThat(site.boards().readInFull("down").view().sealed().rounds())
        .containsExactly("shooter/v1");
    assertThat(sealed.get()).containsExactly("shooter/v1");
    seed.grade(built, Game.flawless());
    assertThat(sealed.get()).isEmpty();
  }

  @Test
  void roundWhoseBuildsAllFailedStaysSealed() {
    Seed seed =
        new Seed(
            STORE.bucket(),
            Seed.shooter("frozen", 2, "zephyr")
                .blindReview(true)
                .judge(new JudgeSettings(URI.create(site.url("")), "judge")));
    seed.failBuild(seed.id("v1", "zephyr"), "The server froze.");
    assertThat(
            new Seals(STORE.bucket())
                .of(Plan.read(STORE.bucket(), seed.campaign(), Pulse.SHARED))
                .rounds())
        .isEqualTo(site.boards().readInFull("frozen").view().sealed().rounds())
        .containsExactly("shooter/v1", "shooter/v2");
  }

  @Test
  void onlyTheBrowserThatMadeAReviewReplacesIt() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("names-alike", 1, "zephyr"));
    seed.enter(seed.id("v1", "zephyr"), Seed.files(), Game.flawless());
    String page = link("names-alike", 0).replace("index.html", "A.html");
    Map<String, String> first =
        Map.of(
            "entry",
            site.page(page).select("[name=entry]").val(),
            "browser",
            "my-secret",
            "who",
            "first",
            "points:speed",
            "15",
            "why:speed",
            "Brisk.");
    site.post(page, first);
    for (String browser : List.of("another", "")) {
      assertThat(
              site.post(
                      page,
                      with(first, Map.of("browser", browser, "who", "First", "points:speed", "0")))
                  .body())
          .contains("from another browser");
    }
    site.post(page, with(first, Map.of("points:speed", "21")));
    assertThat(
            site.page("en/names-alike/shooter/v1/zephyr/1/index.html")
                .select("#speed .figure")
                .text())
        .isEqualTo("21 / 30");
    assertThat(site.get("api/names-alike/shooter/v1/zephyr/1.json").body())
        .doesNotContain("my-secret");
  }

  @Test
  void disputeThatNoItemAsksAboutIsATaskAndDecidesWhetherTheGameIsDead() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("disputed", 3, "zephyr"));
    seed.enter(
        seed.id("v3", "zephyr"),
        Seed.files(),
        Game.flawless()
            .with(Verdict.BLOCKED, "desktop.starts")
            .photo("desktop.starts", Verdict.FAIL, false));
    String page = link("disputed", 2).replace("index.html", "A.html");
    Element task = site.page(page).selectFirst(".task");
    assertThat(task.text()).contains("alarm", "from its title into play");
    review(
        page,
        Map.of(
            task.select("[value=FAIL]").attr("name"),
            "FAIL",
            task.select("textarea").attr("name"),
            "Nothing starts it."));
    assertThat(site.json("api/disputed/shooter/v3/zephyr/1.json").get("dead").asBoolean()).isTrue();
  }

  @Test
  void scriptedCheckIsAskedByItsCriterionAndCanBeSettled() {
    Round first = Contests.load("shooter", Path.of("."), "en").rounds().get(0);
    ScriptedCheck dark =
        new ScriptedCheck("dark", null, List.of(), List.of(), List.of(), List.of(), "It is dark.");
    Round round =
        new Round(
            "v1", first.prompt(), first.timeLimit(), first.suites(), first.rubric(), List.of(dark));
    Seed seed =
        new Seed(
            STORE.bucket(),
            Seed.shooter("own-check", 1, "zephyr")
                .contests(List.of(new Contest("shooter", Genre.SHOOTER, List.of(round)))));
    seed.enter(
        seed.id("v1", "zephyr"),
        Seed.files(),
        Game.flawless()
            .with(Verdict.BLOCKED, "scripted.dark")
            .photo("scripted.dark", Verdict.PASS, true));
    String page = link("own-check", 0).replace("index.html", "A.html");
    Element task = site.page(page).selectFirst(".task");
    assertThat(task.text()).contains("It is dark.");
    assertThat(
            review(
                    page,
                    Map.of(
                        task.select("[value=FAIL]").attr("name"),
                        "FAIL",
                        task.select("textarea").attr("name"),
                        "It stays white."))
                .statusCode())
        .isEqualTo(303);
    assertThat(site.get("api/own-check/shooter/v1/zephyr/1.json").body())
        .contains("It stays white.");
  }

  @Test
  void filesThatShareARedactedNameAreAllShownAndQuotedButNotPlayed() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("alike", 1, "zephyr"));
    seed.enter(
        seed.id("v1", "zephyr"),
        Seed.files("llama1.js", "one();", "llama2.js", "two();", "last.js", "three();"),
        Game.flawless());
    String page = link("alike", 0).replace("index.html", "A.html");
    assertThat(site.page(page).text()).contains("cannot be played here");
    assertThat(site.page(page.replace("A.html", "A-code.html")).text())
        .contains("one();", "two();");
    review(
        page,
        Map.of(
            "points:speed", "15",
            "quote:speed", "three();",
            "why:speed", "Brisk."));
    assertThat(site.json("api/alike/shooter/v1/zephyr/1.json").findValuesAsText("file"))
        .contains("last.js")
        .doesNotContain("llama2.js");
  }

  @Test
  void signedGameIsShownOnlyInThePhotosOfItsRedactedCopy() {
    signedEntries(Seed.shooter("photos", 1, "zephyr"));
    String files =
        new Job(new EntryId("photos", "shooter", "v1", "zephyr", 1), Step.PLAYTEST).files(1);
    List<Photo> blind = List.of(new Photo("blind-play.png", "play", Photo.Role.SHOWS, ""));
    STORE.bucket().put(files + "blind-play.png", new byte[1]);
    STORE
        .bucket()
        .write(files + BlindPhotos.FILE, new BlindPhotos(blind, Map.of("desktop.pause", blind)));
    String link = link("photos", 0);
    assertThat(site.crawl(link).keySet())
        .filteredOn(address -> address.endsWith(".png"))
        .singleElement()
        .asString()
        .endsWith("/A/blind-play.png");
    assertThat(site.get(link.replace("en/index.html", "photos/A/photos/play.png")).statusCode())
        .isEqualTo(404);
  }

  @Test
  void reviewInACampaignWithPublicNamesIsNotBlind() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("public", 1, "zephyr"));
    seed.enter(seed.id("v1", "zephyr"), Seed.files(), Game.flawless());
    String page = link("public", 0).replace("index.html", "A.html");

    review(page, Map.of("points:speed", "15", "why:speed", "Brisk."));
    assertThat(
            site.json("api/public/shooter/v1/zephyr/1.json")
                .get("decisions")
                .findValuesAsText("blind"))
        .containsExactly("false");
  }

  @Test
  void wrongFormRecordsNothingAndAClosedRoundTakesNoReview() {
    signedEntries(Seed.shooter("forms", 1, "zephyr"));
    String page = link("forms", 0).replace("index.html", "A.html");
    Map<String, String> good =
        Map.of(
            "entry",
            site.page(page).select("[name=entry]").val(),
            "who",
            "first",
            "points:speed",
            "15,5",
            "why:speed",
            "Brisk.");
    Map.of(
            Map.of("points:layout", "36", "why:layout", "Clear."), "from 0 to 35",
            Map.of("points:layout", "NaN", "why:layout", "Clear."), "from 0 to 35",
            Map.of("points:layout", "30"), "say what you saw",
            Map.of("why:layout", "Clear."), "no verdict or points",
            Map.of("quote:speed", "nowhere()"), "nowhere in the entry",
            Map.of("points:own-artwork", "20", "why:own-artwork", "Copied."), "only for a quote",
            Map.of("entry", "another"), "another entry")
        .forEach(
            (wrong, problem) ->
                assertThat(site.post(page, with(good, wrong)).body()).contains(problem));
    assertThat(new DecisionLog(STORE.bucket()).read("forms")).isEmpty();

    site.post(page, with(good, Map.of("quote:speed", "by  REDACTED")));
    close("forms", "shooter/v1");
    assertThat(site.post(page, with(good, Map.of("points:speed", "1"))).body())
        .contains("is closed");
    assertThat(site.page(page).select("form")).isEmpty();
    JsonNode decisions = site.json("api/forms/shooter/v1/zephyr/1.json").get("decisions");
    assertThat(decisions.findValuesAsText("blind")).containsExactly("true");
    assertThat(decisions.findValuesAsText("file")).containsExactly("zephyr.js");
  }

  @Test
  void reviewerNeedsNoTokenAndGetsNoFurther() {
    signedEntries(Seed.shooter("guarded", 1, "zephyr"));
    try (Served guarded = Served.scoreboard(STORE.bucket(), "a-long-token")) {
      String link =
          guarded
              .page("en/guarded/review.html", "Authorization", "Bearer a-long-token")
              .select("a.primary")
              .attr("abs:href");
      assertThat(guarded.crawl(link)).isNotEmpty();
      assertThat(guarded.get("api/guarded/standings.json").statusCode()).isEqualTo(401);
      assertThat(guarded.get("assets/%2e%2e/api/guarded/standings.json").statusCode())
          .isEqualTo(401);
      assertThat(
              guarded
                  .post("en/guarded/review.html", Map.of("action", "close", "round", "shooter/v1"))
                  .statusCode())
          .isEqualTo(401);
    }
  }

  /** Each entry names its model in a path, in its code and in its checks' reasons. */
  private static void signedEntries(CampaignBuilder campaign) {
    Seed seed = new Seed(STORE.bucket(), campaign.blindReview(true));
    seed.campaign()
        .entries()
        .forEach(
            id ->
                seed.enter(
                    id,
                    Seed.files(id.model() + ".js", "// " + id.round() + " by " + id.model() + "\0"),
                    Game.flawless().with(Verdict.FAIL, "desktop.pause")));
  }

  private static HttpResponse<String> review(String page, Map<String, String> fields) {
    String entry = site.page(page).select("[name=entry]").val();
    return site.post(page, with(Map.of("entry", entry, "who", "first"), fields));
  }

  private static String link(String campaign, int round) {
    return site.page("en/" + campaign + "/review.html")
        .select("a.primary")
        .get(round)
        .attr("abs:href");
  }

  private static int close(String campaign, String round) {
    return site.post("en/" + campaign + "/review.html", Map.of("action", "close", "round", round))
        .statusCode();
  }

  private static Map<String, String> with(Map<String, String> form, Map<String, String> changes) {
    Map<String, String> changed = new HashMap<>(form);
    changed.putAll(changes);
    return changed;
  }
}
