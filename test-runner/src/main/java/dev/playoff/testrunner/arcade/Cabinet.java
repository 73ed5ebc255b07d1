package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.CannotTell;
import dev.playoff.testrunner.discovery.Credits;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a machine is worked.
 *
 * @param coin what inserts a coin, or is said to
 * @param named every input that is said to
 * @param start what starts a game that has been paid for
 * @param coinsToStart how many the usual way in inserts
 */
record Cabinet(
    WayIn title,
    Optional<Action> coin,
    List<Action> named,
    Action start,
    int coinsToStart,
    Screens screens) {
  private static final Pattern MACHINE_CODE = Pattern.compile("(?i)credit|stage|level");

  static Cabinet of(Game game) {
    return game.once(Cabinet.class, () -> find(game));
  }

  private static Cabinet find(Game game) {
    Entrance entrance = game.entrance();
    WayIn title = entrance.title();
    List<Frame> unpaid = game.runs().watch(title, Runs.WATCH);
    if (Figure.all(game.opening()).isEmpty()
        && Figure.all(unpaid).isEmpty()
        && game.codeMentions(MACHINE_CODE)) {
      throw new CannotTell("No number on the screen could be read.");
    }
    Credits credits = new Credits(game.runs(), title, game.files().readme());
    List<Action> named = credits.areMentioned() ? credits.named() : List.of();
    Action way = game.way().after(title);
    Optional<Action> coin =
        entrance
            .slot()
            .map(Slot::coin)
            .or(() -> named.stream().min(Comparator.comparing(input -> !beginsWith(way, input))));
    Action start = way;
    int coins = 0;
    while (coin.isPresent()
        && beginsWith(start, coin.get())
        && start.steps().size() > coin.get().steps().size()) {
      int next = start.steps().get(coin.get().steps().size()).tick();
      start = start.part(next, start.ticks());
      coins++;
    }
    List<Frame> paid =
        coins == 0 ? unpaid : game.runs().watch(title.then(coin.orElseThrow()), Runs.WATCH);
    return new Cabinet(
        title,
        coin,
        named,
        start,
        coins,
        Screens.learn(
            game.way().needsInput() ? unpaid : List.of(), paid, game.opening(), game.ending()));
  }

  private static boolean beginsWith(Action whole, Action first) {
    return whole.part(0, first.ticks()).equals(first);
  }

  /** Whether the one input that starts the game is that which is said to insert a coin. */
  boolean coinStarts() {
    return isCoin(start);
  }

  boolean isCoin(Action input) {
    return coin.equals(Optional.of(input));
  }

  /** What the screen names, then the usual keys; a key that it names for a new game comes last. */
  List<Action> toContinue(List<Frame> screen) {
    List<Line> news = screens.news(screen);
    List<Action> named = Offers.named(news, Words.RESUME);
    List<Action> leaving = Offers.named(news, Words.RESTART);
    return Stream.of(
            named.stream().filter(input -> !new WayIn(input).usesMouse()),
            Stream.of(start, Action.press(Key.ENTER), Action.press(Key.SPACE)),
            news.stream()
                .filter(line -> line.says(Words.RESUME) && !line.says(Words.CONTINUE))
                .filter(Offers::isButton)
                .sorted(Comparator.comparing(line -> !line.control()))
                .limit(2)
                .map(Offers::click),
            Stream.of(Action.press(Key.of('Y')), Offers.clickArea(screen)),
            coin.stream())
        .flatMap(Function.identity())
        .distinct()
        .sorted(
            Comparator.comparing(
                input -> isCoin(input) || (leaving.contains(input) && !named.contains(input))))
        .toList();
  }
}
