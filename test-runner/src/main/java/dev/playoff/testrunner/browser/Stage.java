package dev.playoff.testrunner.browser;

import com.microsoft.playwright.PlaywrightException;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Keypad;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Step;
import dev.playoff.testrunner.recording.Ticks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where one entry is played, scenario after scenario, each on a fresh page. */
public final class Stage implements AutoCloseable {
  /** The CPU time after which a game's remaining checks are blocked. */
  private static final Duration BUDGET = Duration.ofSeconds(60);

  private final Driver driver;
  private final Launcher launcher;
  private final Path page;
  private final List<String> scripts;
  private final List<Recording> recordings = new ArrayList<>();
  private Instant nextAudit = Instant.now().plus(BUDGET.dividedBy(2));
  private Duration spentByEarlierTabs = Duration.ZERO;
  private Optional<Keypad> keypad = Optional.empty();
  private boolean overBudget;
  private @Nullable Tab tab;
  private @Nullable Play current;

  /**
   * @param script runs in each page after our own and before the game's
   * @param niceness how far below this process's priority the browser runs
   */
  public Stage(Driver driver, EntryFiles files, String script, int niceness) throws IOException {
    this.driver = driver;
    page = files.page();
    launcher = new Launcher(files.folder(), niceness);
    scripts = List.of(PageScript.SOURCE, script);
  }

  /** Opens the game afresh, which ends the play before. */
  public Play play(Device device, int seed) {
    Play play = open(device, seed);
    recordings.add(play.recording());
    return play;
  }

  /** Opens the game afresh: on the desktop, unless {@link #onPhone} is at work. */
  public Play play(int seed) {
    return play(keypad.isPresent() ? Device.PHONE : Device.DESKTOP, seed);
  }

  /** Plays scenarios that were written for keys on the phone, with a touch for each key. */
  public <T> T onPhone(Keypad touches, Supplier<T> scenarios) {
    keypad = Optional.of(touches);
    try {
      return scenarios.get();
    } finally {
      keypad = Optional.empty();
    }
  }

  /** Opens the game afresh with its usual dice. */
  public Play play() {
    return play(1);
  }

  /** Plays a recording again up to a tick, to try another move from there. */
  public Play rewind(Moment moment) {
    return play(moment.recording().device(), moment.recording().seed())
        .perform(moment.recording().inputs(0, moment.tick()));
  }

  /** The same, but the play itself goes on if it still stands at that moment. */
  public Play resume(Moment moment) {
    Play play = current;
    return play != null && play.now().equals(moment) && !play.broken() ? play : rewind(moment);
  }

  /** Rewinds, and keeps all that had been seen and photographed by then. */
  public Play takeUp(Moment moment) {
    Play play = rewind(moment);
    for (Frame frame : moment.recording().frames(0, moment.tick())) {
      play.recording().add(frame);
      moment
          .recording()
          .photo(frame.tick())
          .ifPresent(jpeg -> play.recording().addPhoto(frame.tick(), jpeg));
    }
    return play;
  }

  /** Opens the game to take pictures of what has been played; this run is no evidence itself. */
  public Play restage(Recording recording) {
    overBudget = false;
    nextAudit = Instant.now().plus(BUDGET.dividedBy(2));
    return open(recording.device(), recording.seed());
  }

  private Play open(Device device, int seed) {
    Play play = new Play(this, new Recording(device, seed), keypad.orElse(Keypad.NONE));
    current = play;
    play.attempt(opened -> opened.open(play.recording()));
    return play;
  }

  /** Every scenario so far. */
  public List<Recording> recordings() {
    return List.copyOf(recordings);
  }

  /**
   * Does something in the tab, for a play.
   *
   * @param reached the tick that the work takes the game to
   * @return what became of the page, if it hung or crashed, and did so again in a replay
   */
  Optional<Notice> attempt(Play play, int reached, Consumer<Tab> work) {
    if (play != current) {
      throw new IllegalStateException("Another scenario has taken this one's page.");
    }
    audit();
    try {
      return attemptOrConfirm(play, reached, work);
    } catch (PlaywrightException e) {
      driver.close();
      throw new OurFailure("The browser failed: " + Errors.gist(e), e);
    }
  }

  private Optional<Notice> attemptOrConfirm(Play play, int reached, Consumer<Tab> work) {
    try {
      work.accept(tab());
      return Optional.empty();
    } catch (Breakdown breakdown) {
      discardTab();
      confirm(breakdown, play.recording(), reached);
      return Optional.of(breakdown.at(play.recording().end()));
    }
  }

  private void confirm(Breakdown breakdown, Recording recording, int reached) {
    if (breakdown.needsNoReplay()
        || recordings.stream().anyMatch(earlier -> earlier.breakdown().isPresent())) {
      return;
    }
    try {
      Tab replay = tab();
      replay.open(new Recording(recording.device(), recording.seed()));
      for (Step step : recording.steps()) {
        replay.runTo(step.tick(), 0, this::audit);
        replay.send(step.input());
      }
      // Memory may take a little longer to run out.
      replay.runTo(reached + 10 * Ticks.SECOND, 0, this::audit);
    } catch (Breakdown again) {
      discardTab();
      return;
    }
    throw new OurFailure(
        "The browser " + breakdown.getMessage() + " in one run, and not in its replay.");
  }

  /** Throws if the playtest must stop. */
  void audit() {
    if (Thread.currentThread().isInterrupted()) {
      throw new OurFailure("The playtest was interrupted.");
    }
    if (tab != null && Instant.now().isAfter(nextAudit)) {
      nextAudit = Instant.now().plusSeconds(2);
      overBudget = spent().compareTo(BUDGET) > 0;
    }
    if (overBudget) {
      throw new CannotTell(
          "The game is too heavy to be played this far in "
              + BUDGET.toSeconds()
              + " s of CPU time.");
    }
  }

  private Tab tab() {
    try {
      if (tab == null) {
        tab = new Tab(driver, launcher, page, scripts);
      }
      return tab;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void discardTab() {
    Tab broken = tab;
    tab = null;
    if (broken != null) {
      broken.close();
      spentByEarlierTabs = spentByEarlierTabs.plus(broken.spent());
    }
  }

  /** Plays recordings on the real clock, and returns how long that took. */
  public Duration replayInRealTime(List<Recording> played)
      throws IOException, InterruptedException {
    Instant began = Instant.now();
    try (Tab plain = new Tab(driver, launcher, page, List.of())) {
      for (Recording recording : played) {
        plain.replayInRealTime(recording);
      }
    }
    return Duration.between(began, Instant.now());
  }

  @Override
  public void close() throws IOException {
    try (launcher) {
      discardTab();
    }
  }

  /** Whether a play still has the page, and can go on. */
  public boolean isShowing(Play play) {
    return play == current;
  }

  /** The CPU time that the browser has used. */
  public Duration spent() {
    return tab == null ? spentByEarlierTabs : spentByEarlierTabs.plus(tab.spent());
  }
}
