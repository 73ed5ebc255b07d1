package dev.playoff.testrunner.desktop;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Match;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/** Whether a game can end, and says so. */
final class GameOverCheck {

  private GameOverCheck() {}

  static Finding judge(Game game) {
    Match match = Match.of(game);
    Recording run = match.recording();
    if (match.end().isPresent()) {
      Moment end = match.end().get();
      Moment settled = match.rematch().orElseThrow().endScreen();
      if (scoresOn(match, end)) {
        return Finding.fail("The screen says that the game is over, but the score goes on rising.")
            .shows(settled, "game-over", "The end");
      }
      return Finding.pass(
              "Play ends, and the screen says “%s”.",
              game.ending().in(end.frame()).orElseThrow().text())
          .measured("after", Ticks.inWords(end.tick() - game.way().ticks()))
          .shows(settled, "game-over", "The end");
    }
    return neverEnds(game, match).shows(run.moment(run.end()), "play", "When the tester gave up");
  }

  /** An end screen may count its total up from nothing, which stays below what play has reached. */
  private static boolean scoresOn(Match match, Moment end) {
    List<Frame> after = match.recording().frames(end.tick(), end.tick() + 2 * Ticks.SECOND);
    return match
        .score()
        .filter(score -> score.runsOn(after))
        .filter(
            score ->
                score.values(after).min().orElse(0) >= score.values(match.frames()).max().orElse(0))
        .isPresent();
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
}
