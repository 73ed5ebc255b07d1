package dev.playoff.testrunner.arcade;

import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether credits show, and whether a game needs and costs one. */
final class CreditChecks {
  private static final int SCREENS = 3;

  private CreditChecks() {}

  static Finding shown(Game game) {
    Till till = Till.of(game);
    Finding finding = shownOnEach(game, till);
    return finding
        .shows(till.paid(), "title", "The title")
        .shows(till.playing(), "play", "In play");
  }

  private static Finding shownOnEach(Game game, Till till) {
    if (till.pictured() && till.onTitle().isEmpty()) {
      return Finding.blocked("A coin changes the title, but no number counts it.");
    }
    Optional<Stop> stop = Match.of(game).end().flatMap(end -> Laps.of(game).first().stop());
    Optional<Stop> offer = stop.filter(Stop::isContinueScreen);
    List<String> missing = new ArrayList<>();
    if (till.onTitle().isEmpty()) {
      missing.add("on the title");
    }
    if (till.inPlay().isEmpty()) {
      missing.add("in play");
    }
    if (offer.isPresent() && Laps.of(game).counter().isEmpty()) {
      missing.add("on the continue screen");
    }
    int shown = SCREENS - missing.size() - (offer.isPresent() ? 0 : 1);
    Finding finding;
    if (!missing.isEmpty()) {
      finding =
          Finding.fail("No count of credits shows %s.", String.join(", nor ", missing))
              .worked(shown, SCREENS);
    } else if (offer.isPresent()) {
      finding = Finding.pass("The credits show on the title, in play and on the continue screen.");
    } else if (stop.isPresent()) {
      finding = Finding.hiddenBy(Arcade.COUNTDOWN);
    } else {
      finding =
          Finding.blocked("The credits show on the title and in play. No ending was reached.")
              .worked(shown, SCREENS);
    }
    offer.ifPresent(seen -> finding.shows(seen.screen(), "continue", "The continue screen"));
    return finding;
  }

  /** Touch often has code of its own, left from before the game had credits. */
  static Finding gate(Game game) {
    Finding desktop = gateOn(game);
    if (desktop.verdict() != Verdict.PASS) {
      return desktop;
    }
    return phone(game)
        .filter(phone -> Till.of(game).free() == 0 || Cabinet.of(phone).coinStarts())
        .filter(phone -> GateTrial.of(phone).breach().filter(CreditChecks::isOneTap).isPresent())
        .map(phone -> gateOn(phone).measured("on", "a phone").worked(1, 2))
        .or(() -> Till.of(game).free() > 0 ? afterFreeCredits(game) : Optional.empty())
        .orElse(desktop);
  }

  private static Optional<Finding> afterFreeCredits(Game game) {
    UnpaidTaps taps = UnpaidTaps.of(game);
    if (taps.cutShort()) {
      return Optional.of(
          Finding.blocked(
                  "No key or click starts the game without a credit. On a phone, the free credits could not be played away.")
              .worked(1, 2));
    }
    return taps.started()
        .map(
            breach ->
                Finding.fail(
                        "With no credit, the game starts when you %s.",
                        Device.PHONE.reword(breach.input().words()))
                    .measured("on", "a phone")
                    .worked(1, 2)
                    .shows(breach.playing(), "play", "With no credit"));
  }

  private static boolean isOneTap(GateTrial.Breach breach) {
    return breach.input().steps().stream().filter(step -> !step.words().isEmpty()).count() == 1;
  }

  /** The game on a phone, if it has a coin slot and touch starts it. */
  static Optional<Game> phone(Game game) {
    return game.entrance()
        .slot()
        .map(any -> game.onPhone())
        .filter(phone -> !phone.entrance().ways().isEmpty() && phone.way().needsInput());
  }

  private static Finding gateOn(Game game) {
    Cabinet cabinet = Cabinet.of(game);
    if (!game.way().needsInput()) {
      return Finding.fail("The game starts by itself, with no credit.")
          .shows(Idling.of(game).later(), "play", "With no input");
    }
    GateTrial trial = GateTrial.of(game);
    Finding finding;
    if (trial.breach().isPresent()) {
      Action input = trial.breach().get().input();
      String words = game.runs().device().reword(input.words());
      finding =
          cabinet.named().contains(input)
                  && (cabinet.coinStarts() || !input.equals(cabinet.start()))
              ? Finding.fail("When you %s, that one input both pays and starts.", words)
                  .worked(1, 2)
              : Finding.fail("With no credit, the game starts when you %s.", words);
    } else if (cabinet.coinsToStart() > 1) {
      finding = Finding.fail("One coin is not enough to start the game.").worked(1, 2);
    } else {
      finding =
          Finding.pass(
              "With no credit none of %d inputs starts the game, and with one it starts.",
              trial.tried().size());
    }
    finding.before(trial.empty(), "title", "With no credit");
    return trial
        .breach()
        .map(breach -> finding.after(breach.playing(), "play", "You " + breach.input().words()))
        .orElseGet(() -> finding.seenAt(trial.end()));
  }

  static Finding spends(Game game) {
    Till till = Till.of(game);
    if (till.had().isEmpty()) {
      return till.pictured()
          ? Finding.blocked("The credits are not shown as a number.")
          : Finding.hiddenBy(Arcade.CREDITS_SHOWN);
    }
    int had = till.had().get();
    if (had == 0) {
      return Finding.hiddenBy(Arcade.GATE);
    }
    Optional<Balance> balance = Balance.afterStart(game);
    if (balance.isEmpty()) {
      return Finding.hiddenBy(Arcade.CREDITS_SHOWN);
    }
    int left = balance.get().credits();
    Optional<Finding> otherwise =
        had - left == 1
            ? till.inPlay()
                .flatMap(
                    counter ->
                        mispriced(game, counter)
                            .or(() -> phone(game).flatMap(phone -> mispriced(phone, counter))))
            : Optional.empty();
    if (otherwise.isPresent()) {
      return otherwise.get();
    }
    return (had - left == 1
            ? Finding.pass("A start takes the credits from %d to %d.", had, left)
            : Finding.fail(
                "A start takes %d credits: there were %d, and %d are left.", had - left, had, left))
        .before(till.paid(), "title", "Before the start")
        .after(balance.get().seen(), balance.get().scene(), "After it");
  }

  /** A way in after which the counter is not one lower. Discovery has played each already. */
  private static Optional<Finding> mispriced(Game game, Figure counter) {
    Optional<Integer> had =
        game.entrance().slot().map(slot -> slot.counts().get(Cabinet.of(game).coinsToStart()));
    for (WayIn way : game.entrance().ways()) {
      List<Frame> frames = game.runs().ending(way).before(game.runs().watch(way, Runs.WATCH));
      List<Frame> late = frames.subList(frames.size() / 2, frames.size());
      List<Integer> shown =
          Figure.all(late).stream()
              .filter(
                  figure ->
                      game.runs().device() == Device.DESKTOP
                          ? figure.isSame(counter)
                          : figure.word().equals(counter.word())
                              && figure.isLabelled(late, Words.CREDITS))
              .flatMap(figure -> figure.lastIn(late).stream())
              .toList();
      if (had.orElse(0) > 0 && !shown.isEmpty() && !shown.contains(had.get() - 1)) {
        return Optional.of(
            Finding.fail(
                    "When you %s, the start takes %d credits.",
                    game.runs().device().reword(way.words()), had.get() - shown.get(0))
                .worked(1, 2)
                .shows(
                    game.runs().idle(way).moment(late.get(0).tick()), "play", "After the start"));
      }
    }
    return Optional.empty();
  }
}
