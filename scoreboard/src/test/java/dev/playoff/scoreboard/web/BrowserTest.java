package dev.playoff.scoreboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Step;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.sandbox.Programs;
import dev.playoff.scoreboard.Store;
import dev.playoff.scoreboard.export.Export;
import dev.playoff.scoreboard.score.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Walks the scoreboard in Chromium, as a visitor, a reviewer and the organiser would. */
class BrowserTest {
  /** What a game can learn of the site around it, whose top is the argument. */
  private static final String REACH =
      """
      async (top) => {
        const tries = {
          parent: () => parent.document.title,
          api: () => fetch(top + "api/campaigns.json?from-game"),
          post: () => fetch(top + "en/index.html?from-game", { method: "POST", mode: "no-cors" }),
          storage: () => localStorage.who.length,
        };
        const reached = [];
        for (const [name, attempt] of Object.entries(tries)) {
          await Promise.resolve().then(attempt).then(() => reached.push(name), () => {});
        }
        return reached.join();
      }
      """;

  @RegisterExtension static final Store STORE = new Store();
  @TempDir static Path folder;
  private static Playwright playwright;
  private static Browser browser;
  private static Served site;
  private Page page;

  @BeforeAll
  static void start() throws IOException {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("october", 2, "alpha", "bravo"));
    String drawing =
        "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'><script>localStorage.drawn = 1</script></svg>";
    seed.campaign()
        .entries()
        .forEach(
            id ->
                seed.enter(
                    id,
                    Seed.files("ship.svg", drawing),
                    id.model().equals("alpha") ? Game.flawless() : Game.dead()));
    new Export(STORE.bucket(), Pulse.SHARED, seed.campaign(), Map.of(), List.of()).into(folder);
    site = Served.scoreboard(STORE.bucket(), null);
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(
                        Programs.require(
                            "chromium",
                            "sudo apt-get install chromium-headless-shell",
                            "chromium-headless-shell")));
    PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
  }

  @AfterAll
  static void stop() {
    playwright.close();
    site.close();
  }

  @BeforeEach
  void open() {
    page = browser.newPage();
  }

  @AfterEach
  void close() {
    page.close();
  }

  @Test
  void standingsLeadToEvidenceAndToAGameInAnOriginOfItsOwn() {
    page.navigate(site.url("en/october/index.html"));
    walk(site.url(""));
    assertThat(site.asked()).noneMatch(address -> address.contains("from-game"));
  }

  @Test
  void exportWorksUnderASubPath() {
    try (Served pages = Served.pages(folder, "someone/results")) {
      page.navigate(pages.url("someone/results/"));
      walk(pages.url("someone/results/"));
      String game = page.frames().get(1).url();
      page.navigate(game);
      assertThat(page.frameLocator("iframe").locator("#starts")).hasText("start 1");
      page.navigate(game.replace("index.html", "ship.svg"));
      assertThat(
              page.evaluate(
                  "Object.keys(localStorage).filter((key) => !key.startsWith('game:')).join()"))
          .isEqualTo("who");
      assertThat(pages.asked())
          .allMatch(
              address -> address.startsWith("/someone/results/") || address.equals("/favicon.ico"))
          .noneMatch(address -> address.contains("from-game"));
    }
  }

  @Test
  void exportWorksFromDisk() {
    page.navigate(folder.resolve("index.html").toUri().toString());
    walk(folder.toUri().toString());
    Frame game = page.frames().get(1);
    assertThat(
            game.evaluate(
                """
        (address) => new Promise((done) => {
          addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
          setTimeout(() => done("framed"), 20000);
          document.body.append(Object.assign(document.createElement("iframe"), { src: address }));
        })
        """,
                page.url()))
        .isEqualTo("frame-src");
    page.evaluate("document.querySelector('iframe').onload = () => (document.title = 'left'); 0");
    game.evaluate(
        "(address) => setTimeout(() => (location.href = address))", site.url("from-disk"));
    assertThat(page).hasTitle("left");
    assertThat(site.asked()).doesNotContain("/from-disk");
  }

  @Test
  void wholeBlindReviewEndsInNamesAndPoints() {
    Seed seed =
        new Seed(STORE.bucket(), Seed.shooter("blind", 1, "zephyr", "mistral").blindReview(true));
    seed.enter(
            seed.id("v1", "zephyr"),
            Seed.files(),
            Game.flawless()
                .with(Verdict.BLOCKED, "shooter.boss")
                .photo("shooter.boss", Verdict.PASS, true))
        .enter(seed.id("v1", "mistral"), Seed.files(), Game.flawless());
    page.navigate(site.url("en/blind/index.html"));
    assertThat(page.locator("main")).containsText("Sealed until");
    page.locator(".bar").getByText("Review").click();
    page.getByText("Reviewer’s link").click();
    page.locator(".gallery a").first().click();
    play("start 1");
    assertThat(page.locator(".task").first()).containsText("Second-eye alarm");
    page.locator("#task-boss").getByLabel("I saw it work").check();
    page.locator("#task-boss textarea").fill("The boss came at 500 m.");
    page.locator("#task-layout").getByLabel("Points").fill("28");
    page.getByLabel("Your name").fill("reviewer");
    page.getByText("Save").click();
    assertThat(page.locator(".problem")).containsText("Layout: say what you saw");
    page.locator("#task-layout textarea").fill("The score is clear of the ship.");
    page.getByText("Save").click();
    assertThat(page.locator(".gallery")).not().containsText("alarm");

    page.navigate(site.url("en/blind/review.html"));
    page.getByLabel("The reviews are in").check();
    page.getByText("Close and reveal").click();
    page.getByText("= zephyr").click();
    assertThat(page.locator("#boss .figure")).hasText("20 / 20");
    page.locator("#layout summary").click();
    assertThat(page.locator("#layout")).containsText("28 / 35");
    assertThat(page.getByText("The score is clear of the ship.")).isVisible();
  }

  @Test
  void newResultAppearsWithoutAReload() {
    Seed seed = new Seed(STORE.bucket(), Seed.shooter("running", 1, "alpha"));
    // With the page's timers gone, only the scoreboard's word can bring the result.
    page.addInitScript("window.setInterval = () => 0");
    page.navigate(site.url("en/running/index.html"));
    assertThat(page.locator("#quality")).containsText("Not built yet");
    seed.enter(seed.id("v1", "alpha"), Seed.files(), Game.dead());
    site.boards().ended(new Job(seed.id("v1", "alpha"), Step.JUDGING));
    assertThat(page.locator("#quality")).containsText("Not playable");
  }

  @Test
  void twoEntriesStandSideBySideWithTheirDifferencesMarked() {
    page.navigate(site.url("en/october/shooter/v1/index.html"));
    page.getByText("Side by side").click();
    assertThat(page.locator(".player")).hasCount(2);
    assertThat(page.locator(".differs").first()).containsText("desktop.starts");
    page.locator("select").last().selectOption("shooter/v1/alpha/1");
    assertThat(page.locator(".differs")).hasCount(0);
  }

  @Test
  void noPageIsWiderThanAPhone() {
    page.setViewportSize(360, 740);
    for (String name :
        List.of(
            "index",
            "findings",
            "live",
            "review",
            "method",
            "shooter/v2/index",
            "shooter/v2/compare",
            "shooter/v2/bravo/1/index",
            "shooter/v2/bravo/1/code",
            "shooter/v2/bravo/1/build")) {
      page.navigate(site.url("en/october/" + name + ".html"));
      assertThat(page.evaluate("document.documentElement.scrollWidth")).as(name).isEqualTo(360);
    }
  }

  /** From the standings to an item's photo by keyboard, and then into the game. */
  private void walk(String top) {
    page.locator(".podium a").first().press("Enter");
    page.locator(".item:has(.check) summary").first().press("Enter");
    Locator photo = page.locator(".item[open] img").first();
    photo.scrollIntoViewIfNeeded();
    assertThat(page.locator(".item[open]")).containsText("120 px");
    assertThat(photo).hasJSProperty("naturalWidth", 64);

    page.evaluate("localStorage.who = 'organiser'");
    play("start 1");
    page.keyboard().press("ArrowRight");
    assertThat(page.frameLocator("iframe").locator("#place")).hasText("1");
    page.reload();
    play("start 2");
    Frame game = page.frames().get(1);
    assertThat(game.evaluate(REACH, top)).isEqualTo("");
    assertThat(
            game.evaluate(
                "new Promise((done) => { const ship = new Image(); ship.onload = () => done(ship.width); ship.onerror = () => done(0); ship.src = 'ship.svg'; })"))
        .isEqualTo(40);
    game.evaluate("setTimeout(() => location.reload())");
    assertThat(page.frameLocator("iframe").locator("#starts")).hasText("start 3");
  }

  private void play(String start) {
    page.locator("button.play").click();
    assertThat(page.frameLocator("iframe").locator("#starts")).hasText(start);
    assertThat(page.locator("iframe")).isFocused();
  }
}
