package dev.playoff.testrunner.scenario;

import com.google.common.base.Suppliers;
import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.browser.EntryFiles;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Search;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.PlayArea;
import dev.playoff.testrunner.perception.Scenery;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An entry under test, and the scenarios that have been played on it. Each is played once. */
public final class Game {
  private final Stage stage;
  private final EntryFiles files;
  private final Genre genre;
  private final Function<Game, Bot> bots;
  private final Runs runs;
  private final Map<Class<?>, Object> played;
  private final Supplier<String> code;

  /**
   * @param bots makes a bot for one match
   */
  public Game(Stage stage, EntryFiles files, Genre genre, Function<Game, Bot> bots) {
    this.stage = stage;
    this.files = files;
    this.genre = genre;
    this.bots = bots;
    runs = new Runs(stage, Device.DESKTOP);
    played = new HashMap<>();
    code = Suppliers.memoize(files::code);
  }

  private Game(Game same, Genre genre) {
    stage = same.stage;
    files = same.files;
    this.genre = genre;
    bots = same.bots;
    runs = same.runs;
    played = same.played;
    code = same.code;
  }

  private Game(Game same, Device device) {
    stage = same.stage;
    files = same.files;
    genre = same.genre;
    bots = same.bots;
    runs = new Runs(stage, device);
    played = new HashMap<>();
    code = same.code;
  }

  /** The same entry on a phone, with ways in and scenarios of its own. */
  public Game onPhone() {
    record Phone(Game game) {}
    return once(Phone.class, () -> new Phone(phone())).game().as(genre);
  }

  private Game phone() {
    Game phone = new Game(this, Device.PHONE);
    Entrance found = Search.of(phone.runs, files.readme());
    List<Frame> screen = phone.runs.watch(found.title(), Runs.WATCH);
    List<WayIn> ways = found.ways();
    if (ways.isEmpty() && playsAsOnDesktop(screen)) {
      ways = List.of(found.title());
    } else if (!ways.isEmpty() && !found.main().needsInput() && waitsAsOnDesktop(screen)) {
      ways = List.of();
    }
    phone.played.put(
        Entrance.class,
        new Entrance(found.title(), ways, found.tried(), found.slot(), found.doubtful()));
    return phone;
  }

  /** A title that waits for a key can pass for play: it has figures, and no tap changes it. */
  private boolean waitsAsOnDesktop(List<Frame> screen) {
    if (entrance().ways().isEmpty() || !way().needsInput()) {
      return false;
    }
    Set<String> ofTitle = new HashSet<>(lateWordings(runs.watch(entrance().title(), Runs.WATCH)));
    ofTitle.removeAll(lateWordings(opening()));
    return Motion.in(screen) != Motion.CLEAR
        || !Collections.disjoint(ofTitle, lateWordings(screen));
  }

  private static Set<String> lateWordings(List<Frame> frames) {
    return Signs.wordingsIn(frames.subList(frames.size() / 2, frames.size()));
  }

  /** A game that starts by itself may be known only by its steering, which touch may lack. */
  private boolean playsAsOnDesktop(List<Frame> screen) {
    return Motion.in(screen) == Motion.CLEAR
        && !entrance().ways().isEmpty()
        && !way().needsInput()
        && Signs.prompts(screen).stream()
            .filter(Signs::invites)
            .allMatch(prompt -> Signs.wordingsIn(opening()).contains(prompt.wording()));
  }

  /** The same entry under the rules of another genre. What has been played is not played again. */
  public Game as(Genre other) {
    return new Game(this, other);
  }

  /**
   * The outcome of a scenario, which is played when first asked for. There is one page, so a
   * scenario must ask for those that it needs before it opens its own.
   */
  public <T> T once(Class<T> outcome, Supplier<T> scenario) {
    if (!played.containsKey(outcome)) {
      played.put(outcome, scenario.get());
    }
    return outcome.cast(played.get(outcome));
  }

  /** The outcome of a scenario, if something has asked for it. */
  public <T> Optional<T> ifPlayed(Class<T> outcome) {
    return Optional.ofNullable(outcome.cast(played.get(outcome)));
  }

  public Stage stage() {
    return stage;
  }

  public Runs runs() {
    return runs;
  }

  public EntryFiles files() {
    return files;
  }

  public Genre genre() {
    return genre;
  }

  public Bot newBot() {
    return bots.apply(this);
  }

  /** Whether the source has a trace of some feature. It decides between NA and FAIL, never PASS. */
  public boolean codeMentions(Pattern trace) {
    return trace.matcher(code.get()).find();
  }

  public Entrance entrance() {
    return once(Entrance.class, () -> Search.of(runs, files.readme()));
  }

  /** The main way in. The game must have one. */
  public WayIn way() {
    return entrance().main();
  }

  /** The first seconds of play, with no input, up to any ending. */
  public List<Frame> opening() {
    return ending().before(runs.watch(way(), Runs.WATCH));
  }

  /** What moves on the title. A game that starts by itself shows none. */
  public Scenery scenery() {
    return new Scenery(way().needsInput() ? runs.watch(entrance().title(), Runs.WATCH) : List.of());
  }

  public Ending ending() {
    return runs.ending(way());
  }

  public Box area() {
    return once(Box.class, () -> PlayArea.of(runs.idle(way()).at(way().ticks() + 2 * Runs.LOOK)));
  }

  /** All that the title and the first seconds of play say. */
  public List<Line> help() {
    record Help(List<Line> lines) {}
    return once(
            Help.class,
            () ->
                new Help(
                    Signs.linesIn(
                        Stream.concat(
                                runs.watch(entrance().title(), Runs.WATCH).stream(),
                                opening().stream())
                            .toList())))
        .lines();
  }

  public boolean helpSays(Words words) {
    return help().stream().anyMatch(line -> line.says(words));
  }
}
