package dev.playoff.core.verdict;

import static dev.playoff.core.verdict.Verdict.FAIL;
import static dev.playoff.core.verdict.Verdict.NA;
import static dev.playoff.core.verdict.Verdict.PASS;

import dev.playoff.core.script.ScriptedCheck;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An entry's checks by id, and what follows from them. A check that was not run is blocked. */
public final class Verdicts {
  /**
   * The measured value, "true" or absent, by which {@code desktop.unobstructed} marks a dead game.
   */
  public static final String SWALLOWS_ALL_INPUT = "swallowsAllInput";

  /** The same for {@code desktop.endurance}, and a game that mere steering and firing soon stop. */
  public static final String STOPS_PLAIN_PLAY = "stopsPlainPlay";

  /** The checks that go with a script when no suite is run, since they take no page for a game. */
  public static final List<String> OF_ANY_PAGE =
      List.of("desktop.loads", "desktop.no-errors", "desktop.offline");

  private static final List<String> ALIVE =
      List.of("desktop.loads", "desktop.starts", "desktop.runs");
  private static final List<String> STEERING = List.of("desktop.keys", "desktop.mouse");
  private static final String UNOBSTRUCTED = "desktop.unobstructed";
  private static final String ENDURANCE = "desktop.endurance";

  private final Map<String, Check> byId = new LinkedHashMap<>();

  public Verdicts(List<Check> checks) {
    checks.forEach(check -> byId.put(check.id(), check));
  }

  public Optional<Check> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  public Verdict of(String id) {
    return find(id).map(Check::verdict).orElse(Verdict.BLOCKED);
  }

  public boolean dead() {
    return ALIVE.stream().anyMatch(id -> of(id) == FAIL)
        || failsWith(UNOBSTRUCTED, SWALLOWS_ALL_INPUT);
  }

  private boolean failsWith(String id, String measured) {
    return find(id)
        .filter(check -> check.verdict() == FAIL && check.measured().containsKey(measured))
        .isPresent();
  }

  /** A page that got only scripted checks has nothing to play, and need only open. */
  public Playable playable(Genre genre) {
    if (of("desktop.loads") == PASS
        && find("desktop.starts").isEmpty()
        && byId.keySet().stream().anyMatch(id -> id.startsWith(ScriptedCheck.PREFIX))) {
      return Playable.YES;
    }
    List<String> needed =
        Stream.of(ALIVE, List.of(UNOBSTRUCTED), coreLoop(genre)).flatMap(List::stream).toList();
    Playable steering = genre == Genre.DEFENSE ? Playable.YES : steering(genre);
    if (steering == Playable.NO
        || failsWith(ENDURANCE, STOPS_PLAIN_PLAY)
        || needed.stream().anyMatch(id -> of(id) == FAIL || isCutOff(id))) {
      return Playable.NO;
    }
    return needed.stream().allMatch(id -> of(id) == PASS) ? steering : Playable.UNKNOWN;
  }

  /** The checks that passed in the previous round and fail now. */
  public List<String> regressionsSince(Verdicts previous) {
    return byId.keySet().stream().filter(id -> of(id) == FAIL && previous.of(id) == PASS).toList();
  }

  /** Whether the game hangs or crashes before a check's state, or that state is out of sight. */
  private boolean isCutOff(String id) {
    return find(id)
        .map(Check::hiddenBy)
        .filter(List.of(ENDURANCE, "blocks.board")::contains)
        .isPresent();
  }

  private Playable steering(Genre genre) {
    if (STEERING.stream().anyMatch(this::worksSomehow)) {
      return Playable.YES;
    }
    if (STEERING.stream().allMatch(id -> of(id) == NA)) {
      return genre == Genre.ANY ? Playable.YES : Playable.UNKNOWN;
    }
    return STEERING.stream().allMatch(id -> of(id) == FAIL || of(id) == NA)
        ? Playable.NO
        : Playable.UNKNOWN;
  }

  /** A control that works after some of the ways in is still a way to steer. */
  private boolean worksSomehow(String id) {
    return of(id) == PASS
        || (of(id) == FAIL
            && find(id).map(Check::worked).filter(part -> part.count() > 0).isPresent());
  }

  private static List<String> coreLoop(Genre genre) {
    return switch (genre) {
      case SHOOTER ->
          List.of("shooter.enemies", "shooter.kills", "desktop.game-over", "desktop.restart");
      case BLOCKS -> List.of("blocks.gravity", "blocks.walls", "blocks.floor");
      case DEFENSE -> List.of("defense.enemies", "defense.defend", "defense.kills");
      case ANY -> List.of();
    };
  }
}
