package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Taps on a phone's continue screen, once the only credit has gone into the start. */
final class UnpaidTaps {
  private static final int LONGEST_LIFE = 180 * Ticks.SECOND;
  private static final int FINGER = 60;

  private UnpaidTaps() {}

  /** A tap that resumes the game all the same. */
  static Optional<Resumption> breach(Game game) {
    Till till = Till.of(game);
    return CreditChecks.phone(game)
        .filter(phone -> till.free() == 0 && till.worth().equals(Optional.of(1)))
        .filter(phone -> Cabinet.of(phone).coinsToStart() == 1)
        .flatMap(UnpaidTaps::play);
  }

  private static Optional<Resumption> play(Game phone) {
    Screens screens = Cabinet.of(phone).screens();
    Play play = phone.runs().enter(phone.way()).lookEvery(Ticks.SECOND).run(2 * Ticks.SECOND);
    while (!screens.isEnding(play.frame()) && play.tick() < LONGEST_LIFE && !play.broken()) {
      play.run(Ticks.SECOND);
    }
    Moment first = play.now();
    Moment offered = play.lookEvery(Runs.LOOK).run(2 * Ticks.SECOND).now();
    Stop stop = new Stop(List.of(), first, offered, true, Optional.empty());
    if (!screens.isEnding(offered.frame())) {
      return Optional.empty();
    }
    for (Action tap : taps(stop.frames())) {
      Resumption resumption = new ContinueTrial(play, screens, stop).press(tap, Optional.empty());
      if (resumption.outcome() != Resumption.Outcome.REFUSED) {
        return Optional.of(resumption).filter(Resumption::resumed);
      }
    }
    return Optional.empty();
  }

  /** Whatever offers to go on, and the middle of the screen, but nothing near the coin slot. */
  private static List<Action> taps(List<Frame> screen) {
    List<Line> lines = Signs.linesIn(screen);
    Box area = PlayArea.of(screen.get(screen.size() - 1));
    Line middle =
        new Line("the play area", new Box(area.across(0.5), area.down(0.5), 1, 1), false, false);
    List<Line> slots =
        lines.stream().filter(line -> line.says(Words.COIN) && Offers.isButton(line)).toList();
    return Stream.concat(
            lines.stream()
                .filter(line -> line.says(Words.RESUME) || Signs.invites(line))
                .filter(line -> Offers.isButton(line) && !slots.contains(line))
                .limit(3),
            Stream.of(middle)
                .filter(
                    spot -> slots.stream().allMatch(slot -> slot.box().gap(spot.box()) > FINGER)))
        .map(Offers::click)
        .toList();
  }
}
