package dev.playoff.testrunner.arcade;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Gestures;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A phone's credits are played away, and then it is tapped to continue and to start. Touch often
 * has code of its own, left from before the game had credits.
 */
final class UnpaidTaps {
  private static final int LONGEST_LIFE = 180 * Ticks.SECOND;

  private static final int FINGER = 60;

  private Optional<Resumption> continued = Optional.empty();
  private Optional<GateTrial.Breach> started = Optional.empty();
  private boolean cutShort;

  private UnpaidTaps() {}

  static UnpaidTaps of(Game game) {
    return game.once(
        UnpaidTaps.class,
        () -> {
          Till till = Till.of(game);
          UnpaidTaps taps = new UnpaidTaps();
          CreditChecks.phone(game)
              .filter(phone -> till.worth().equals(Optional.of(1)))
              .filter(phone -> till.free() <= GateTrial.MOST_FREE_CREDITS)
              .filter(phone -> till.free() + Cabinet.of(phone).coinsToStart() > 0)
              .ifPresent(phone -> taps.play(phone, till.free()));
          return taps;
        });
  }

  /** A tap that resumes the game with no credit. */
  Optional<Resumption> continued() {
    return continued;
  }

  /** A tap that starts a game once the free credits are gone. */
  Optional<GateTrial.Breach> started() {
    return started;
  }

  /** Whether a game did not end, so that no tap was tried without a credit. */
  boolean cutShort() {
    return cutShort;
  }

  private void play(Game phone, int free) {
    Cabinet cabinet = Cabinet.of(phone);
    Screens screens = cabinet.screens();
    int due = free + paid(phone) - 1;
    // A start at the wrong price is another check's to find.
    int left = Math.min(shownInPlay(phone).orElse(due), due + 1);
    Play play = phone.runs().enter(phone.way());
    for (int credits = left; ; credits--) {
      if (!await(play.run(2 * Ticks.SECOND), screens::isEnding, LONGEST_LIFE)) {
        cutShort = continued.isEmpty();
        return;
      }
      Optional<Resumption> resumption = Optional.empty();
      Stop stop = stop(play);
      for (Action tap : credits < 0 ? List.<Action>of() : taps(stop, screens)) {
        Resumption tried = new ContinueTrial(play, screens, stop).press(tap, Optional.empty());
        if (tried.outcome() != Resumption.Outcome.REFUSED) {
          resumption = Optional.of(tried).filter(Resumption::resumed);
          break;
        }
        play = mayHavePaid(tried) ? phone.stage().takeUp(stop.screen()).lookEvery(Runs.LOOK) : play;
      }
      continued = credits == 0 ? resumption : continued;
      if ((free == 0 || left != due) && (credits <= 0 || resumption.isEmpty())) {
        return;
      }
      if (resumption.isEmpty()) {
        Optional<Moment> playing = startAgain(play, cabinet);
        if (credits <= 0 && !cabinet.coinStarts()) {
          started = playing.map(moment -> new GateTrial.Breach(cabinet.start(), moment));
        }
        if (credits <= 0 || playing.isEmpty()) {
          return;
        }
      }
    }
  }

  private static Optional<Integer> shownInPlay(Game phone) {
    List<Frame> opening = phone.opening();
    List<Frame> late = opening.subList(opening.size() / 2, opening.size());
    return Till.labelled(late).stream()
        .filter(
            figure ->
                phone
                    .entrance()
                    .slot()
                    .filter(slot -> slot.counter().word().equals(figure.word()))
                    .isPresent())
        .flatMap(figure -> figure.lastIn(late).stream())
        .findFirst();
  }

  /** A tap may be worth more than a key, which is another check's to find. */
  private static int paid(Game phone) {
    return Cabinet.of(phone).coinsToStart() * phone.entrance().slot().map(Slot::worth).orElse(1);
  }

  private static boolean await(Play play, Predicate<Frame> screen, int longest) {
    int limit = play.lookEvery(Ticks.SECOND).tick() + longest;
    while (!screen.test(play.frame()) && play.tick() < limit && !play.broken()) {
      play.run(Ticks.SECOND);
    }
    return screen.test(play.lookEvery(Runs.LOOK).frame());
  }

  private static Stop stop(Play play) {
    Moment first = play.now();
    return new Stop(List.of(), first, play.run(2 * Ticks.SECOND).now(), true, Optional.empty());
  }

  /** A tap anywhere may insert a coin, after which the next one would continue by right. */
  private static boolean mayHavePaid(Resumption refused) {
    Frame before = refused.before().frame();
    Frame after = refused.after().frame();
    return Till.labelled(List.of(after)).isEmpty()
        || Figure.all(after).stream()
            .anyMatch(figure -> figure.value() > figure.in(before).orElse(0.0));
  }

  private static Optional<Moment> startAgain(Play play, Cabinet cabinet) {
    if (!await(play, cabinet.screens()::isTitle, Visit.LONGEST_COUNTDOWN)) {
      return Optional.empty();
    }
    int from = play.run(Ticks.SECOND).perform(cabinet.start()).tick();
    Recording run = play.run(GateTrial.WATCH).recording();
    return Streams.findLast(cabinet.screens().game(run.framesFrom(from)).stream())
        .map(frame -> run.moment(frame.tick()));
  }

  /** Whatever offers to go on, and the middle of the screen, but nothing near the coin slot. */
  private static List<Action> taps(Stop stop, Screens screens) {
    if (!screens.isEnding(stop.screen().frame())) {
      return List.of();
    }
    List<Frame> screen = stop.frames();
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
        .map(
            line ->
                Gestures.tap(
                    line.box(), line.equals(middle) ? line.text() : "“" + line.text() + "”"))
        .toList();
  }
}
