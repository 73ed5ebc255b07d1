package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An attempt to build, compared with the undefended twin.
 *
 * @param paid whether money was taken
 * @param changed whether anything stayed on a spot that was clicked
 */
record BuildTrial(
    Optional<Building> building, Moment end, int spots, boolean paid, boolean changed) {
  private static final int REACH = 50;

  /** An explosion is gone after this long, and a tower is not. */
  private static final int LASTING = 15 * Runs.LOOK;

  /** Clicks on spots from one tick of the twin to another. */
  static BuildTrial play(Game game, Scouting twin, Order order, List<Box> spots, int from, int to) {
    Recording idle = twin.recording();
    Play play = game.stage().rewind(idle.moment(from - 1));
    play.lookAfter(1);
    List<Box> tried = new ArrayList<>();
    Optional<Figures.Place> purse = Optional.empty();
    double price = 0;
    for (Box spot : spots) {
      if (purse.isPresent() || play.tick() + Order.TICKS > to) {
        break;
      }
      tried.add(spot);
      Optional<Frame> unpaid =
          order.place(play, spot, (before, after) -> spent(before, after, idle).isPresent());
      if (unpaid.isPresent()) {
        Figures.Place place = spent(unpaid.get(), play.frame(), idle).orElseThrow();
        purse = Optional.of(place);
        price = Figures.at(unpaid.get(), place) - Figures.at(play.frame(), place);
      }
    }
    // The picture of a tower may follow the mouse.
    play.perform(Action.moveMouse(twin.area().x() + 2, twin.area().y() + 2));
    int soon = (play.tick() / Runs.LOOK + 3) * Runs.LOOK;
    play.lookEvery(Runs.LOOK).perform(idle.inputs(play.tick(), soon + LASTING));
    Predicate<Mark> enemy = twin.enemies();
    List<List<Mark>> news =
        Stream.of(soon, soon + LASTING)
            .map(
                tick ->
                    Change.between(idle.at(tick), play.recording().at(tick)).come().stream()
                        .filter(mark -> isStructure(mark) && !enemy.test(mark))
                        .toList())
            .toList();
    List<Box> built =
        (purse.isPresent() ? tried.subList(tried.size() - 1, tried.size()) : tried)
            .stream()
                .filter(
                    spot ->
                        news.stream()
                            .allMatch(
                                marks ->
                                    marks.stream()
                                        .anyMatch(mark -> mark.box().distance(spot) < REACH)))
                .toList();
    // One mark that cost nothing may be only a selection.
    boolean works =
        purse.isPresent()
            ? !built.isEmpty()
            : built.stream().anyMatch(spot -> spot.distance(built.get(0)) > 2 * REACH);
    Moment end = play.recording().moment(soon);
    Tactic.Proof proof = new Tactic.Proof(idle.moment(from), end, order.words());
    List<Box> best = Stream.concat(built.stream(), spots.stream()).distinct().toList();
    return new BuildTrial(
        works
            ? Optional.of(new Building(order, best, purse, price, Optional.of(proof)))
            : Optional.empty(),
        end,
        tried.size(),
        purse.isPresent(),
        !built.isEmpty());
  }

  private static Optional<Figures.Place> spent(Frame before, Frame after, Recording idle) {
    return Figures.spent(before, after, idle.at(after.tick() + Runs.LOOK));
  }

  static boolean isStructure(Mark mark) {
    return mark.graphic()
        && mark.alpha() >= 60
        && mark.box().shortSide() >= 10
        && mark.box().longSide() <= 130;
  }
}
