package dev.playoff.testrunner.genre.shooter;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the score rises with distance alone, and more with kills. */
final class ScoreCheck {
  private static final int BEFORE = 2 * Sky.LOOK;
  private static final int AFTER = 3 * Sky.LOOK;
  private static final int SHORTEST_LULL = 24;
  private static final int LONGEST_ROLL = 2 * Ticks.SECOND;

  /**
   * The second half of a time with no hit, kill or pickup: a counter may still roll in the first.
   */
  private record Lull(Moment from, Moment to, double rise) {
    int ticks() {
      return to.tick() - from.tick();
    }
  }

  private ScoreCheck() {}

  static Finding judge(Game game) {
    Optional<Score> score = Match.of(game).score().filter(Score::named);
    return score.isEmpty()
        ? Finding.blocked("No number on screen is called the score.")
        : Tour.of(game)
            .settle(Patience.seconds(game, true, 45), casts -> judge(casts, score.get()));
  }

  static Finding judge(List<Cast> casts, Score score) {
    List<Lull> lulls = casts.stream().flatMap(cast -> lulls(cast, score).stream()).toList();
    List<Lull> rising = lulls.stream().filter(lull -> lull.rise > 0).toList();
    int quiet = lulls.stream().mapToInt(Lull::ticks).sum();
    int risingFor = rising.stream().mapToInt(Lull::ticks).sum();
    double rate = Cast.median(rising, lull -> lull.rise / lull.ticks());
    boolean byDistance =
        rising.size() >= 3
            && risingFor * 10 >= quiet * 6
            && (casts.stream().anyMatch(cast -> risesUnearned(cast.sky(), score))
                || rising.stream().anyMatch(lull -> lull.ticks() >= LONGEST_ROLL));
    boolean notByDistance = quiet >= 4 * Ticks.SECOND && risingFor * 6 <= quiet;
    double fastest = rising.stream().mapToDouble(lull -> lull.rise / lull.ticks()).max().orElse(0);
    // What the distance alone may add over a kill, and what it usually does.
    double most = byDistance ? Math.min(rate * 1.3, fastest * 1.05) * (Sky.LOOK + AFTER) + 1 : 0;
    double usual = byDistance ? rate * 1.05 * (Sky.LOOK + AFTER) + 1 : 0;
    List<Double> bonuses = new ArrayList<>();
    for (Cast cast : casts) {
      cast.kills().stream()
          .filter(kill -> kill.lastSeen() + AFTER <= cast.sky().tick())
          .forEach(
              kill ->
                  bonuses.add(
                      rise(
                          cast.sky(),
                          score,
                          kill.lastIntact() - Sky.LOOK,
                          kill.lastIntact() + AFTER)));
    }
    long paid = bonuses.stream().filter(bonus -> bonus > most).count();
    boolean byKills = paid >= 3 && paid * 10 >= bonuses.size() * 7L;
    boolean notByKills =
        bonuses.size() >= 10
            && bonuses.stream().filter(bonus -> bonus > usual).count() * 10 <= bonuses.size() * 3L;
    if (byDistance && byKills) {
      return withPhotos(
              Finding.pass("The score rises with distance alone, and more with each kill."), rising)
          .measured("points a second", rate * Ticks.SECOND);
    }
    if (notByDistance && (paid >= 3 || notByKills)) {
      Finding finding = Finding.fail("The score stands still while nothing is shot or picked up.");
      return withPhotos(
          byKills ? finding.worked(1, 2) : finding,
          lulls.stream().filter(lull -> lull.rise <= 0).toList());
    }
    if (byDistance && notByKills) {
      return Finding.fail(
              "The score rises with distance, but %d kills added nothing to it.",
              bonuses.size() - paid)
          .worked(1, 2);
    }
    return Finding.blocked(
        "The score rose in %d of %d lulls, and at %d of %d kills.",
        rising.size(), lulls.size(), paid, bonuses.size());
  }

  /** A counter that rolls up to its points rises in lulls too, but not before the first hit. */
  private static boolean risesUnearned(Sky sky, Score score) {
    int first =
        sky.flyers().stream()
            .flatMap(ScoreCheck::earnings)
            .min(Comparator.naturalOrder())
            .orElse(sky.tick());
    return score.rise(sky.recording().frames(sky.craft().began(), first - BEFORE)).isPresent();
  }

  /** The ticks at which it may have brought points. */
  private static Stream<Integer> earnings(Flyer flyer) {
    Stream<Integer> hits =
        flyer.strikes().stream().filter(strike -> strike.path().spent()).map(Flyer.Strike::tick);
    boolean vanished =
        flyer.wasKilled()
            || flyer.fate() == Flyer.Fate.TAKEN
            || (flyer.fate() == Flyer.Fate.LOST && Cast.couldBeEnemy(flyer));
    return Stream.concat(
        hits,
        vanished
            ? Stream.of(flyer.lastIntact() + Sky.LOOK, flyer.lastSeen() + Sky.LOOK)
            : Stream.of());
  }

  private static Finding withPhotos(Finding finding, List<Lull> lulls) {
    return finding
        .before(lulls.get(0).from, "play", "In a lull")
        .after(lulls.get(0).to, "play", "Later in the same lull");
  }

  /** NaN where the score cannot be read. */
  static double rise(Sky sky, Score score, int from, int to) {
    return score.value(sky.recording().at(to)).orElse(Double.NaN)
        - score.value(sky.recording().at(from)).orElse(Double.NaN);
  }

  private static List<Lull> lulls(Cast cast, Score score) {
    Sky sky = cast.sky();
    RangeSet<Integer> quiet = TreeRangeSet.create();
    // Distance stands still during a countdown, in a boss fight and after a crash.
    int first = cast.enemies().stream().mapToInt(Flyer::born).min().orElse(sky.tick());
    int last = Crash.in(sky).map(Crash::tick).orElse(sky.tick()) - AFTER;
    quiet.add(Range.closed(first, Math.max(first, last)));
    cast.giants()
        .forEach(
            boss ->
                quiet.remove(
                    Range.open(boss.born() - Ticks.SECOND, boss.lastSeen() + Ticks.SECOND)));
    sky.flyers().stream()
        .flatMap(ScoreCheck::earnings)
        .forEach(tick -> quiet.remove(Range.open(tick - BEFORE, tick + Sky.LOOK)));
    List<Lull> lulls = new ArrayList<>();
    for (Range<Integer> span : quiet.asRanges()) {
      int to = sky.recording().at(span.upperEndpoint()).tick();
      int from = sky.recording().at((span.lowerEndpoint() + to) / 2).tick();
      double rise = rise(sky, score, from, to);
      if (to - span.lowerEndpoint() >= SHORTEST_LULL && !Double.isNaN(rise)) {
        lulls.add(new Lull(sky.moment(from), sky.moment(to), rise));
      }
    }
    return lulls;
  }
}
