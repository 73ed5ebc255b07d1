package dev.playoff.scoreboard.standings;

import dev.playoff.core.document.Word;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.scoreboard.ranking.Contender;
import dev.playoff.scoreboard.score.Rulings;
import dev.playoff.scoreboard.score.Score;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry, with all that is derived from its results.
 *
 * @param score null for an error
 * @param regressions the checks that passed a round earlier and fail now
 */
public record Standing(
    EntryId id,
    String server,
    EntryResults results,
    Rulings rulings,
    Playable playable,
    @Nullable Score score,
    List<String> regressions)
    implements Contender {

  /** How the entry came to be. An error in any step makes it an error. */
  public enum Build implements Word {
    FINISHED,
    TIMED_OUT,
    IMPORTED,
    ERROR,
    PENDING
  }

  public Build build() {
    Stored<BuildResult> build = results.build();
    if (score == null) {
      return Build.ERROR;
    }
    return build == null ? Build.PENDING : Build.valueOf(build.result().ending().name());
  }

  /**
   * Whether touch alone starts, steers and restarts it. Ask only of a round with the mobile suite.
   */
  public Playable byTouch() {
    return allPass(
        Stream.of("mobile.starts", "mobile.moves", "mobile.restart")
            .filter(id -> id.equals("mobile.starts") || !needless(rulings.of(id).check()))
            .toList());
  }

  /**
   * Whether play, continue and title follow each other. Ask only of a round with the arcade suite.
   */
  public Playable fullFlow() {
    return allPass(
        List.of("arcade.countdown", "arcade.continue", "arcade.timeout", "arcade.two-laps"));
  }

  @Override
  public String model() {
    return id.model();
  }

  @Override
  public @Nullable Double merit() {
    return score == null ? null : score.merit();
  }

  @Override
  public boolean hasOpenPoints() {
    return score != null && score.open().any();
  }

  @Override
  public @Nullable Duration buildTime() {
    Stored<BuildResult> build = results.build();
    return build == null ? null : build.result().duration();
  }

  /** A game may have nothing to steer, or no end to restart from. */
  private static boolean needless(Check check) {
    return check.verdict() == Verdict.NA
        && (check.hiddenBy() == null || check.hiddenBy().equals("desktop.game-over"));
  }

  private Playable allPass(List<String> checks) {
    List<Verdict> verdicts = checks.stream().map(rulings.verdicts()::of).toList();
    if (rulings.empty()
        || rulings.dead()
        || verdicts.contains(Verdict.FAIL)
        || verdicts.contains(Verdict.NA)) {
      return Playable.NO;
    }
    return verdicts.contains(Verdict.BLOCKED) ? Playable.UNKNOWN : Playable.YES;
  }
}
