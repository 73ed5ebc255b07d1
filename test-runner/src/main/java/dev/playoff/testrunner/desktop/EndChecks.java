package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Pace;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scenario.Rematch;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Whether a game can end, and be started again. */
final class EndChecks {

  private EndChecks() {}

  static Finding gameOver(Game game) {
    Match match = Match.of(game);
    Recording run = match.recording();
    if (match.end().isPresent()) {
      Moment end = match.end().get();
      Moment settled = match.rematch().orElseThrow().endScreen();
      return Finding.pass(
              "Play ends, and the screen says “%s”.",
              game.ending().in(end.frame()).orElseThrow().text())
          .measured("after", Ticks.inWords(end.tick() - game.way().ticks()))
          .shows(settled, "game-over", "The end");
    }
    return neverEnds(game, match).shows(run.moment(run.end()), "play", "When the tester gave up");
  }

  private static Finding neverEnds(Game game, Match match) {
    Recording run = match.recording();
    if (run.breakdown().isPresent()) {
      return Finding.blocked("The game %s before its end.", run.breakdown().get().text());
    }
    String played = Ticks.inWords(run.end() - game.way().ticks());
    boolean readable = !game.help().isEmpty();
    if (Motion.in(run.framesFrom(run.end() - Match.STANDSTILL)) == Motion.STILL
        && Idling.of(game).advances()) {
      int stopped = Motion.CLEAR.lastIn(match.frames()).map(Frame::tick).orElse(run.end());
      Frame last = run.at(run.end());
      Set<Mark.Look> familiar =
          run.frames(0, stopped - 2 * Runs.LOOK).stream()
              .flatMap(frame -> frame.marks().stream())
              .map(Mark::look)
              .collect(Collectors.toSet());
      Set<String> said = Signs.wordingsIn(run.frames(game.way().ticks(), stopped - 2 * Runs.LOOK));
      boolean news =
          Line.in(last).stream().anyMatch(line -> !said.contains(line.wording()))
              || last.marks().stream()
                  .anyMatch(
                      mark ->
                          (mark.kind() == Mark.Kind.IMAGE || mark.kind() == Mark.Kind.BLOB)
                              && !familiar.contains(mark.look()));
      return readable && !news
          ? Finding.fail("Play stops, but the screen does not say that the game is over.")
          : Finding.blocked("Play stops on a screen that could not be read as the end.");
    }
    Optional<String> defeat = match.bot().earnedDefeat();
    if (readable && defeat.isPresent()) {
      return Finding.fail("The game goes on after %s.", defeat.get());
    }
    DoubleSummaryStatistics lives =
        match.frames().stream()
            .map(Counter::lives)
            .flatMapToDouble(OptionalDouble::stream)
            .summaryStatistics();
    if (lives.getCount() * 2 > match.frames().size()
        && Motion.in(run.framesFrom(run.end() - Match.STANDSTILL)) == Motion.CLEAR) {
      double first =
          match.frames().stream()
              .map(Counter::lives)
              .flatMapToDouble(OptionalDouble::stream)
              .findFirst()
              .orElse(0);
      if (lives.getMin() >= first) {
        return Finding.fail(
            "In %s of careless play, no life is lost and the game does not end.", played);
      }
      if (lives.getMin() < 0) {
        return Finding.fail("The game goes on with fewer than no lives.");
      }
    }
    return Finding.blocked("No end came in %s of careless play.", played);
  }

  static Finding restart(Game game) {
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
    Optional<Score> score = match.score();
    double fresh =
        score
            .map(
                known ->
                    values(known, match.recording().framesFrom(rematch.endScreen().tick()))
                        .min()
                        .orElse(0))
            .orElse(0.0);
    double usual =
        score
            .map(
                known -> values(known, first.subList(0, Math.min(4, first.size()))).max().orElse(0))
            .orElse(0.0);
    double soon =
        score
            .map(
                known ->
                    values(known, first.subList(0, Math.min(10, first.size()))).max().orElse(0))
            .orElse(0.0);
    double reached = score.map(known -> values(known, match.frames()).max().orElse(0)).orElse(0.0);
    if (fresh > soon || (fresh > usual && fresh >= reached * 0.9)) {
      return Finding.fail("The new game begins with the old score.").measured("score", fresh);
    }
    Optional<Double> faster = Pace.speedUp(first, second, game.genre() == Genre.BLOCKS);
    if (faster.isPresent()) {
      return Finding.fail("The new game runs %.1f times as fast as the first.", faster.get());
    }
    if (score.filter(Score::named).isPresent() && reached <= usual) {
      return Finding.blocked(
              "A new game starts, but the first scored nothing that could have been reset.")
          .worked(2, 3);
    }
    String how =
        rematch.inputs().isEmpty()
            ? "wait"
            : rematch.inputs().get(rematch.inputs().size() - 1).words();
    return Finding.pass(
        "A new game starts when you %s, with a fresh score and at the same speed.", how);
  }

  private static DoubleStream values(Score score, List<Frame> frames) {
    return frames.stream().map(score::value).flatMapToDouble(OptionalDouble::stream);
  }
}
