package dev.playoff.testrunner.batch;

import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game, and how to play it.
 *
 * @param path a folder or an HTML file
 * @param genre null to tell it from play
 * @param script runs in each page before the game's own; empty unless a benchmark sabotages it
 */
public record Game(
    String name,
    Path path,
    @Nullable Genre genre,
    Set<Suite> suites,
    List<ScriptedCheck> checks,
    String script) {
  /** With no scripted checks. */
  public Game(String name, Path path, @Nullable Genre genre, Set<Suite> suites, String script) {
    this(name, path, genre, suites, List.of(), script);
  }

  /** A game that is played as it is, and named by its path. */
  public Game(Path path, @Nullable Genre genre, Set<Suite> suites) {
    this(path.toString(), path, genre, suites, "");
  }

  /** Whether a check is of one of the game's suites. A genre's rules are part of the desktop's. */
  public boolean asksFor(String check) {
    return suites.stream().anyMatch(suite -> check.startsWith(suite.word() + "."))
        || (suites.contains(Suite.DESKTOP)
            && genre != null
            && check.startsWith(genre.word() + "."));
  }
}
