package dev.playoff.testrunner.desktop;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Marathon;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scenario.Rematch;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Whether the score shows, is sane, and rises. */
public final class NumbersCheck {
  private static final double HIGHEST = 1e9;
  private static final double LOWEST = -1e4;
  private static final Pattern UNROUNDED = Pattern.compile(".*\\.\\d{4,}.*");

  private NumbersCheck() {}

  static Finding judge(Game game) {
    return judge(game, Match.of(game), score -> riseElsewhere(game, score));
  }

  /**
   * @param elsewhere looks for a rise in other scenarios, if the match had none
   */
  public static Finding judge(Game game, Match match, Function<Score, Optional<Moment>> elsewhere) {
    Recording run = match.recording();
    Moment opening = Idling.of(game).first();
    Moment last = match.rematch().map(Rematch::endScreen).orElse(run.moment(run.end()));
    if (match.score().isEmpty()) {
      boolean numbers =
          Signs.linesIn(match.frames()).stream().anyMatch(line -> line.wording().contains("#"));
      return noScore(game, numbers).shows(Idling.of(game).later(), "play", "In play");
    }
    Score score = match.score().get();
    for (Frame frame : match.frames()) {
      Optional<Counter> wrong = score.in(frame).filter(counter -> !isSane(counter));
      if (wrong.isPresent()) {
        return Finding.fail("The score reads “%s”.", wrong.get().shown())
            .shows(run.moment(frame.tick()), "play", "The score");
      }
    }
    if (!score.named() && !Idling.mayWait(game)) {
      List<Figure> candidates = UnnamedScore.candidates(match.frames());
      if (candidates.stream().noneMatch(one -> UnnamedScore.isScoreLike(one, match.frames()))) {
        return noScore(game, !candidates.isEmpty())
            .shows(Idling.of(game).later(), "play", "In play");
      }
    }
    Optional<Moment> risen = rise(score, run, match.frames()).or(() -> elsewhere.apply(score));
    if (risen.isPresent()) {
      double from = score.value(opening.frame()).orElse(0);
      Moment shown =
          risen.get().recording() == run
              ? match
                  .scored()
                  .filter(moment -> score.value(moment.frame()).orElse(0) > from)
                  .orElse(risen.get())
              : risen.get();
      return Finding.pass("The score shows, and rises in play.")
          .measured("from", from)
          .measured("to", score.value(shown.frame()).orElse(0))
          .before(opening, "play", "At the start")
          .after(shown, "play", "After some play");
    }
    Finding finding =
        score.named() && (match.bot().earnedPoints().isPresent() || endsHigher(match, score))
            ? Finding.fail("The score does not change, though the play earned points.")
            : Finding.blocked("The score shows, but the tester did not manage to raise it.");
    return finding
        .before(opening, "play", "At the start")
        .after(last, match.end().isPresent() ? "game-over" : "play", "After a whole game");
  }

  private static Optional<Moment> rise(Score score, Recording run, List<Frame> frames) {
    return score.rise(frames).map(frame -> run.moment(frame.tick()));
  }

  private static Optional<Moment> riseElsewhere(Game game, Score score) {
    Recording run = Marathon.of(game).recording();
    return rise(
        score,
        run,
        run.framesFrom(game.way().ticks()).stream()
            .filter(frame -> game.ending().in(frame).isEmpty())
            .toList());
  }

  private static boolean isSane(Counter counter) {
    double value = counter.value().orElse(Double.NaN);
    return value > LOWEST && value < HIGHEST && !UNROUNDED.matcher(counter.shown()).matches();
  }

  /**
   * @param numbers whether some number on screen might be the score all the same
   */
  private static Finding noScore(Game game, boolean numbers) {
    boolean writes = !game.help().isEmpty();
    boolean pictures =
        game.opening().stream()
            .flatMap(frame -> frame.marks().stream())
            .anyMatch(
                mark ->
                    mark.kind() == Mark.Kind.BLOB
                        || (mark.kind() == Mark.Kind.IMAGE && mark.text().isEmpty()));
    return writes && !numbers && !pictures
        ? Finding.fail("No score is on screen during play.")
        : Finding.blocked("No score could be read on screen.");
  }

  /** Whether the end screen tells of points that never showed in play. */
  private static boolean endsHigher(Match match, Score score) {
    Frame last = match.frames().get(match.frames().size() - 1);
    return match
        .rematch()
        .map(rematch -> new Frame(0, Change.between(last, rematch.endScreen().frame()).come(), 0))
        .flatMap(news -> Counter.labelled(news, Words.SCORE))
        .filter(total -> total.value().orElse(0) > score.value(last).orElse(Double.MAX_VALUE))
        .isPresent();
  }
}
