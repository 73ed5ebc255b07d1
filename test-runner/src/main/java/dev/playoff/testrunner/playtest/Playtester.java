package dev.playoff.testrunner.playtest;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.contest.Round;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.testrunner.browser.Driver;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.scenario.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays entries, one at a time, with a warm driver. It belongs to one thread. */
public final class Playtester implements AutoCloseable {
  private static final int LOWEST_PRIORITY = 19;

  private final Driver driver = new Driver();
  private final int niceness;
  private Duration browserCpu = Duration.ZERO;
  private @Nullable EntryFiles lastEntry;
  private List<Recording> lastScenarios = List.of();

  public Playtester() {
    this(0);
  }

  private Playtester(int niceness) {
    this.niceness = niceness;
  }

  /** One whose browser yields to everything else on the machine, such as a model server. */
  public static Playtester inTheBackground() {
    return new Playtester(LOWEST_PRIORITY);
  }

  /**
   * Plays a folder or an HTML file, and writes the photos and the clip into {@code out}. Checks
   * that are not built yet are absent from the result.
   *
   * @throws OurFailure if the browser or the machine fails; the next entry gets a new browser
   */
  public PlaytestResult play(Path entry, Genre genre, Set<Suite> suites, Path out) {
    return play(entry, genre, suites, List.of(), out, "");
  }

  /** The same, with the suites and the scripted checks of a round. */
  public PlaytestResult play(Path entry, Genre genre, Round round, Path out) {
    return play(entry, genre, Set.copyOf(round.suites()), round.checks(), out, "");
  }

  /**
   * The same, with a script that runs in each page after our own and before the game's.
   *
   * @param genre null to tell it from play
   */
  public PlaytestResult play(
      Path entry,
      @Nullable Genre genre,
      Set<Suite> suites,
      List<ScriptedCheck> checks,
      Path out,
      String script) {
    lastEntry = null;
    try {
      Optional<EntryFiles> files = EntryFiles.at(entry);
      if (files.isEmpty()) {
        return Playtest.withoutPage(requireNonNullElse(genre, Genre.ANY), suites, checks);
      }
      try (Stage stage = new Stage(driver, files.get(), script, niceness)) {
        Game game = new Game(stage, files.get(), Genre.ANY, Genres::bot);
        PlaytestResult result = Playtest.run(game, genre, suites, checks, out);
        browserCpu = browserCpu.plus(stage.spent());
        lastEntry = files.get();
        lastScenarios = stage.recordings();
        return result;
      }
    } catch (IOException | UncheckedIOException e) {
      throw new OurFailure("Cannot play " + entry + ": " + e, e);
    }
  }

  /** Plays the last entry's scenarios again on the real clock, and returns how long that took. */
  public Duration replayOnRealClock() {
    if (lastEntry == null) {
      return Duration.ZERO;
    }
    try (Stage stage = new Stage(driver, lastEntry, "", niceness)) {
      return stage.replayInRealTime(lastScenarios);
    } catch (IOException e) {
      throw new OurFailure("Cannot replay " + lastEntry.folder() + ": " + e, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OurFailure("The replay was interrupted.", e);
    }
  }

  /** What the browsers of all finished playtests have used. The process tree's counters lack it. */
  public Duration browserCpu() {
    return browserCpu;
  }

  @Override
  public void close() {
    driver.close();
  }
}
