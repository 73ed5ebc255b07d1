package dev.playoff.testrunner.arcade;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every way to start, tried with no credit. Free credits are played away first, so where there are
 * any, a phone gets {@link UnpaidTaps} instead.
 *
 * @param empty the title with no credit
 * @param breach an input that starts the game all the same
 */
record GateTrial(Moment empty, List<Action> tried, Optional<Breach> breach, Moment end) {
  static final int MOST_FREE_CREDITS = 12;

  /** Long enough for a game that counts the player in. */
  static final int WATCH = 7 * Ticks.SECOND;

  /** An input, and the play that it led to. */
  record Breach(Action input, Moment playing) {}

  static GateTrial of(Game game) {
    return game.once(GateTrial.class, () -> play(game));
  }

  private static GateTrial play(Game game) {
    Cabinet cabinet = Cabinet.of(game);
    int free = game.runs().device() == Device.PHONE ? 0 : Till.of(game).free();
    if (free == 0 && cabinet.coinsToStart() == 0) {
      Moment title = game.runs().idle(game.way()).moment(cabinet.title().ticks());
      Moment playing = Idling.of(game).later();
      return new GateTrial(
          title, List.of(), Optional.of(new Breach(cabinet.start(), playing)), playing);
    }
    List<Action> inputs = inputs(game, cabinet);
    Play play = free > 0 ? spendAll(game, free) : game.runs().enter(cabinet.title());
    Moment empty = free > 0 ? play.photo() : play.now();
    // All go on one page. Only if the title goes is each tried by itself, since one may be a coin.
    inputs.forEach(input -> play.perform(input).run(2 * Runs.LOOK));
    Moment end = play.run(5 * Runs.LOOK).now();
    if (!end.recording().framesFrom(empty.tick()).stream().allMatch(cabinet.screens()::isTitle)) {
      for (Action input : inputs) {
        Optional<Moment> playing = startedBy(input, game, empty);
        if (playing.isPresent()
            && startedBy(Action.waiting(input.ticks()), game, empty).isEmpty()) {
          return new GateTrial(empty, inputs, Optional.of(new Breach(input, playing.get())), end);
        }
      }
    }
    return new GateTrial(empty, inputs, Optional.empty(), end);
  }

  /** Coins come last. That which is known not to start the game is left out. */
  private static List<Action> inputs(Game game, Cabinet cabinet) {
    List<Frame> title = game.runs().watch(cabinet.title(), Runs.WATCH);
    Optional<Action> slot = game.entrance().slot().map(Slot::coin);
    List<Action> starts =
        Stream.concat(
                Stream.of(cabinet.start()),
                game.entrance().ways().stream()
                    .map(way -> way.after(cabinet.title()))
                    .map(
                        way ->
                            way.part(
                                game.way().after(cabinet.title()).ticks() - cabinet.start().ticks(),
                                way.ticks())))
            .toList();
    return Stream.of(
            starts,
            Offers.toStart(title, game.files().readme()),
            List.of(Action.press(Key.of('R'))),
            cabinet.named())
        .flatMap(List::stream)
        .filter(game.runs().device()::allows)
        .distinct()
        .filter(input -> !slot.equals(Optional.of(input)))
        .sorted(
            Comparator.comparing(
                input -> !starts.contains(input) && cabinet.named().contains(input)))
        .toList();
  }

  /** By continuing where that costs a credit, which is quicker, and else by starting. */
  private static Play spendAll(Game game, int free) {
    // The bot needs the page to learn the game.
    game.newBot();
    Visit visit = new Visit(game, game.runs().enter(Cabinet.of(game).title()), 0, free);
    Wallet wallet = visit.wallet();
    if (wallet.credits() > MOST_FREE_CREDITS) {
      throw new CannotTell("The tester did not play away " + wallet.credits() + " free credits.");
    }
    while (wallet.credits() > 0) {
      int had = wallet.credits();
      Optional<Stop> stop = visit.start().isEmpty() ? Optional.empty() : visit.lose();
      for (int before = wallet.credits() + 1;
          stop.isPresent() && wallet.credits() > 0 && wallet.credits() < before; ) {
        before = wallet.credits();
        stop = visit.resume(stop.get(), false).resumed() ? visit.lose() : stop;
      }
      stop.ifPresent(visit::sitOut);
      if (!visit.isAtTitle() || wallet.credits() >= had) {
        throw new CannotTell("The tester could not get back to the title with no credit left.");
      }
    }
    return visit.play();
  }

  private static Optional<Moment> startedBy(Action input, Game game, Moment empty) {
    Screens screens = Cabinet.of(game).screens();
    Recording run =
        game.stage().rewind(empty).lookEvery(Runs.LOOK).perform(input).run(WATCH).recording();
    return Streams.findLast(screens.game(run.framesFrom(empty.tick() + input.ticks())).stream())
        .map(frame -> run.moment(frame.tick()));
  }
}
