package dev.playoff.testrunner.genre.defense;

import com.google.common.base.Suppliers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The ways to defend that a game offers. Each is looked for only when it is asked for. */
final class Armoury {
  private static final int MOST_WARES = 4;
  private static final int LONG_TRIAL = 18 * Ticks.SECOND;

  private final List<Supplier<BuildTrial>> early = new ArrayList<>();
  private final Supplier<BuildTrial> late;
  private final Supplier<Firing> firing;
  private final List<Line> wares;

  private Armoury(Game game) {
    Scouting twin = Scouting.of(game);
    List<Box> spots = Spots.of(twin);
    int began = twin.scenery().tick() + Runs.LOOK;
    wares = Panel.wares(twin.recording().at(began));
    List<Order> orders = orders(wares, game.helpSays(Words.DRAG));
    orders.forEach(
        order ->
            early.add(
                Suppliers.memoize(
                    () -> BuildTrial.play(game, twin, order, spots, began, twin.ready()))));
    // Money may have to come in first, and the right spots may be few.
    int later =
        Math.max(
            twin.ready() + 2 * Runs.LOOK,
            Math.min(twin.ready() + 10 * Ticks.SECOND, twin.end() - LONG_TRIAL - 4 * Ticks.SECOND));
    int until = Math.min(later + LONG_TRIAL, twin.end() - 4 * Ticks.SECOND);
    late = Suppliers.memoize(() -> BuildTrial.play(game, twin, orders.get(0), spots, later, until));
    firing = Suppliers.memoize(() -> Firing.find(game, twin));
  }

  /** Dragging comes first where the screen speaks of it. */
  private static List<Order> orders(List<Line> wares, boolean dragFirst) {
    if (wares.isEmpty()) {
      return List.of(new Order(Optional.empty(), false));
    }
    return Stream.of(dragFirst, !dragFirst)
        .flatMap(
            dragged ->
                wares.stream()
                    .limit(dragged && !dragFirst ? 1 : MOST_WARES)
                    .map(ware -> new Order(Optional.of(ware), dragged)))
        .toList();
  }

  static Armoury of(Game game) {
    return game.once(Armoury.class, () -> new Armoury(game));
  }

  /** The likeliest first. The last is a guess, where no shot was seen. */
  List<Supplier<Optional<? extends Tactic>>> tactics() {
    List<Supplier<Optional<? extends Tactic>>> tactics = new ArrayList<>();
    early.forEach(
        trial ->
            tactics.add(
                () -> trial.get().building().filter(building -> building.purse().isPresent())));
    tactics.add(() -> Optional.of(firing.get()).filter(found -> found.proof().isPresent()));
    tactics.add(() -> early.get(0).get().building().filter(building -> building.purse().isEmpty()));
    tactics.add(
        () ->
            early.stream().anyMatch(trial -> trial.get().building().isPresent())
                ? Optional.empty()
                : late.get().building());
    tactics.add(() -> Optional.of(firing.get()).filter(found -> found.proof().isEmpty()));
    return tactics;
  }

  List<BuildTrial> trials() {
    return Stream.concat(early.stream(), Stream.of(late)).map(Supplier::get).toList();
  }

  List<Line> wares() {
    return wares;
  }
}
