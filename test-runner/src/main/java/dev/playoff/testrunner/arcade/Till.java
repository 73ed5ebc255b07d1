package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Coins are inserted, and a game is started. The twin of the usual way in has fewer coins, so the
 * number that differs in play is the credit counter, and never that of the coins picked up.
 *
 * @param free the credits that the machine opens with
 * @param worth the credits that a coin gives, if that was seen
 * @param pictured whether the title shows each coin by something other than a number
 * @param had the credits just before the start
 * @param left the credits in play
 */
record Till(
    Optional<Figure> onTitle,
    Optional<Figure> inPlay,
    int free,
    Optional<Integer> worth,
    boolean pictured,
    Optional<Integer> had,
    Optional<Integer> left,
    Moment paid,
    Moment playing) {
  private static final int COINS = 3;
  private static final int WATCH = 10 * Runs.LOOK;

  static Till of(Game game) {
    return game.once(Till.class, () -> play(game));
  }

  private static Till play(Game game) {
    Cabinet cabinet = Cabinet.of(game);
    Optional<Slot> slot = game.entrance().slot();
    List<Frame> title = game.runs().watch(cabinet.title(), Runs.WATCH);
    List<Frame> usual = lately(game.ending().before(game.runs().watch(game.way(), WATCH)));
    Optional<Action> coin = cabinet.coin().filter(any -> !cabinet.coinStarts());
    if (coin.isEmpty()) {
      Optional<Figure> onTitle = labelled(title).stream().findFirst();
      Optional<Figure> inPlay = labelled(usual).stream().findFirst();
      Optional<Integer> had = onTitle.flatMap(counter -> counter.lastIn(title));
      Recording run = game.runs().idle(game.way());
      return new Till(
          onTitle,
          inPlay,
          had.orElse(0),
          Optional.empty(),
          false,
          had,
          inPlay.flatMap(counter -> counter.lastIn(usual)),
          run.moment(cabinet.title().ticks()),
          Idling.of(game).later());
    }
    Play play = game.runs().enter(cabinet.title());
    Frame one = play.perform(Slot.unhurried(coin.get())).frame();
    for (int coins = 1; coins < COINS; coins++) {
      play.perform(Slot.unhurried(coin.get()));
    }
    Moment paid = play.photo();
    List<Frame> before = play.recording().framesFrom(paid.tick() - 3 * Runs.LOOK);
    Moment playing = play.perform(cabinet.start()).run(WATCH).photo();
    List<Frame> rich =
        lately(game.ending().before(play.recording().framesFrom(playing.tick() - WATCH)));
    int extra = COINS - cabinet.coinsToStart();
    Optional<Figure> onTitle = slot.map(Slot::counter);
    Optional<Figure> differing = differing(rich, usual, extra * slot.map(Slot::worth).orElse(1));
    Optional<Figure> inPlay =
        differing.or(
            () ->
                labelled(rich).stream()
                    .filter(
                        figure ->
                            figure.in(title).isEmpty()
                                || onTitle.filter(figure::isSame).isPresent())
                    .findFirst());
    int usuallyLeft = inPlay.flatMap(counter -> counter.lastIn(usual)).orElse(0);
    return new Till(
        onTitle,
        inPlay,
        slot.map(found -> found.counts().get(0))
            .orElse(usuallyLeft > 0 && cabinet.coinsToStart() == 0 ? usuallyLeft + 1 : 0),
        slot.map(Slot::worth)
            .or(
                () ->
                    differing
                        .flatMap(counter -> counter.lastIn(rich))
                        .map(left -> (left - usuallyLeft) / extra)),
        slot.isEmpty()
            && (paid.frame().marks().size() > one.marks().size()
                || !Signs.wordingsIn(before).containsAll(Signs.wordingsIn(List.of(one)))),
        onTitle.flatMap(counter -> counter.lastIn(before)),
        inPlay.flatMap(counter -> counter.lastIn(rich)),
        paid,
        playing);
  }

  /** By then a title has faded. */
  private static List<Frame> lately(List<Frame> frames) {
    return frames.subList(frames.size() / 2, frames.size());
  }

  /** The number that the extra credits have raised. */
  private static Optional<Figure> differing(List<Frame> rich, List<Frame> usual, int extra) {
    return Figure.all(rich).stream()
        .filter(figure -> Set.copyOf(figure.in(rich)).size() == 1)
        .filter(
            figure -> {
              double more = figure.value() - figure.lastIn(usual).orElse(0);
              return figure.isLabelled(rich, Words.CREDITS)
                  ? more > 0
                  : more == extra
                      && figure.standsIn(rich)
                      && figure.standsIn(usual)
                      && Set.copyOf(figure.in(usual)).size() == 1;
            })
        .min(Comparator.comparing(figure -> !figure.isLabelled(rich, Words.CREDITS)));
  }

  /** The numbers that are called credits. */
  static List<Figure> labelled(List<Frame> frames) {
    return frames.stream()
        .flatMap(frame -> Figure.labelled(frame, Words.CREDITS).stream())
        .distinct()
        .toList();
  }
}
