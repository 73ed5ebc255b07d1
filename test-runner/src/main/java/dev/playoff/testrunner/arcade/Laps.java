package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Match;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Two laps on one page. The first begins in the latest stage that the bot has reached, so that a
 * continue has a score and a stage to keep.
 *
 * @param expiry a countdown that was left to run out, the very first if a later one went wrong
 * @param second empty if the first lap did not come back to the title
 * @param counter the credits on the continue screen
 */
record Laps(
    Lap first,
    Optional<Expiry> expiry,
    Optional<Second> second,
    Optional<Figure> counter,
    List<Wallet.Charge> charges) {
  /** So many that a continue which takes all of them, or two, shows. */
  private static final int CREDITS_TO_START = 3;

  /**
   * The second lap.
   *
   * @param gained the credits that its first coin gave
   * @param opening its first seconds; none if it did not start
   */
  record Second(Optional<Integer> gained, List<Frame> opening, Moment started, Optional<Lap> lap) {}

  static Laps of(Game game) {
    return game.once(Laps.class, () -> play(game));
  }

  private static Laps play(Game game) {
    Cabinet cabinet = Cabinet.of(game);
    Till till = Till.of(game);
    Match match = Match.of(game);
    Moment end =
        match
            .end()
            .orElseThrow(() -> new CannotTell("The tester did not reach the end of a game."));
    List<Frame> after = match.recording().framesFrom(end.tick());
    if (cabinet.coin().isEmpty() && !cabinet.screens().offersToContinue(after)) {
      Moment screen = match.rematch().orElseThrow().endScreen();
      Stop stop = new Stop(match.frames(), end, screen, false, Optional.empty());
      Lap lap = new Lap(Optional.of(stop), List.of(), Optional.empty(), Optional.empty(), screen);
      return new Laps(lap, Optional.empty(), Optional.empty(), Optional.empty(), List.of());
    }
    int born = Idling.of(game).way().ticks() + Runs.WATCH / 2;
    Optional<Climb> climb = Climb.of(game);
    Moment from = climb.map(Climb::reached).or(match::scored).orElse(end);
    Play play =
        climb
            .map(Climb::play)
            .filter(game.stage()::isShowing)
            .orElseGet(() -> game.stage().takeUp(from));
    int worth = till.worth().orElse(1);
    int credits = Math.max(0, till.free() + cabinet.coinsToStart() * worth - 1);
    Visit visit = new Visit(game, play, Math.min(born, from.tick()), credits);
    Lap first = Lap.play(visit, true, true);
    if (!first.resumptions().isEmpty()
        && !first.resumed()
        && visit.wallet().atStop().isEmpty()
        && cabinet.coin().isPresent()) {
      // The slot may be shut on the continue screen, so one more coin goes in as the title opens.
      Play prepaid =
          game.stage()
              .play(from.recording().seed())
              .perform(from.recording().inputs(0, from.tick()).with(cabinet.coin().get()));
      visit = new Visit(game, prepaid.lookEvery(1).run(1), from.tick(), credits + worth);
      first = Lap.play(visit, true, false);
    }
    Optional<Second> second =
        first.reachedTitle() ? Optional.of(again(visit, cabinet)) : Optional.empty();
    Wallet wallet = visit.wallet();
    return new Laps(first, expiry(visit, first), second, wallet.atStop(), wallet.charges());
  }

  /** Throws if a countdown led to some screen that may be a title with no words on it. */
  void requireKnownTitle(Game game) {
    Screens screens = Cabinet.of(game).screens();
    if (screens.title().isEmpty()
        && game.way().needsInput()
        && expiry.filter(last -> !screens.isEnding(last.end().frame())).isPresent()) {
      throw new CannotTell("The title has no words by which to know it again.");
    }
  }

  private static Optional<Expiry> expiry(Visit visit, Lap first) {
    if (first.reachedTitle() || !first.resumed()) {
      return first.expiry();
    }
    Stop stop = first.stop().orElseThrow();
    visit.goBack(stop.screen());
    Expiry expiry = visit.sitOut(stop);
    visit.play().photo();
    return Optional.of(expiry);
  }

  private static Second again(Visit visit, Cabinet cabinet) {
    Wallet wallet = visit.wallet();
    Optional<Integer> gained = Optional.empty();
    for (int coins = 0; coins < CREDITS_TO_START && wallet.credits() < CREDITS_TO_START; coins++) {
      int had = wallet.credits();
      cabinet.coin().filter(any -> !cabinet.coinStarts()).ifPresent(visit::pay);
      gained = coins == 0 ? Optional.of(wallet.credits() - had) : gained;
    }
    List<Frame> opening = visit.start();
    Moment started = visit.play().now();
    return new Second(
        gained,
        opening,
        started,
        opening.isEmpty() ? Optional.empty() : Optional.of(Lap.play(visit, false, true)));
  }

  /** The first ending. */
  Stop stop() {
    return first
        .stop()
        .orElseThrow(() -> new CannotTell("The tester did not reach the end of a game."));
  }

  /** Every continue that was paid for, and came about. */
  List<Resumption> resumptions() {
    return Stream.concat(Stream.of(first), second.flatMap(Second::lap).stream())
        .flatMap(lap -> lap.resumptions().stream())
        .filter(Resumption::resumed)
        .toList();
  }
}
