package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Recording;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Looks for the ways into a game, trying each on a fresh page. */
public final class Search {
  /** The wait until a page's first screen is up. */
  public static final WayIn FIRST_SIGHT = WayIn.waiting(36);

  /** A title may fade in, follow a splash screen, or ignore input at first. */
  private static final WayIn SECOND_SIGHT = WayIn.waiting(360);

  private static final int DEEPEST_MENU = 5;
  private static final int TRIALS_A_PASS = 24;
  private static final int TIME_TO_READ = 72;

  private final Runs runs;
  private final String readme;
  private final List<WayIn> tried = new ArrayList<>();
  private final Set<Set<String>> screensSeen = new HashSet<>();
  private int trialsLeft;
  private Optional<Slot> slot = Optional.empty();
  private boolean doubtful;
  private boolean entered;

  private Search(Runs runs, String readme) {
    this.runs = runs;
    this.readme = readme;
  }

  public static Entrance of(Runs runs, String readme) {
    return new Search(runs, readme).run();
  }

  private Entrance run() {
    WayIn title = FIRST_SIGHT;
    Recording idle = runs.idle(title);
    if (idle.breakdown().isPresent()) {
      return entrance(
          title,
          Motion.in(opening(title)) == Motion.CLEAR && Signs.prompts(opening(title)).isEmpty()
              ? List.of(title)
              : List.of());
    }
    List<WayIn> ways = usualWays(title);
    if (ways.isEmpty() && Motion.in(runs.watch(title, SECOND_SIGHT.ticks())) != Motion.STILL) {
      title = SECOND_SIGHT;
      ways = usualWays(title);
    }
    if (ways.isEmpty()) {
      trialsLeft = TRIALS_A_PASS;
      ways = firstOf(title, Offers.lastResorts(opening(title), answers()), 1);
    }
    if (ways.isEmpty() && runs.device() == Device.PHONE) {
      trialsLeft = TRIALS_A_PASS;
      ways = firstOf(title, Offers.pad(opening(title)), 1);
    }
    doubtful |=
        ways.isEmpty() && Motion.in(opening(title)) == Motion.CLEAR && Arrival.steers(runs, title);
    return entrance(title, ways);
  }

  private List<Frame> answers() {
    return tried.stream()
        .flatMap(way -> runs.idle(way, 0).framesFrom(way.ticks()).stream())
        .toList();
  }

  private Entrance entrance(WayIn title, List<WayIn> ways) {
    return new Entrance(title, ways, List.copyOf(tried), slot, doubtful);
  }

  private List<WayIn> usualWays(WayIn title) {
    trialsLeft = TRIALS_A_PASS;
    screensSeen.clear();
    List<Frame> screen = opening(title);
    // A title may have its name in the middle, and its prompt at the edge.
    boolean open =
        Signs.prompts(screen).isEmpty()
            && !(invites(screen) && !Signs.all(Arrival.last(screen)).isEmpty());
    if (open
        && !invites(screen)
        && Motion.in(screen) == Motion.CLEAR
        && Arrival.steers(runs, title)) {
      return List.of(title);
    }
    Credits credits = new Credits(runs, title, readme);
    slot = credits.slot();
    List<WayIn> ways =
        new ArrayList<>(
            slot.map(Slot::coin)
                .or(() -> Offers.name(screen, runs.device()).filter(name -> !open))
                .map(input -> from(title.then(input), 1))
                .orElse(List.of()));
    if (ways.isEmpty()) {
      ways.addAll(from(title, 1));
    }
    if (ways.isEmpty() && slot.isPresent()) {
      // A game may cost two coins.
      Action coin = slot.get().coin();
      ways.addAll(from(title.then(Slot.unhurried(coin)).then(coin), 1));
    }
    if (slot.isEmpty() && credits.areMentioned()) {
      // A title need not show the credits that it takes.
      for (Action coin : credits.named().stream().limit(2).toList()) {
        if (ways.isEmpty()) {
          WayIn paid = title.then(coin);
          ways.addAll(
              Arrival.of(runs, title, paid) == Arrival.PLAY ? List.of(paid) : from(paid, 1));
        }
      }
    }
    return ways.isEmpty() && open && isPlaying(title) ? List.of(title) : ways;
  }

  private static boolean invites(List<Frame> screen) {
    return Signs.linesIn(screen).stream().anyMatch(line -> line.says(Words.START));
  }

  private List<Frame> opening(WayIn way) {
    return runs.ending(way).before(runs.watch(way, Runs.WATCH));
  }

  /** Whether a screen with no prompt in its middle is the game itself. */
  private boolean isPlaying(WayIn way) {
    List<Frame> screen = opening(way);
    boolean waitsForButton = invites(screen) && Motion.in(screen) != Motion.CLEAR;
    boolean counts =
        screen.stream()
            .anyMatch(
                frame ->
                    Signs.hasCounters(frame)
                        || (Signs.all(screen).isEmpty() && !Counter.alone(frame).isEmpty()));
    return (!waitsForButton && counts) || Arrival.steers(runs, way);
  }

  /** All of the usual inputs that start the game from here, directly or through a menu. */
  private List<WayIn> from(WayIn here, int depth) {
    Map<Arrival, List<WayIn>> arrivals = new EnumMap<>(Arrival.class);
    for (Action input : Offers.toStart(opening(here), readme)) {
      arrivals
          .computeIfAbsent(attempt(here, input), any -> new ArrayList<>())
          .add(here.then(input));
    }
    return arrivals.containsKey(Arrival.PLAY)
        ? arrivals.get(Arrival.PLAY)
        : Stream.of(Arrival.MENU, Arrival.UNKNOWN)
            .flatMap(arrival -> arrivals.getOrDefault(arrival, List.of()).stream())
            .toList()
            .stream()
            .map(menu -> through(menu, depth))
            .filter(ways -> !ways.isEmpty())
            .findFirst()
            .orElse(List.of());
  }

  private List<WayIn> firstOf(WayIn here, List<Action> inputs, int depth) {
    for (Action input : inputs) {
      Arrival arrival = tried.contains(here.then(input)) ? Arrival.NOWHERE : attempt(here, input);
      List<WayIn> ways =
          switch (arrival) {
            case PLAY -> List.of(here.then(input));
            case MENU, UNKNOWN -> through(here.then(input), depth);
            case NOWHERE -> List.of();
          };
      if (!ways.isEmpty()) {
        return ways;
      }
    }
    return List.of();
  }

  private Arrival attempt(WayIn here, Action input) {
    if (!runs.device().allows(input) || trialsLeft-- <= 0) {
      return Arrival.NOWHERE;
    }
    Arrival arrival = Arrival.of(runs, here, here.then(input));
    if (arrival != Arrival.PLAY) {
      tried.add(here.then(input));
    }
    doubtful |= arrival == Arrival.MENU || arrival == Arrival.UNKNOWN;
    if (arrival == Arrival.PLAY && !entered) {
      // The first way in is watched for longer, which is cheapest while its page is open.
      entered = true;
      runs.idle(here.then(input), Runs.LONG_WATCH);
    }
    return arrival;
  }

  private List<WayIn> through(WayIn menu, int depth) {
    List<Frame> screen = Arrival.last(opening(menu));
    if (depth >= DEEPEST_MENU || trialsLeft <= 0 || !screensSeen.add(Signs.wordingsIn(screen))) {
      return List.of();
    }
    WayIn read = menu.then(Action.waiting(TIME_TO_READ));
    List<WayIn> ways = from(read, depth + 1);
    boolean countersCame =
        screen.stream().anyMatch(Signs::hasCounters)
            && opening(FIRST_SIGHT).stream().noneMatch(Signs::hasCounters);
    if (ways.isEmpty()
        && Signs.prompts(screen).stream().noneMatch(Line::control)
        && (countersCame || (Signs.prompts(screen).isEmpty() && isPlaying(menu)))) {
      return List.of(menu);
    }
    return ways.isEmpty() ? firstOf(read, Offers.buttons(screen), depth + 1) : ways;
  }
}
