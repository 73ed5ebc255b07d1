package dev.playoff.testrunner.genre.shooter;

import com.google.common.base.Suppliers;
import com.google.common.math.Quantiles;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Who is who in a sky, by what each has been seen to do. */
final class Cast {
  /** In ticks. Debris is gone sooner. */
  private static final int SHORTEST_DROP = 42;

  private static final int BOSS_HITS = 6;

  /** How many times the usual size a boss is. */
  static final double GIANT = 1.7;

  private final Sky sky;
  private final List<Flyer> foes;
  private final double usualSize;
  private final double usualFall;
  private final Supplier<List<Flyer>> enemies = Suppliers.memoize(this::findEnemies);
  private final Supplier<List<Flyer>> giants = Suppliers.memoize(this::findGiants);

  Cast(Sky sky) {
    this.sky = sky;
    List<Mark> proven =
        Stream.concat(
                sky.breeds().stream()
                    .filter(breed -> !breed.isLoot() && (breed.isMortal() || isArmy(breed)))
                    .map(Breed::sample),
                Crash.in(sky)
                    .map(Crash::culprit)
                    .filter(culprit -> !isMissile(culprit))
                    .map(Flyer::body)
                    .stream())
            .toList();
    foes =
        sky.flyers().stream()
            .filter(flyer -> couldBeEnemy(flyer) && flyer.breed().isPresent())
            .filter(flyer -> proven.stream().anyMatch(body -> Breed.alike(body, flyer.body())))
            .toList();
    List<Flyer> killed = foes.stream().filter(Flyer::wasKilled).toList();
    usualSize = median(foes, flyer -> flyer.body().box().longSide());
    usualFall =
        median(killed.stream().filter(flyer -> flyer.track().ticks() >= 24).toList(), Flyer::fall);
  }

  static boolean couldBeEnemy(Flyer flyer) {
    return flyer.isSizeable()
        && !flyer.isLoot()
        && flyer.origin() != Flyer.Origin.IMPACT
        && flyer.track().ticks() >= 2 * Sky.LOOK
        && flyer.track().hasMoved()
        && flyer.origin() != Flyer.Origin.BACKDROP;
  }

  /** Solid figures that stand side by side at the top, as invaders do, are enemies even unshot. */
  private static boolean isArmy(Breed breed) {
    Mark sample = breed.sample();
    List<Flyer> first =
        breed.members().stream()
            .limit(8)
            .filter(flyer -> flyer.origin() == Flyer.Origin.TOP)
            .toList();
    return sample.kind() == Mark.Kind.IMAGE
        && sample.alpha() >= 95
        && sample.box().shortSide() >= 20
        && breed.count(flyer -> flyer.origin() == Flyer.Origin.BACKDROP) == 0
        && first.size() == 8
        && first.stream().map(flyer -> flyer.track().first().box().y()).distinct().count() <= 2
        && first.stream().map(Flyer::born).distinct().count() == 1;
  }

  private static boolean isMissile(Flyer flyer) {
    return flyer.origin() != Flyer.Origin.TOP && flyer.body().box().width() < 24;
  }

  /** 0 for none. */
  static <T> double median(List<T> all, ToDoubleFunction<T> value) {
    return all.isEmpty()
        ? 0
        : Quantiles.median().compute(all.stream().mapToDouble(value).toArray());
  }

  /** The ticks of the longest flight. */
  static int longest(List<Cast> casts) {
    return casts.stream().mapToInt(cast -> cast.sky.ticks()).max().orElse(0);
  }

  Sky sky() {
    return sky;
  }

  /** The ordinary ones. Clouds come down too: an enemy is what can be shot, or ends the game. */
  List<Flyer> enemies() {
    return enemies.get();
  }

  private List<Flyer> findEnemies() {
    return foes.stream().filter(flyer -> !isGiant(flyer) && !isFast(flyer)).toList();
  }

  List<Flyer> kills() {
    return foes.stream().filter(Flyer::wasKilled).toList();
  }

  /** Far larger than the ordinary enemies, alone of its kind, and tough or else called a boss. */
  List<Flyer> bosses() {
    return giants().stream()
        .filter(flyer -> flyer.body().alpha() >= 75 && flyer.stoppedShots() > 0)
        .filter(
            flyer ->
                (flyer.stoppedShots() >= BOSS_HITS && flyer.stoppedShots() * 2 >= flyer.shotsMet())
                    || (flyer.wasKilled() && isCalledBoss(flyer)))
        .toList();
  }

  /** Whether the screen has begun to speak of a boss as it came. */
  private boolean isCalledBoss(Flyer flyer) {
    Set<String> usual = Signs.wordingsIn(sky.frames().subList(0, 1));
    return Signs.linesIn(
            sky.recording().frames(flyer.born() - 2 * Ticks.SECOND, flyer.born() + Ticks.SECOND))
        .stream()
        .anyMatch(
            line ->
                line.says(Words.BOSS)
                    && !line.says(Words.NOT_NOW)
                    && !usual.contains(line.wording()));
  }

  /** What looks like a boss, whether or not it has been shot at. */
  List<Flyer> giants() {
    return giants.get();
  }

  private List<Flyer> findGiants() {
    List<Flyer> large =
        sky.flyers().stream()
            .filter(flyer -> couldBeEnemy(flyer) && isGiant(flyer) && !isFast(flyer))
            .filter(flyer -> !flyer.isScenery() && flyer.track().ticks() >= Ticks.SECOND / 2)
            .filter(flyer -> flyer.born() > sky.frames().get(0).tick())
            .filter(
                flyer ->
                    flyer.stoppedShots() > 0
                        || (flyer.body().alpha() >= 80 && flyer.shotsMet() < 8))
            .toList();
    return large.stream()
        .filter(one -> large.stream().noneMatch(other -> fliesWithTwin(one, other)))
        .toList();
  }

  private static boolean fliesWithTwin(Flyer one, Flyer other) {
    return one != other
        && Breed.sameKind(one.body(), other.body())
        && Math.min(one.lastSeen(), other.lastSeen()) - Math.max(one.born(), other.born())
            > Ticks.SECOND
        && one.track().first().box().gap(other.track().first().box()) > one.body().box().width();
  }

  private boolean isGiant(Flyer flyer) {
    return usualSize > 0 && flyer.body().box().longSide() >= usualSize * GIANT;
  }

  private boolean isFast(Flyer flyer) {
    double crossing = sky.craft().area().height() / (2.0 * Ticks.SECOND);
    return flyer.fall() >= (usualFall > 0.5 ? Math.max(usualFall * 1.7, crossing * 0.6) : crossing);
  }

  /** Large things that fall from the top, steeply and much faster than the enemies. */
  List<Flyer> meteors() {
    Box area = sky.craft().area();
    return sky.flyers().stream()
        .filter(flyer -> couldBeEnemy(flyer) && isFast(flyer) && !flyer.isScenery())
        .filter(flyer -> flyer.body().box().shortSide() >= 16)
        .filter(flyer -> flyer.track().first().box().y() < area.down(0.25))
        .filter(flyer -> flyer.track().descent() >= area.height() * 0.25)
        .filter(
            flyer ->
                Math.abs(flyer.box().centreX() - flyer.track().first().box().centreX())
                    < flyer.track().descent() * 0.15)
        .toList();
  }

  /** What beaten enemies have left to be picked up. */
  List<Flyer> drops() {
    return sky.flyers().stream().filter(Cast::isDrop).toList();
  }

  static boolean isDrop(Flyer flyer) {
    Mark last = flyer.track().last().thing().body();
    return flyer.breed().isPresent()
        && flyer.isLoot()
        && flyer.body().box().longSide() >= 9
        && last.alpha() >= Math.max(50, flyer.body().alpha() * 0.7)
        && flyer.track().descent() >= 20
        && (flyer.track().ticks() >= SHORTEST_DROP || flyer.fate() == Flyer.Fate.TAKEN)
        && !flyer.breed().get().isFleeting();
  }
}
