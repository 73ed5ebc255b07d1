package dev.playoff.testrunner.playtest;

import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;

/** Plays entries, one at a time, in a warm browser. It belongs to one thread. */
public final class Playtester implements AutoCloseable {
  /** Plays a folder or an HTML file, and writes the photos and the clip into {@code out}. */
  public PlaytestResult play(Path entry, Genre genre, Set<Suite> suites, Path out) {
    return play(entry, genre, suites, out, "");
  }

  /** The same, with a script that runs in each page after our own and before the game's. */
  public PlaytestResult play(Path entry, Genre genre, Set<Suite> suites, Path out, String script) {
    throw new OurFailure("The playtester is not built yet.");
  }

  /** Plays the last entry's scenarios again on the real clock, and returns how long that took. */
  public Duration replayOnRealClock() {
    throw new OurFailure("The playtester is not built yet.");
  }

  @Override
  public void close() {}
}
