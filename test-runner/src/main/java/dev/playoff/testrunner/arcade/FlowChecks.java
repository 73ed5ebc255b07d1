package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Countdown;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;

/** Whether the ending counts down, and the title returns. */
final class FlowChecks {
  /** A countdown may go at the last second or two, without showing them. */
  private static final double NEARLY_ZERO = 2;

  private FlowChecks() {}

  static Finding countdown(Game game) {
    Laps laps = Laps.of(game);
    Stop stop = laps.stop();
    Optional<Countdown> whole = laps.expiry().flatMap(Expiry::countdown);
    Finding finding;
    if (!stop.offers() && !laps.first().resumed()) {
      finding = Finding.fail("The end of the game leads to no offer to continue.");
    } else if (stop.countdown().isPresent()) {
      Countdown countdown = stop.countdown().get();
      finding =
          whole.filter(seen -> seen.from() - seen.last() >= 2).isPresent()
                  || laps.expiry().filter(Expiry::title).isPresent()
              ? Finding.pass("A continue screen counts down from %.0f.", countdown.from())
              : Finding.fail("The countdown stops at %.0f.", countdown.last());
    } else if (hasGauge(stop) && laps.expiry().filter(Expiry::title).isPresent()) {
      finding = Finding.blocked("The continue screen runs out, but no number counts it down.");
    } else {
      finding = Finding.fail("The continue screen does not count down.");
    }
    return finding.shows(stop.screen(), stop.offers() ? "continue" : "game-over", "After the end");
  }

  /** Whether something shrinks, as a bar or a ring does that stands for the time. */
  private static boolean hasGauge(Stop stop) {
    List<Frame> frames = stop.frames();
    Change change = Change.between(frames.get(frames.size() / 2), stop.screen().frame());
    return change.come().stream()
        .filter(mark -> mark.graphic() && !mark.speck())
        .anyMatch(
            now ->
                change.gone().stream()
                    .anyMatch(
                        was ->
                            was.colour() == now.colour()
                                && was.box().overlap(now.box()) == now.box().area()));
  }

  static Finding timeout(Game game) {
    Laps.of(game).requireKnownTitle(game);
    return Laps.of(game)
        .expiry()
        .map(FlowChecks::timeout)
        .orElse(Finding.hiddenBy(Arcade.COUNTDOWN));
  }

  static Finding timeout(Expiry expiry) {
    Optional<Double> last = expiry.countdown().map(Countdown::last);
    Finding finding;
    if (expiry.title()) {
      finding =
          last.filter(seconds -> Math.abs(seconds) > NEARLY_ZERO)
              .map(seconds -> Finding.fail("The title returns at %.0f, not at zero.", seconds))
              .orElse(Finding.pass("When the countdown runs out, the title returns."));
    } else if (last.isEmpty()) {
      finding = Finding.hiddenBy(Arcade.COUNTDOWN);
    } else if (last.get() > NEARLY_ZERO
        && expiry.countdown().get().values().lastKey() > expiry.end().tick() - 3 * Ticks.SECOND) {
      finding =
          Finding.blocked("The countdown was still at %.0f when the tester gave up.", last.get());
    } else {
      finding =
          Finding.fail("The countdown reaches %.0f, and the title does not return.", last.get());
    }
    return finding.shows(
        expiry.end(), expiry.title() ? "title" : "continue", "After the countdown");
  }
}
