package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether some item puts a shield around the ship. A magnet may glow too, so each is rammed with.
 */
final class ShieldCheck {
  private static final int MOST_TRIALS = 6;
  private static final int TRIALS_A_KIND = 3;
  private static final int LONGEST_APPROACH = 8 * Ticks.SECOND;

  /**
   * An item that has been picked up.
   *
   * @param face what tells its kind from the others
   * @param aura what has appeared around the ship
   * @param named whether it, or the screen, says that it is a shield
   */
  private record Pickup(
      Sky sky, int tick, Set<Mark.Look> face, Optional<Mark> aura, boolean named) {}

  private final Game game;
  private final Multiset<Set<Mark.Look>> tried = HashMultiset.create();
  private final Map<Cast, List<Pickup>> pickups = new HashMap<>();
  private final Set<Moment> used = new HashSet<>();
  private Finding best =
      Finding.blocked("No item that the tester picked up was seen to shield the ship.");

  private ShieldCheck(Game game) {
    this.game = game;
  }

  static Finding judge(Game game) {
    ShieldCheck check = new ShieldCheck(game);
    Tour tour = Tour.of(game);
    int patience = Patience.seconds(game, Words.SHIELD, 200);
    while (check.used.size() < MOST_TRIALS && check.best.exhibits().isEmpty()) {
      tour.flyUntil(patience, casts -> check.next(casts).isPresent());
      Optional<Pickup> pickup = check.next(tour.casts());
      if (pickup.isEmpty()) {
        break;
      }
      check.ramWith(pickup.get());
    }
    return check.best;
  }

  /** The likeliest pickup that has not been tried. */
  private Optional<Pickup> next(List<Cast> casts) {
    return casts.stream()
        .flatMap(cast -> pickups.computeIfAbsent(cast, ShieldCheck::pickups).stream())
        .filter(pickup -> pickup.named || pickup.aura.isPresent())
        .filter(
            pickup ->
                tried.count(pickup.face) < TRIALS_A_KIND
                    && !used.contains(pickup.sky.moment(pickup.tick)))
        .min(
            Comparator.comparing((Pickup pickup) -> !pickup.named)
                .thenComparingInt(pickup -> tried.count(pickup.face))
                .thenComparingInt(Pickup::tick));
  }

  private static List<Pickup> pickups(Cast cast) {
    Loot loot = Loot.of(cast);
    return ItemsCheck.items(loot).stream().map(item -> pickup(loot, item)).toList();
  }

  private static Pickup pickup(Loot loot, Flyer item) {
    Sky sky = loot.sky();
    int tick = item.lastSeen();
    List<Mark> emblem = loot.emblem(item);
    List<Frame> before = sky.recording().frames(tick - 30, tick - Sky.LOOK);
    List<Frame> after = sky.recording().frames(tick + 2 * Sky.LOOK, tick + 48);
    Set<String> said = Signs.wordingsIn(before);
    boolean named =
        emblem.stream().anyMatch(mark -> Words.SHIELD.in(mark.text()) || mark.text().equals("S"))
            || Signs.linesIn(after).stream()
                .anyMatch(line -> line.says(Words.SHIELD) && !said.contains(line.wording()));
    Optional<Mark> aura =
        after.stream()
            .flatMap(frame -> aroundShip(sky, frame))
            .filter(mark -> before.stream().noneMatch(frame -> surrounds(mark, sky, frame)))
            .filter(
                mark ->
                    after.stream().filter(frame -> surrounds(mark, sky, frame)).count()
                        >= after.size() - 1)
            .findFirst();
    return new Pickup(
        sky, tick, emblem.stream().map(Mark::look).collect(Collectors.toSet()), aura, named);
  }

  private static Stream<Mark> aroundShip(Sky sky, Frame frame) {
    Box ship = sky.shipPlaces().get(frame.tick());
    if (ship == null) {
      return Stream.of();
    }
    return frame.marks().stream()
        .filter(mark -> mark.graphic() && mark.alpha() >= 8 && mark.cover() < 80)
        .filter(mark -> mark.box().distance(ship) < ship.longSide() * 0.4)
        .filter(
            mark ->
                mark.box().shortSide() >= ship.shortSide() * 0.9
                    && mark.box().longSide() < ship.longSide() * 4);
  }

  private static boolean surrounds(Mark aura, Sky sky, Frame frame) {
    return aroundShip(sky, frame).anyMatch(mark -> Breed.alike(mark, aura));
  }

  private void ramWith(Pickup pickup) {
    used.add(pickup.sky.moment(pickup.tick));
    tried.add(pickup.face);
    Flight flight =
        Flight.from(game, pickup.sky.moment(Flight.betweenMoves(pickup.tick + 2 * Sky.LOOK)));
    Moment shown = flight.play().photo();
    Sky sky = flight.sky();
    Optional<Crash> touch = Ramming.once(flight, LONGEST_APPROACH, true);
    if (touch.isEmpty()) {
      return;
    }
    int tick = touch.get().tick();
    Predicate<Integer> showing =
        at -> pickup.aura.filter(aura -> surrounds(aura, sky, sky.recording().at(at))).isPresent();
    boolean wore = showing.test(tick - Sky.LOOK) || showing.test(tick - 2 * Sky.LOOK);
    if (sky.end().isPresent()) {
      tried.add(pickup.face);
      // A shield need not stop a meteor.
      if (pickup.named
          && wore
          && !new Cast(sky).meteors().contains(touch.get().culprit())
          && Crash.in(sky).filter(crash -> crash.culprit() == touch.get().culprit()).isPresent()
          && Ramming.touchesSince(sky, pickup.tick).size() <= 1) {
        best =
            Finding.fail("The game ends at the first touch, though the shield is up.")
                .before(shown, "item", "The shield is up")
                .after(sky.moment(sky.end().get().tick()), "game-over", "After one touch");
      }
      return;
    }
    // A ship that blinks after a hit takes a magnet's glow with it, so only looks at the ship
    // count.
    Set<Integer> later = sky.shipPlaces().subMap(tick + 2 * Sky.LOOK, tick + Ticks.SECOND).keySet();
    boolean usedUp = wore && !later.isEmpty() && later.stream().noneMatch(showing);
    boolean frozen =
        Motion.in(sky.recording().framesFrom(sky.tick() - Ticks.SECOND)) == Motion.STILL;
    boolean saved = touch.get().isCertain(sky) && ContactCheck.isDeadly(game);
    if (frozen || Ramming.costALife(sky, tick) || !(usedUp || saved)) {
      return;
    }
    best =
        (wore
                ? Finding.pass(
                    "An item puts a shield around the ship, which saves it from a touch.")
                : Finding.blocked(
                    "An item saves the ship from a touch, but no shield was made out around it."))
            .shows(shown, "item", "The ship after picking up the item")
            .seenAt(sky.moment(tick));
  }
}
