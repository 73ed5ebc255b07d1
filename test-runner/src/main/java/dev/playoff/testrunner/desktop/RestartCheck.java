package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Pace;
import dev.playoff.testrunner.perception.Scenery;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scenario.Rematch;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Whether a new game starts after the end, and is like the first. */
public final class RestartCheck {
  private RestartCheck() {}

  static Finding judge(Game game) {
    Match match = Match.of(game);
    if (match.rematch().isEmpty()) {
      return Finding.blocked("The tester did not reach the end of a game.");
    }
    Rematch rematch = match.rematch().get();
    return newGame(game, match, rematch)
        .before(rematch.endScreen(), "game-over", "The end")
        .after(
            rematch.outcome(),
            rematch.frames().isEmpty() ? "game-over" : "play",
            "After restarting");
  }

  private static Finding newGame(Game game, Match match, Rematch rematch) {
    List<Frame> second = rematch.frames();
    if (second.isEmpty()) {
      return rematch.relapsed()
          ? Finding.fail("After a restart the game is over again at once.")
          : Finding.fail("None of %d inputs starts a new game.", rematch.inputs().size());
    }
    List<Frame> first = game.opening();
    Optional<Finding> flaw = flaw(game, match, rematch);
    if (flaw.isPresent()) {
      return flaw.get();
    }
    if (match
        .score()
        .filter(score -> score.named() && most(score, match.frames()) <= within(score, first, 4))
        .isPresent()) {
      return Finding.blocked(
              "A new game starts, but the first scored nothing that could have been reset.")
          .worked(2, 3);
    }
    String how =
        rematch.inputs().isEmpty()
            ? "wait"
            : rematch.inputs().get(rematch.inputs().size() - 1).words();
    return Finding.pass(
        "A new game starts when you %s, %sat the same speed.",
        how, match.score().isPresent() ? "with a fresh score and " : "");
  }

  /** How the play that came after the end falls short of a new game. */
  public static Optional<Finding> flaw(Game game, Match match, Rematch rematch) {
    List<Frame> first = game.opening();
    List<Frame> second = rematch.frames();
    Optional<Finding> stale = match.score().flatMap(score -> staleScore(score, first, match));
    if (stale.isPresent()) {
      return stale;
    }
    Optional<Double> faster = Pace.speedUp(first, second, game.genre() == Genre.BLOCKS);
    if (faster.isPresent()) {
      return Optional.of(
          Finding.fail("The new game runs %.1f times as fast as the first.", faster.get()));
    }
    int ended = rematch.endScreen().tick();
    Scenery scenery = new Scenery(match.recording().frames(ended, ended + Ticks.SECOND));
    if (scenery.explains(second)
        && !scenery.explains(first)
        && match.score().flatMap(score -> score.rise(second)).isEmpty()) {
      return Optional.of(
          Finding.blocked("The end screen goes, but only the scenery moves after it."));
    }
    return Optional.empty();
  }

  private static Optional<Finding> staleScore(Score score, List<Frame> first, Match match) {
    Rematch rematch = match.rematch().orElseThrow();
    Recording run = match.recording();
    double fresh = score.values(run.framesFrom(rematch.endScreen().tick())).min().orElse(0);
    double reached = most(score, match.frames());
    if (fresh > within(score, first, 10)
        || (fresh > within(score, first, 4) && fresh >= reached * 0.9)) {
      return Optional.of(
          Finding.fail("The new game begins with the old score.").measured("score", fresh));
    }
    double gain = largestGain(score.values(match.frames()).toArray());
    return score
        .values(run.framesFrom(rematch.frames().get(0).tick()))
        .dropWhile(value -> value > fresh)
        .filter(value -> value > fresh)
        .limit(1)
        .filter(value -> value > reached && value <= reached + gain && value - fresh > 2 * gain)
        .mapToObj(
            value ->
                Finding.fail("The new game's first points bring the old score back.")
                    .measured("score", value))
        .findFirst();
  }

  private static double largestGain(double[] values) {
    return IntStream.range(1, values.length)
        .mapToDouble(at -> values[at] - values[at - 1])
        .max()
        .orElse(0);
  }

  /** The score after so many looks at a game. */
  private static double within(Score score, List<Frame> game, int looks) {
    return most(score, game.subList(0, Math.min(looks, game.size())));
  }

  private static double most(Score score, List<Frame> frames) {
    return score.values(frames).max().orElse(0);
  }
}
