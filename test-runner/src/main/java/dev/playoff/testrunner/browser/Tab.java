package dev.playoff.testrunner.browser;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.PlaywrightException;
import dev.playoff.core.document.Json;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Input;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Part;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Step;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.recording.Viewport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The page of a running browser, with our script in it. */
final class Tab implements AutoCloseable {
  private static final Duration LONGEST_LOAD = Duration.ofSeconds(8);
  private static final Duration LONGEST_STEP = Duration.ofSeconds(3);
  private static final Duration LONGEST_DEPARTURE = Duration.ofSeconds(10);
  private static final int MOST_ERRORS = 20;
  private static final int MOST_RELOADS = 20;
  private static final String ADD_SCRIPT = "Page.addScriptToEvaluateOnNewDocument";
  private static final Pattern DOCUMENT_GONE =
      Pattern.compile(
          "navigated or closed|context was destroyed|Cannot find (default execution )?context|Not attached to an active page");

  private final Chromium chromium;
  private final Devices devices;
  private final Touchscreen touchscreen;
  private final String url;
  private Recording recording = new Recording(0);
  private List<Mark> lastMarks = List.of();
  private boolean refused;
  private int documents;

  /**
   * @param scripts those that run before the game's own
   */
  Tab(Driver driver, Launcher launcher, Path page, List<String> scripts) throws IOException {
    chromium = new Chromium(driver, launcher, this::note);
    devices = new Devices(chromium);
    touchscreen = new Touchscreen(chromium, expression -> evaluate(expression, LONGEST_STEP));
    url = Chromium.urlOf(page);
    chromium.on("Runtime.exceptionThrown", this::noteError);
    chromium.on(
        "Page.frameNavigated",
        event -> documents += event.getAsJsonObject("frame").has("parentId") ? 0 : 1);
    chromium.send("Runtime.enable", Map.of());
    chromium.send("Page.enable", Map.of());
    scripts.forEach(script -> chromium.send(ADD_SCRIPT, Map.of("source", script)));
  }

  private void note(Notice.Kind kind, String text) {
    refused |= kind == Notice.Kind.OUTSIDE;
    if (recording.notices(kind).size() < MOST_ERRORS) {
      recording.add(new Notice(recording.end(), kind, text));
    }
  }

  private void noteError(JsonObject event) {
    if (recording.errors().size() < MOST_ERRORS) {
      recording.add(Errors.read(event.getAsJsonObject("exceptionDetails"), recording.end()));
    }
  }

  /** Loads the page afresh. All that it does from now on goes into the recording. */
  void open(Recording next) {
    recording = new Recording(0);
    devices.reset();
    touchscreen.reset(next.device());
    JsonElement begin =
        chromium
            .send(ADD_SCRIPT, Map.of("source", "window.__playoff?.begin(" + next.seed() + ")"))
            .get("identifier");
    recording = next;
    documents = 0;
    chromium.send("Page.navigate", Map.of("url", url), LONGEST_LOAD);
    awaitDocument();
    chromium.send("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", begin));
  }

  private void awaitDocument() {
    Instant deadline = Instant.now().plus(LONGEST_DEPARTURE);
    while (evaluate("__playoff.ready()", LONGEST_LOAD).orElse("").isEmpty()) {
      refuseEndlessReloads();
      if (refused || Instant.now().isAfter(deadline)) {
        evaluate("__playoff.stay()", LONGEST_STEP);
        break;
      }
    }
    refused = false;
    refuseEndlessReloads();
    chromium.send("Animation.setPlaybackRate", Map.of("playbackRate", 0));
  }

  private void refuseEndlessReloads() {
    if (documents > MOST_RELOADS + recording.end() / Ticks.SECOND) {
      throw new Breakdown(Notice.Kind.RELOADED, "reloads itself over and over");
    }
  }

  /**
   * Runs the game up to a tick, and looks at each tick whose number is a multiple of another. The
   * audit comes before each stretch, and may throw.
   */
  void runTo(int tick, int every, Runnable audit) {
    while (recording.end() < tick) {
      audit.run();
      int now = recording.end();
      Optional<Stretch> stretch =
          evaluate("__playoff.step(%d,%d,%d)".formatted(now, tick - now, every), LONGEST_STEP)
              .map(json -> Json.read(json.getBytes(StandardCharsets.UTF_8), Stretch.class));
      stretch.ifPresent(this::record);
      recording.reach(Math.max(now + 1, stretch.map(Stretch::tick).orElse(now)));
      if (stretch.map(Stretch::leaving).orElse(true)) {
        awaitDocument();
      }
    }
  }

  private void record(Stretch stretch) {
    for (Stretch.Look look : stretch.looks()) {
      lastMarks = look.same() ? lastMarks : look.marks();
      recording.add(
          new Frame(
              look.tick(),
              lastMarks,
              look.loops(),
              Objects.requireNonNullElse(look.viewport(), Viewport.of(recording.device()))));
    }
    for (Notice notice : stretch.notices()) {
      recording.add(notice);
      if (notice.kind() == Notice.Kind.DIALOG) {
        showDialog(notice);
      }
    }
  }

  /** A dialog's text counts as shown, in the middle of the window. */
  private void showDialog(Notice dialog) {
    Viewport viewport = recording.at(dialog.tick()).viewport();
    Box middle = new Box(viewport.width() / 2 - 150, viewport.height() / 2 - 16, 300, 32);
    Mark text = new Mark(Mark.Kind.TEXT, middle, 0, 0, 100, 0, 0, 0, dialog.text());
    Stream<Mark> behind = recording.at(dialog.tick()).marks().stream();
    recording.add(
        new Frame(
            dialog.tick(),
            Stream.concat(behind.filter(mark -> !mark.box().equals(middle)), Stream.of(text))
                .toList(),
            0,
            viewport));
  }

  void send(Input input) {
    if (input instanceof Input.Touch touch) {
      touchscreen.send(touch);
    } else {
      devices.send(input);
    }
  }

  List<Part> survey() {
    String json = evaluate("__playoff.survey()", LONGEST_STEP).orElse("[]");
    return List.of(Json.read(json.getBytes(StandardCharsets.UTF_8), Part[].class));
  }

  /** A picture of the screen, with the options of DevTools' {@code Page.captureScreenshot}. */
  byte[] capture(Map<String, ?> options) {
    evaluate("__playoff.reveal()", LONGEST_LOAD);
    return Base64.getDecoder()
        .decode(
            chromium
                .send("Page.captureScreenshot", options, LONGEST_LOAD)
                .get("data")
                .getAsString());
  }

  /** Plays a recording's steps on the real clock. The page must not have our script. */
  void replayInRealTime(Recording played) throws InterruptedException {
    devices.reset();
    touchscreen.reset(played.device());
    chromium.send("Page.navigate", Map.of("url", url), LONGEST_LOAD);
    int tick = 0;
    for (Step step : played.steps()) {
      Thread.sleep((step.tick() - tick) * 1000L / Ticks.SECOND);
      tick = step.tick();
      send(step.input());
    }
    Thread.sleep((played.end() - tick) * 1000L / Ticks.SECOND);
  }

  /** Empty if the document went away meanwhile. */
  private Optional<String> evaluate(String expression, Duration allowed) {
    JsonObject answer;
    try {
      answer =
          chromium.send(
              "Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true), allowed);
    } catch (PlaywrightException e) {
      if (DOCUMENT_GONE.matcher(String.valueOf(e.getMessage())).find()) {
        return Optional.empty();
      }
      throw e;
    }
    if (answer.has("exceptionDetails")) {
      throw new CannotTell(
          "The tester cannot follow this page: "
              + Errors.read(answer.getAsJsonObject("exceptionDetails"), 0).thrown().message());
    }
    return Optional.ofNullable(answer.getAsJsonObject("result").get("value"))
        .map(JsonElement::getAsString);
  }

  Duration spent() {
    return chromium.spent();
  }

  @Override
  public void close() {
    chromium.close();
  }
}
