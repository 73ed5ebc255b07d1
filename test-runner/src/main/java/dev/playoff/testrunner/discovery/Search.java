package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks for the ways into a game, trying each on a fresh page. */
public final class Search {
  /** The wait until a page's first screen is up. */
  public static final WayIn FIRST_SIGHT = WayIn.waiting(36);

  /** A title may fade in, follow a splash screen, or ignore input at first. */
  private static final WayIn SECOND_SIGHT = WayIn.waiting(300);

  private static final int DEEPEST_MENU = 4;
  private static final int MOST_TRIALS = 45;
  private static final int TIME_TO_READ = 72;

  private final Runs runs;
  private final String readme;
  private final List<WayIn> tried = new ArrayList<>();
  private final Set<Set<String>> screensSeen = new HashSet<>();
  private Optional<Action> coin = Optional.empty();
  private boolean doubtful;

  private Search(Runs runs, String readme) {
    this.runs = runs;
    this.readme = readme;
  }

  public static Entrance of(Runs runs, String readme) {
    Search search = new Search(runs, readme);
    WayIn title = FIRST_SIGHT;
    List<WayIn> ways = search.fromTitle(title);
    WayIn later = SECOND_SIGHT;
    if (ways.isEmpty()
        && runs.idle(title).breakdown().isEmpty()
        && Motion.in(runs.watch(title, later.ticks())) != Motion.STILL) {
      search.screensSeen.clear();
      ways = search.fromTitle(later);
      title = ways.isEmpty() ? title : later;
    }
    return new Entrance(title, ways, search.tried, search.coin, search.doubtful);
  }

  private List<WayIn> fromTitle(WayIn title) {
    if (runs.idle(title).breakdown().isPresent()) {
      return runs.idle(title).end() > title.ticks() && isPlaying(title)
          ? List.of(title)
          : List.of();
    }
    List<Frame> screen = opening(title);
    boolean invites = Signs.linesIn(screen).stream().anyMatch(line -> line.says(Words.START));
    boolean open = Signs.prompts(screen).isEmpty();
    if (open && !invites && Motion.in(screen) == Motion.CLEAR && Arrival.steers(runs, title)) {
      return List.of(title);
    }
    coin = Credits.coin(runs, title, readme);
    List<WayIn> ways = coin.map(input -> from(title.then(input), 1)).orElse(List.of());
    if (ways.isEmpty()) {
      ways = from(title, 1);
    }
    if (ways.isEmpty() && open && isPlaying(title)) {
      return List.of(title);
    }
    doubtful |= ways.isEmpty() && Arrival.steers(runs, title) && Motion.in(screen) == Motion.CLEAR;
    return ways;
  }

  private List<Frame> opening(WayIn way) {
    return runs.ending(way).before(runs.watch(way, Runs.WATCH));
  }

  /** Whether a screen with no prompt on it is the game itself. */
  private boolean isPlaying(WayIn way) {
    List<Frame> screen = opening(way);
    boolean waitsForButton =
        Signs.linesIn(screen).stream().anyMatch(line -> line.says(Words.START))
            && Motion.in(screen) != Motion.CLEAR;
    return Arrival.steers(runs, way)
        || (!waitsForButton && screen.stream().anyMatch(Signs::hasCounters));
  }

  private List<WayIn> from(WayIn here, int depth) {
    List<Frame> screen = opening(here);
    List<WayIn> ways = new ArrayList<>();
    List<WayIn> menus = new ArrayList<>();
    List<Action> usual = Offers.toStart(screen, readme);
    usual.forEach(input -> attempt(here, input, ways, menus));
    if (ways.isEmpty()) {
      ways.addAll(through(menus, depth));
    }
    for (Action input : Offers.lastResorts(screen)) {
      if (ways.isEmpty() && !usual.contains(input) && tried.size() < MOST_TRIALS) {
        menus.clear();
        attempt(here, input, ways, menus);
        ways.addAll(through(menus, depth));
      }
    }
    return ways;
  }

  private void attempt(WayIn here, Action input, List<WayIn> ways, List<WayIn> menus) {
    WayIn way = here.then(input);
    Arrival arrival = Arrival.of(runs, here, way);
    (arrival == Arrival.PLAY ? ways : tried).add(way);
    if (arrival == Arrival.MENU || arrival == Arrival.UNKNOWN) {
      doubtful = true;
      menus.add(way);
    }
  }

  private List<WayIn> through(List<WayIn> menus, int depth) {
    for (WayIn menu : menus) {
      List<Frame> screen = Arrival.last(opening(menu));
      if (depth < DEEPEST_MENU
          && tried.size() < MOST_TRIALS
          && screensSeen.add(Signs.wordingsIn(screen))) {
        List<WayIn> ways = from(menu.then(Action.waiting(TIME_TO_READ)), depth + 1);
        if (!ways.isEmpty()) {
          return ways;
        }
        if (Signs.prompts(screen).isEmpty() && isPlaying(menu)) {
          return List.of(menu);
        }
      }
    }
    return List.of();
  }
}
