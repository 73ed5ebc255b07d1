package dev.playoff.testrunner.arcade;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Countdown;
import dev.playoff.testrunner.perception.Pace;
import dev.playoff.testrunner.scenario.Game;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Whether the whole cycle works a second time, as it did the first. */
final class LapsCheck {
  /** The same countdown may be first seen this many seconds lower. */
  private static final double SLACK = 2;

  private static final double HURRIED = 1.5;

  private LapsCheck() {}

  static Finding judge(Game game) {
    Laps laps = Laps.of(game);
    laps.requireKnownTitle(game);
    Lap first = laps.first();
    if (!first.resumed()) {
      return Finding.hiddenBy(laps.stop().isContinueScreen() ? Arcade.CONTINUE : Arcade.COUNTDOWN);
    }
    Optional<Finding> fault = fault(game, first, "first").or(() -> second(game, laps));
    Lap last = laps.second().flatMap(Laps.Second::lap).orElse(first);
    return fault.orElseGet(
        () ->
            Finding.pass("Title, play, end, continue and title follow each other twice.")
                .shows(last.end(), "title", "After two laps"));
  }

  private static Optional<Finding> second(Game game, Laps laps) {
    Laps.Second second = laps.second().orElseThrow();
    Optional<String> badStart = badStart(game, laps, second);
    if (badStart.isPresent()) {
      return Optional.of(
          Finding.fail("In the second lap %s.", badStart.get())
              .worked(1, 2)
              .shows(second.started(), "play", "The second start"));
    }
    Lap lap = second.lap().orElseThrow();
    return fault(game, lap, "second")
        .or(
            () ->
                difference(game, laps, lap)
                    .map(
                        words ->
                            Finding.fail("In the second lap %s.", words)
                                .worked(1, 2)
                                .shows(
                                    lap.stop().orElseThrow().screen(),
                                    "continue",
                                    "The second lap's end")));
  }

  private static Optional<String> badStart(Game game, Laps laps, Laps.Second second) {
    Optional<Integer> worth = Till.of(game).worth();
    if (worth.isPresent() && second.gained().isPresent() && !second.gained().equals(worth)) {
      return Optional.of("a coin gives " + second.gained().get() + " credits");
    }
    if (second.opening().isEmpty()) {
      return Optional.of("no game starts");
    }
    Keepsakes keepsakes = Keepsakes.of(game);
    if (keepsakes
        .stage()
        .filter(stage -> second.opening().stream().allMatch(stage::isUpIn))
        .isPresent()) {
      return Optional.of("the game begins at the old stage");
    }
    List<Double> scores = keepsakes.scores(second.opening());
    double old = keepsakes.scoreAfter(laps.first().expiry().orElseThrow().stop().life());
    if (!scores.isEmpty()
        && Collections.min(scores) >= old
        && old > keepsakes.scoreAfter(game.opening())) {
      return Optional.of("the game begins with the old score");
    }
    return Pace.speedUp(game.opening(), second.opening(), game.genre() == Genre.BLOCKS)
        .map(ratio -> String.format(Locale.ROOT, "the game runs %.1f times as fast", ratio));
  }

  /** Where a lap broke off, if it did. */
  private static Optional<Finding> fault(Game game, Lap lap, String which) {
    boolean atTitle = Cabinet.of(game).screens().isTitle(lap.end().frame());
    Finding finding;
    if (lap.stop().filter(stop -> !stop.isContinueScreen()).isPresent()
        || (atTitle && lap.expiry().isEmpty())) {
      finding = Finding.fail("In the %s lap, play ends with no continue screen.", which);
    } else if (lap.expiry().isEmpty()) {
      finding = Finding.blocked("In the %s lap, the tester did not reach the end of play.", which);
    } else if (!lap.resumed()) {
      finding = Finding.fail("In the %s lap, a credit does not resume play.", which);
    } else if (!lap.reachedTitle()) {
      finding = Finding.fail("In the %s lap, the title does not return.", which);
    } else {
      return Optional.empty();
    }
    return Optional.of(
        finding.shows(
            lap.end(), atTitle ? "title" : "continue", "Where the " + which + " lap ended"));
  }

  /** What a whole second lap does otherwise than the first. */
  private static Optional<String> difference(Game game, Laps laps, Lap lap) {
    Stop stop = lap.stop().orElseThrow();
    Optional<Countdown> was = laps.stop().countdown();
    if (was.isPresent() && stop.countdown().isEmpty()) {
      return Optional.of("the continue screen does not count down");
    }
    if (was.isPresent() && was.get().from() - stop.countdown().get().from() > SLACK) {
      return Optional.of("the countdown begins at " + Math.round(stop.countdown().get().from()));
    }
    Optional<Double> before = pace(laps.first());
    if (pace(lap).filter(now -> now * HURRIED < before.orElse(0.0)).isPresent()) {
      return Optional.of("the countdown runs faster");
    }
    return Keepsakes.of(game)
        .lost(stop, lap.resumption().orElseThrow())
        .map(words -> words + " at a continue");
  }

  private static Optional<Double> pace(Lap lap) {
    return lap.expiry().flatMap(Expiry::countdown).flatMap(Countdown::pace);
  }
}
