package dev.playoff.testrunner.genre.defense;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * A game defended for as long as the checks need.
 *
 * @param frames those of the play, up to any ending
 * @param quiet for how many ticks no enemy had moved, when it stopped
 */
record Siege(
    Tactic tactic,
    Recording recording,
    List<Frame> frames,
    Toll toll,
    Waves waves,
    int quiet,
    boolean over) {
  static final int LONGEST_QUIET = 45 * Ticks.SECOND;
  static final int LONGEST_WAVE = 150 * Ticks.SECOND;

  private static final int LONGEST = 480 * Ticks.SECOND;
  private static final int MOST_SIEGES = 4;

  /** A heavy game is not played on to its bosses, or no time would be left for its other checks. */
  private static final Duration COSTLIEST = Duration.ofSeconds(25);

  private record All(List<Siege> sieges) {}

  /** One for each tactic, until one has killed and has shown all that there is to see. */
  static List<Siege> all(Game game) {
    return game.once(All.class, () -> new All(playAll(game))).sieges();
  }

  /** The one that got furthest, among those that killed if any did. */
  static Siege best(Game game) {
    return all(game).stream()
        .max(
            Comparator.comparing((Siege siege) -> siege.toll.isDeadly())
                .thenComparingInt(siege -> siege.waves.latest())
                .thenComparing(siege -> siege.tactic.proof().isPresent()))
        .orElseThrow();
  }

  private static List<Siege> playAll(Game game) {
    List<Siege> sieges = new ArrayList<>();
    for (Supplier<Optional<? extends Tactic>> next : Armoury.of(game).tactics()) {
      long deadly = sieges.stream().filter(siege -> siege.toll.isDeadly()).count();
      // With no enemies there is nothing to compare tactics on.
      int most = Scouting.of(game).marchers().isEmpty() ? 1 : MOST_SIEGES;
      if (sieges.size() >= most
          || deadly >= 2
          || (deadly == 1 && !sieges.get(sieges.size() - 1).wasCutShort(game))) {
        break;
      }
      next.get()
          .filter(tactic -> sieges.isEmpty() || tactic.proof().isPresent())
          .ifPresent(tactic -> sieges.add(play(game, tactic, sieges.isEmpty())));
    }
    return sieges;
  }

  /**
   * @param first whether to play on for the waves' sake even if it kills nothing
   */
  private static Siege play(Game game, Tactic tactic, boolean first) {
    Scouting twin = Scouting.of(game);
    Ending ending = game.ending();
    Waves waves = new Waves(game.opening());
    OptionalInt lastBossWave = BossCheck.lastWaveNeeded(game);
    Commander commander = new Commander(game);
    Tactic.Hand hand = tactic.newHand(false);
    Play play = game.runs().enter(game.way()).runTo(twin.scenery().tick() + Runs.LOOK);
    List<Frame> frames = new ArrayList<>();
    Optional<Toll> toll = Optional.empty();
    boolean over = false;
    int wave = 0;
    int waveBegan = play.tick();
    while (!play.broken() && !over && play.tick() < LONGEST) {
      int began = play.tick();
      commander.move(play, hand);
      List<Frame> fresh = ending.before(play.recording().framesFrom(began + 1));
      frames.addAll(fresh);
      over = fresh.size() < play.recording().framesFrom(began + 1).size();
      if (waves.follow(fresh).latest() > wave) {
        wave = waves.latest();
        waveBegan = play.tick();
        if (waves.rise().isPresent() && game.stage().spent().compareTo(COSTLIEST) > 0) {
          break;
        }
      }
      if (play.tick() >= twin.end()) {
        toll = toll.or(() -> Optional.of(Toll.of(twin, frames)));
        boolean stuck =
            commander.quietFor(play) >= LONGEST_QUIET || play.tick() - waveBegan >= LONGEST_WAVE;
        if (stuck
            || (!toll.orElseThrow().isDeadly() && (!first || waves.rise().isPresent()))
            || hasShownAll(waves, lastBossWave)) {
          break;
        }
      }
    }
    return new Siege(
        tactic,
        play.recording(),
        frames,
        toll.orElseGet(() -> Toll.of(twin, frames)),
        waves,
        commander.quietFor(play),
        over);
  }

  private static boolean hasShownAll(Waves waves, OptionalInt lastBossWave) {
    return waves.rise().isPresent()
        && (lastBossWave.isEmpty() || BossCheck.isSettled(waves, lastBossWave.getAsInt()));
  }

  /** Whether it was lost before it had shown all, so that another tactic may get further. */
  private boolean wasCutShort(Game game) {
    return over && !hasShownAll(waves, BossCheck.lastWaveNeeded(game));
  }

  Moment last() {
    return recording.moment(
        Streams.findLast(frames.stream()).orElse(recording.at(recording.end())).tick());
  }
}
