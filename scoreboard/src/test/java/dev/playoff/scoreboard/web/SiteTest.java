package dev.playoff.scoreboard.web;

import static dev.playoff.core.verdict.Verdict.BLOCKED;
import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.PASS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.document.Json;
import dev.playoff.core.document.Resource;
import dev.playoff.core.entry.GpuSample;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.plan.Plan;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import dev.playoff.core.rubric.Review;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.score.Game;
import dev.playoff.scoreboard.score.Rule;
import dev.playoff.scoreboard.standings.StandingsJson;
import dev.playoff.scoreboard.standings.StandingsReader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SiteTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @RegisterExtension static final Store STORE = new Store();
  private static Seed seed;
  private static Served site;

  @BeforeAll
  static void serve() {
    seed =
        new Seed(
            STORE.bucket(),
            Seed.shooter("october", 2, "alpha", "bravo", "한글", "delta")
                .scripted()
                .notes(List.of(MARKUP)));
    Rubric rubric = seed.campaign().contests().get(0).rounds().get(0).rubric();
    seed.enter(
            seed.id("v1", "alpha"),
            Seed.files(MARKUP + ".js", MARKUP),
            Game.flawless()
                .judged(rubric, 0.9)
                .review("layout", 0.2, new Review.Finding(MARKUP, "js/game.js", 2, MARKUP)))
        .record(seed.id("v1", "alpha"), 21, MARKUP)
        .enter(
            seed.id("v2", "alpha"),
            Seed.files("README.md", "Touch works."),
            Game.flawless().with(FAIL, "desktop.pause"))
        .enter(seed.id("v1", "bravo"), Seed.files(), Game.dead().with(FAIL, "desktop.no-errors"))
        .enter(seed.id("v2", "bravo"), Seed.files(), Game.dead().with(FAIL, "desktop.no-errors"))
        .enter(
            seed.id("v1", "한글"),
            Seed.files(),
            Game.flawless()
                .with(FAIL, "desktop.no-errors")
                .with(BLOCKED, "shooter.boss")
                .photo("shooter.boss", PASS, true))
        .failBuild(seed.id("v1", "delta"), MARKUP);
    site = Served.scoreboard(STORE.bucket(), null);
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void everyLinkWorksAndEveryPageSaysScriptedAndShowsMarkupAsText() {
    Map<String, String> all = site.crawl("en/october/index.html");
    assertThat(all.keySet())
        .contains(
            site.url("ko/october/shooter/v1/alpha/1/transcript-2.html"),
            site.url("en/october/shooter/v2/alpha/1/changes.html"));
    all.forEach(
        (address, text) -> {
          if (address.matches(".*/(en|ko)/october/.*")) {
            Document page = Jsoup.parse(text);
            assertThat(page.text())
                .as(address)
                .contains(address.contains("/ko/") ? "스크립트" : "The contestants are scripted");
            assertThat(page.select("[onerror]")).as(address).isEmpty();
          }
        });
    Stream.of(
            "findings",
            "live",
            "shooter/v1/alpha/1/index",
            "shooter/v1/alpha/1/code",
            "shooter/v1/alpha/1/transcript")
        .forEach(
            page ->
                assertThat(site.page("en/october/" + page + ".html").text())
                    .as(page)
                    .contains(MARKUP));
  }

  @Test
  void standingsAreThoseOfTheCommandLine() {
    JsonNode printed =
        Json.read(
            Json.write(
                    StandingsJson.of(
                        new StandingsReader(STORE.bucket())
                            .read(Plan.read(STORE.bucket(), seed.campaign(), Pulse.SHARED))))
                .getBytes(UTF_8),
            JsonNode.class);
    JsonNode served = site.json("api/october/standings.json");
    assertThat(served.get("contests")).isEqualTo(printed.get("contests"));
    assertThat(served.get("entries")).hasSize(8);
    for (int index = 0; index < 8; index++) {
      JsonNode row = served.get("entries").get(index);
      List<String> fields =
          new ArrayList<>(List.of("model", "round", "build", "playable", "rank", "practicalRank"));
      if (!row.get("build").asText().equals("pending")) {
        fields.addAll(List.of("total", "open"));
      }
      for (String field : fields) {
        assertThat(row.get(field))
            .as(field + " of " + row)
            .isEqualTo(printed.get("entries").get(index).get(field));
      }
    }
  }

  @Test
  void findingsSayWhyAndSinceWhen() {
    Document page = site.page("en/october/findings.html");
    assertThat(page.select("#unplayable li").eachText())
        .hasSize(2)
        .last()
        .asString()
        .contains("shooter v2", "bravo", "Not playable since v1. desktop.starts of bravo")
        .doesNotContain("no-errors");
    assertThat(page.select("#regressions").text())
        .contains("alpha", "desktop.pause", "Worked in v1");
    assertThat(page.select("#shared li").text()).contains("desktop.no-errors", "2 of 3 models");
    assertThat(page.select("#alarms").text()).contains("한글", "shooter.boss");
  }

  @Test
  void openApiNamesEveryFieldThatIsServed() {
    JsonNode schemas = site.json("api/openapi.json").at("/components/schemas");
    JsonNode standings = site.json("api/october/standings.json");
    JsonNode row = standings.at("/entries/0");
    assertThat(fields(site.json("api/campaigns.json").get(0)))
        .isEqualTo(fields(schemas.at("/Campaign/properties")));
    assertThat(fields(standings)).isEqualTo(fields(schemas.at("/Standings/properties")));
    assertThat(fields(row))
        .isEqualTo(fields(schemas.at("/Place/properties"), schemas.at("/Row/allOf/1/properties")));
    assertThat(fields(site.json("api/october/" + row.get("details").asText())))
        .contains("results")
        .isSubsetOf(
            fields(schemas.at("/Place/properties"), schemas.at("/Entry/allOf/1/properties")));
  }

  @Test
  void transcriptShowsOnlyWhatIsNewInEachRequest() {
    assertThat(
            site.page("en/october/shooter/v1/alpha/1/transcript-3.html")
                .select(".headline")
                .eachText())
        .containsExactly("Wrote part 20", "Writing.", "write part21.js");
  }

  @Test
  void livePageShowsTheRunningBuildAndItsGpu() {
    Job build = new Job(seed.id("v2", "한글"), Step.BUILD);
    STORE
        .bucket()
        .write(
            Mark.RUNNING.key(build, 1),
            new Note("request 7", Instant.now(), Instant.now().plusSeconds(600)));
    STORE
        .bucket()
        .write(
            build.files(1) + GpuSample.FILE,
            List.of(
                new GpuSample(Instant.now(), "gpu0", 60.0, null, null),
                new GpuSample(Instant.now(), "gpu0", 71.0, 200.0, null)));
    assertThat(site.page("en/october/live.html").text())
        .contains("request 7", "71 °C", "of building left")
        .doesNotContain("60 °C");
  }

  @Test
  void overrulingAVerdictChangesWhatDerivesFromIt() {
    Seed own = new Seed(STORE.bucket(), Seed.shooter("overruled", 1, "alpha"));
    own.enter(own.id("v1", "alpha"), Seed.files(), Game.flawless());
    String page = "en/overruled/shooter/v1/alpha/1/index.html";
    Map<String, String> form =
        new HashMap<>(
            Map.of(
                "action",
                "overrule",
                "subject",
                "desktop.runs",
                "verdict",
                "FAIL",
                "who",
                "organiser"));
    assertThat(site.post(page, form).body()).contains("needs a name and a reason");
    form.put("why", "It freezes.");
    assertThat(site.post(page, form, "Origin", "http://localhost:1").statusCode()).isEqualTo(403);
    assertThat(site.json("api/overruled/standings.json").at("/entries/0/playable").asText())
        .isEqualTo("yes");
    assertThat(site.post(page, form).statusCode()).isEqualTo(303);
    assertThat(site.json("api/overruled/standings.json").at("/entries/0/playable").asText())
        .isEqualTo("no");
    assertThat(site.page(page).select("#adjustments").text())
        .contains("organiser changed PASS to FAIL: It freezes.");
    site.post(
        page,
        Map.of(
            "action",
            "withdraw",
            "subject",
            "desktop.runs",
            "who",
            "organiser",
            "why",
            "It was my browser."));
    assertThat(site.json("api/overruled/standings.json").at("/entries/0/playable").asText())
        .isEqualTo("yes");
  }

  @Test
  void repeatsAndSeveralContestsAreShown() {
    Seed own =
        new Seed(
            STORE.bucket(),
            Seed.shooter("repeated", 1, "alpha", "bravo")
                .repeats(2)
                .contest(Contests.load("quick", Path.of("."), "en")));
    own.campaign()
        .entries()
        .forEach(
            id -> own.enter(id, Seed.files(), id.repeat() == 1 ? Game.flawless() : Game.dead()));
    assertThat(site.page("en/repeated/index.html").text()).contains("Contests side by side");
    assertThat(site.page("en/repeated/shooter/v1/index.html").text())
        .contains("alpha #2", "1 / 2", "Cannot be told from bravo");
  }

  @Test
  void buildThatNeverSucceededShowsEachFailedAttempt() {
    assertThat(
            site.page("en/october/shooter/v1/delta/1/build.html")
                .select(".remark.ERROR")
                .eachText())
        .hasSize(2)
        .allMatch(text -> text.contains(MARKUP));
  }

  @Test
  void gamesDataIsServedAndAWithheldFileIsMarked() {
    Seed own = new Seed(STORE.bucket(), Seed.shooter("kinds", 1, "alpha"));
    own.enter(
        own.id("v1", "alpha"),
        Seed.files("a.cjs", "1", "a.vert", "2", "a.tmx", "3", "a.xml", "4"),
        Game.flawless());
    String entry = "en/kinds/shooter/v1/alpha/1/";
    String game =
        site.page(entry + "index.html")
            .select(".player")
            .attr("abs:data-game")
            .replace("index.html", "");
    assertThat(
            Stream.of("a.cjs", "a.vert", "a.tmx", "a.xml")
                .map(file -> site.get(game + file).statusCode()))
        .containsExactly(200, 200, 200, 404);
    assertThat(site.get(game + "a.cjs").headers().firstValue("Content-Type").orElseThrow())
        .contains("javascript");
    assertThat(site.page(entry + "build.html").select("a:contains(withheld) code").eachText())
        .containsExactly("a.xml");
  }

  @Test
  void photoThatWouldMakeAGameDeadIsAnAlarm() {
    Seed own = new Seed(STORE.bucket(), Seed.shooter("disputed", 1, "alpha"));
    own.enter(
        own.id("v1", "alpha"),
        Seed.files(),
        Game.flawless().with(BLOCKED, "desktop.starts").photo("desktop.starts", FAIL, false));
    assertThat(site.page("en/disputed/findings.html").select("#alarms").text())
        .contains("desktop.starts");
  }

  @Test
  void wrongPathsAreNotFound() {
    Stream.of(
            "en/nobody/index.html",
            "en/october/index-2.html",
            "en/october/shooter/v9/index.html",
            "en/october/shooter/v1/alpha/x/index.html",
            "en/october/shooter/v1/alpha/1/changes.html",
            "assets/..%2Flabels.properties",
            "photos/october/shooter/v1/alpha/1/x/photos/play.png",
            "play/october/shooter/v1/alpha/1/0123/index.html",
            "review/october/shooter/v1/0123/en/index.html",
            "api/october/",
            "api/%00/standings.json")
        .forEach(path -> assertThat(site.get(path).statusCode()).as(path).isEqualTo(404));
  }

  @Test
  void gameThatHangsBeforeItsCoreLoopIsUnplayableForThatReason() {
    Seed own = new Seed(STORE.bucket(), Seed.shooter("hangs", 1, "alpha"));
    own.enter(
        own.id("v1", "alpha"),
        Seed.files(),
        Game.flawless()
            .with(FAIL, "desktop.endurance", "desktop.sound")
            .hiddenBy("desktop.endurance", "desktop.game-over", "desktop.restart"));

    assertThat(site.page("en/hangs/findings.html").select("#unplayable p").text())
        .isEqualTo("Not playable since v1. desktop.endurance of alpha came out as FAIL.");
  }

  @Test
  void indexIsThePageThatIsPlayedWhateverLiesBesideIt() {
    Seed own = new Seed(STORE.bucket(), Seed.shooter("drafts", 1, "alpha"));
    own.enter(
        own.id("v1", "alpha"), new TreeMap<>(Seed.files("backup_index.html", "")), Game.flawless());

    assertThat(
            site.page("en/drafts/shooter/v1/alpha/1/index.html")
                .select(".player")
                .attr("data-game"))
        .endsWith("/index.html");
  }

  @Test
  void koreanHasEveryLabel() {
    Function<String, List<String>> keys =
        file -> Lists.transform(Resource.lines(Site.class, file), line -> line.split("=")[0]);
    assertThat(keys.apply("labels_ko.properties"))
        .containsAll(keys.apply("labels.properties"))
        .containsAll(Stream.of(Rule.values()).map(rule -> "rule." + rule.word()).toList());
  }

  private static Set<String> fields(JsonNode... objects) {
    return Stream.of(objects)
        .flatMap(object -> object.properties().stream())
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }
}
