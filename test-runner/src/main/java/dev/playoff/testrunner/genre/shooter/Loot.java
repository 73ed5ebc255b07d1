package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Mark;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The drops of one flight, told apart.
 *
 * @param coins the commonest kind
 * @param others those that never look like a coin
 */
record Loot(Sky sky, List<Flyer> coins, List<Flyer> others) {
  static Loot of(Cast cast) {
    List<Flyer> drops = cast.drops();
    Map<Optional<Breed>, List<Flyer>> kinds =
        drops.stream()
            .collect(Collectors.groupingBy(Flyer::breed, LinkedHashMap::new, Collectors.toList()));
    List<Flyer> commonest =
        kinds.values().stream().max(Comparator.comparingInt(List::size)).orElse(List.of());
    // A coin may be drawn from several pictures in turn.
    Set<Mark.Look> faces =
        commonest.stream().limit(5).flatMap(Loot::faces).collect(Collectors.toSet());
    Map<Boolean, List<Flyer>> split =
        drops.stream()
            .collect(
                Collectors.partitioningBy(
                    drop ->
                        commonest.contains(drop)
                            || (faces.contains(drop.body().look())
                                && Breed.alike(drop.body(), commonest.get(0).body()))));
    return new Loot(
        cast.sky(), split.getOrDefault(true, List.of()), split.getOrDefault(false, List.of()));
  }

  private static Stream<Mark.Look> faces(Flyer flyer) {
    Multiset<Mark.Look> looks = HashMultiset.create();
    flyer.track().sightings().forEach(seen -> looks.add(seen.thing().body().look()));
    return looks.elementSet().stream().filter(look -> looks.count(look) >= 2);
  }

  /** A quick guess in flight: whether some other kind of drop is far more common. */
  static boolean isRare(Flyer drop, Sky sky) {
    int own = drop.breed().map(breed -> breed.members().size()).orElse(Integer.MAX_VALUE);
    return sky.breeds().stream()
        .filter(breed -> breed.members().size() > own && breed.sample().box().longSide() >= 9)
        .anyMatch(breed -> breed.isLoot() && !breed.isFleeting());
  }

  static List<Flyer> taken(List<Flyer> drops) {
    return drops.stream().filter(drop -> drop.fate() == Flyer.Fate.TAKEN).toList();
  }

  /** The marks that are drawn on a drop, such as its letter. */
  List<Mark> emblem(Flyer drop) {
    Track.Sighting seen = drop.track().sightings().get(drop.track().sightings().size() * 2 / 3);
    return sky.recording().at(seen.tick()).marks().stream()
        .filter(mark -> mark.box().distance(seen.box()) < seen.box().longSide() * 0.3)
        .filter(mark -> !mark.speck() || mark.kind() == Mark.Kind.TEXT)
        .filter(
            mark ->
                mark.box().longSide() <= seen.box().longSide() * 2 && !sky.gunfire().isShot(mark))
        .toList();
  }
}
