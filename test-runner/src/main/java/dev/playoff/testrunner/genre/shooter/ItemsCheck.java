package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether things other than coins drop. */
final class ItemsCheck {
  /** An item in one kill of twenty would be missed in under 2% of games. */
  private static final int KILLS_WITHOUT_ITEM = 80;

  private ItemsCheck() {}

  static Finding judge(Game game) {
    return Tour.of(game).settle(Patience.seconds(game, Words.ITEM, 240), ItemsCheck::judge);
  }

  static Finding judge(List<Cast> casts) {
    List<Loot> loots = casts.stream().map(Loot::of).toList();
    Comparator<Loot> photographedFirst = Comparator.comparing(loot -> photographed(loot).isEmpty());
    Optional<Loot> proof =
        loots.stream().filter(loot -> !items(loot).isEmpty()).min(photographedFirst);
    if (proof.isPresent()) {
      return withPhoto(
              Finding.pass("Things other than coins drop, and can be picked up."),
              proof.get(),
              items(proof.get()))
          .measured("items picked up", loots.stream().mapToInt(loot -> items(loot).size()).sum());
    }
    Optional<Loot> odd =
        loots.stream().filter(loot -> !loot.others().isEmpty()).min(photographedFirst);
    int kills = casts.stream().mapToInt(cast -> cast.kills().size()).sum();
    int coins = loots.stream().mapToInt(loot -> loot.coins().size()).sum();
    if (odd.isPresent()) {
      return withPhoto(
          Finding.blocked("Something other than a coin seems to drop, but it was not picked up."),
          odd.get(),
          odd.get().others());
    }
    return kills >= KILLS_WITHOUT_ITEM
            && coins * 2 >= KILLS_WITHOUT_ITEM
            && casts.stream().noneMatch(ItemsCheck::mayHideItems)
        ? Finding.fail("%d beaten enemies dropped nothing but coins.", kills)
        : Finding.blocked("No item was seen in %d kills.", kills);
  }

  /** Items may come from the top, or differ from the coins only by what is written on them. */
  private static boolean mayHideItems(Cast cast) {
    Loot loot = Loot.of(cast);
    List<Flyer> known =
        Stream.of(cast.enemies(), cast.meteors(), cast.giants(), cast.drops())
            .flatMap(List::stream)
            .toList();
    Multiset<Set<String>> faces = HashMultiset.create();
    loot.coins()
        .forEach(
            coin ->
                faces.add(
                    loot.emblem(coin).stream()
                        .map(Mark::text)
                        .filter(text -> text.length() <= 2 && !text.startsWith("+"))
                        .collect(Collectors.toSet())));
    return faces.elementSet().size() > 1
        || cast.sky().isBlurred()
        || cast.sky().flyers().stream()
            .filter(
                flyer ->
                    flyer.body().box().shortSide() >= 14
                        && flyer.track().descent() > 250
                        && !flyer.isScenery())
            .filter(flyer -> flyer.origin() == Flyer.Origin.TOP || flyer.fate() == Flyer.Fate.TAKEN)
            .filter(flyer -> !flyer.passedThrough())
            .anyMatch(
                flyer ->
                    known.stream().noneMatch(other -> Breed.alike(other.body(), flyer.body())));
  }

  /** Those that were picked up with no harm done, and were not just a larger coin. */
  static List<Flyer> items(Loot loot) {
    Sky sky = loot.sky();
    List<Flyer> taken =
        Loot.taken(loot.others()).stream()
            .filter(drop -> drop.track().ticks() >= 24 && drop.body().box().shortSide() >= 12)
            .filter(
                drop ->
                    drop.lastSeen()
                        < sky.tick() - (sky.end().isPresent() ? Crash.LONGEST_DEATH : Ticks.SECOND))
            .filter(drop -> sky.shipPlaces().higherKey(drop.lastSeen() + 18) != null)
            .filter(drop -> !Ramming.costALife(sky, drop.lastSeen()))
            .toList();
    if (taken.isEmpty() || loot.coins().size() < 3) {
      return List.of();
    }
    Optional<Purse> purse = Purse.candidates(sky).stream().filter(Purse::countsPickups).findFirst();
    return taken.stream()
        .filter(
            drop ->
                !purse
                    .map(known -> pays(known, drop, loot))
                    .orElseGet(() -> isCoinColoured(drop, loot)))
        .toList();
  }

  private static boolean isCoinColoured(Flyer drop, Loot loot) {
    return drop.body().kind() != Mark.Kind.IMAGE
        && drop.body().colour() == loot.coins().get(0).body().colour();
  }

  private static boolean pays(Purse purse, Flyer drop, Loot loot) {
    List<Flyer> coins = Loot.taken(loot.coins());
    double each =
        coins.stream().limit(8).mapToDouble(purse::riseAt).filter(rise -> rise > 0).min().orElse(1);
    long alongside =
        coins.stream()
            .filter(coin -> Math.abs(coin.lastSeen() - drop.lastSeen() - Sky.LOOK / 2) <= 12)
            .count();
    return purse.riseAt(drop) > each * alongside;
  }

  private static Optional<Moment> photographed(Loot loot) {
    return loot.others().stream()
        .flatMap(drop -> loot.sky().photographed(drop.born() + 18, drop.lastSeen()).stream())
        .findFirst();
  }

  private static Finding withPhoto(Finding finding, Loot loot, List<Flyer> drops) {
    Flyer first = drops.get(0);
    return finding.shows(
        photographed(loot).orElse(loot.sky().moment((first.born() + first.lastSeen()) / 2)),
        "item",
        "A drop that is not a coin");
  }
}
