package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether a boss stage is announced at a fixed interval. */
final class BossCheck {
  /** No game that has bosses keeps the first for later than this, unless it says so. */
  private static final int LATEST_FIRST_BOSS = 10;

  private static final Pattern INTERVAL =
      Pattern.compile(
          "(?i)(?:every |each |每隔? ?|% ?|(?:every|interval|period)\\w* ?[:=] ?)(\\d\\d?)(?![\\d.])|(\\d\\d?) ?(?:번째|[^\\d\\s]{0,5} ?(?:마다|ごと|毎))");

  private static final Pattern TEST_OF_WAVE =
      Pattern.compile("(?i)(?:wave|stage|level|round)\\w* ?(?:%|===?|>=) ?(\\d\\d?)(?![\\d.])");

  private BossCheck() {}

  /** The wave by which a boss is due, by the game's help or its code; empty if it names no boss. */
  static OptionalInt lastWaveNeeded(Game game) {
    return game.once(Due.class, () -> new Due(due(game))).wave();
  }

  private record Due(OptionalInt wave) {}

  private static OptionalInt due(Game game) {
    List<String> mentions =
        Stream.of(game.files().readme(), game.files().code())
            .flatMap(text -> Stream.of(text.split("[\\n;。]")))
            .filter(Words.BOSS::in)
            .toList();
    if (mentions.isEmpty()) {
      return OptionalInt.empty();
    }
    OptionalInt ofWave =
        mentions.stream()
            .flatMap(text -> TEST_OF_WAVE.matcher(text).results())
            .mapToInt(found -> Integer.parseInt(found.group(1)))
            .filter(wave -> wave >= 3)
            .max();
    if (ofWave.isPresent()) {
      return ofWave;
    }
    return OptionalInt.of(
        mentions.stream()
            .flatMap(text -> INTERVAL.matcher(text).results())
            .mapToInt(
                found -> Integer.parseInt(found.group(1) == null ? found.group(2) : found.group(1)))
            .filter(interval -> interval >= 3)
            .findFirst()
            .orElse(LATEST_FIRST_BOSS));
  }

  /** Whether two bosses have come, or one is overdue by a whole wave. */
  static boolean isSettled(Waves waves, int due) {
    NavigableMap<Integer, Integer> bosses = waves.bosses();
    return bosses.size() >= 2
        || waves.latest() > (bosses.isEmpty() ? due + 1 : 2 * bosses.firstKey() + 2);
  }

  static Finding judge(Game game) {
    OptionalInt due = lastWaveNeeded(game);
    if (due.isEmpty()) {
      return Finding.notOffered("The game has no boss.");
    }
    Siege siege = Siege.best(game);
    return judge(siege.recording(), siege.waves(), due.getAsInt());
  }

  static Finding judge(Recording run, Waves waves, int due) {
    NavigableMap<Integer, Integer> bosses = waves.bosses();
    Finding finding =
        verdict(waves, List.copyOf(bosses.keySet()), due).measured("lastWave", waves.latest());
    if (bosses.isEmpty()) {
      return finding.shows(run.moment(run.end()), "play", "When the tester stopped");
    }
    bosses.values().stream()
        .limit(2)
        .forEach(
            tick -> finding.shows(run.moment(tick + 2 * Runs.LOOK), "boss", "A boss is announced"));
    return finding;
  }

  private static Finding verdict(Waves waves, List<Integer> bosses, int due) {
    boolean settled = isSettled(waves, due);
    if (bosses.isEmpty()) {
      return settled && !waves.singlesOut(due)
          ? Finding.fail("Up to wave %d, no boss is announced.", waves.latest())
          : Finding.blocked(
              "No boss was announced up to wave %d, where the tester's game ended.",
              waves.latest());
    }
    int first = bosses.get(0);
    if (bosses.size() == 1) {
      return settled && first > 0
          ? Finding.fail(
                  "A boss is announced in wave %d, and none after it up to wave %d.",
                  first, waves.latest())
              .worked(1, 2)
          : Finding.blocked(
              "A boss is announced in wave %d, but the tester did not last until another: 1 of 2.",
              first);
    }
    int interval = bosses.get(1) - first;
    if (!waves.hasPlainWave(first, bosses.get(1))) {
      return Finding.blocked(
          "The screen speaks of a boss in every wave from %d to %d.", first, bosses.get(1));
    }
    // The warning may come while the counter still shows the wave before.
    return interval >= 2 && (interval == first || interval == first + 1)
        ? Finding.pass("A boss is announced in waves %d and %d.", interval, 2 * interval)
            .measured("interval", interval)
        : Finding.blocked(
            "A boss is named in waves %d and %d, which makes no clear interval.",
            first, bosses.get(1));
  }
}
