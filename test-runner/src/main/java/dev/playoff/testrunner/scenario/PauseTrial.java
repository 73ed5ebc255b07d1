package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An input that pauses the game or claims to, and the attempts to resume.
 *
 * @param before the last moments of play
 * @param paused the frames while it should stand still
 * @param announced whether the screen said that it was paused
 * @param steered whether a key moved the player all the same
 * @param resumed the frames after the input that ended the pause; empty if none did
 */
public record PauseTrial(
    Action input,
    Recording recording,
    List<Frame> before,
    List<Frame> paused,
    boolean announced,
    boolean frozen,
    boolean steered,
    List<Frame> resumed) {
  private static final int PAUSE = 120;
  private static final Pattern BY_ITSELF =
      Pattern.compile("(?im)\\b(auto\\w*|focus|blur|tabs?|hidden)\\b.*");

  /** Empty if no input that is named or usual does anything of the kind. */
  public static Optional<PauseTrial> play(Game game) {
    Idling idling = Idling.of(game);
    Steering keys = KeyTrial.of(game).main();
    int life = idling.ended() ? idling.frames().size() * Runs.LOOK : Integer.MAX_VALUE;
    // Moving aside makes this game differ from a new one.
    Action prelude =
        life > keys.tick() + 240 && keys.works() && keys.controls() instanceof Controls.Keys pair
            ? Action.waiting(Math.max(0, keys.tick() - idling.way().ticks()))
                .then(Action.hold(pair.left(), 24))
                .then(Action.waiting(132))
            : Action.waiting(Math.min(156, life / 2 / Runs.LOOK * Runs.LOOK));
    return Stream.of(
            Offers.named(game.help(), Words.PAUSE).stream(),
            inReadme(game).stream().map(Action::press),
            Stream.of(Key.of('P'), Key.ESCAPE).map(Action::press))
        .flatMap(Function.identity())
        .distinct()
        .limit(6)
        .toList()
        .stream()
        .map(input -> attempt(game, idling.way(), prelude, input))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** The keys that the README names for it. A game that pauses by itself offers none. */
  public static List<Key> inReadme(Game game) {
    String readme = game.files().readme();
    return Stream.of(
            NamedKeys.inTables(readme, Words.PAUSE),
            NamedKeys.marked(BY_ITSELF.matcher(readme).replaceAll(""), Words.PAUSE))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private static Optional<PauseTrial> attempt(Game game, WayIn way, Action prelude, Action input) {
    Ending ending = game.ending();
    Steering keys = KeyTrial.of(game).main();
    Play play = game.runs().enter(way).perform(prelude);
    Recording recording = play.recording();
    List<Frame> before = recording.framesFrom(play.tick() - PAUSE);
    int pressed = play.tick() + input.ticks();
    play.perform(input).run(PAUSE);
    List<Frame> paused = recording.framesFrom(pressed + Runs.LOOK);
    Set<String> familiar = Signs.wordingsIn(before);
    Predicate<List<Frame>> announces =
        frames ->
            Signs.linesIn(frames).stream()
                .anyMatch(
                    line ->
                        (line.says(Words.PAUSE) || line.says(Words.RESUME))
                            && !familiar.contains(line.wording()));
    // A game that pauses by itself, such as after each point, does not stay so.
    int half = paused.size() / 2;
    boolean announced =
        announces.test(paused.subList(0, half))
            && announces.test(paused.subList(half, paused.size()));
    boolean frozen = isFrozen(before, paused, announced);
    if (!announced
        && (!frozen
            || Motion.in(before) != Motion.CLEAR
            || ending.first(paused).isPresent()
            || paused.stream().anyMatch(ending::asksForInput))) {
      return Optional.empty();
    }
    Moment still = play.photo();
    boolean steered = false;
    if (frozen
        && announced
        && keys.player().isPresent()
        && keys.controls() instanceof Controls.Keys pair) {
      Frame after = play.perform(Action.hold(pair.right(), Runs.LOOK)).run(Runs.LOOK).frame();
      if (announces.test(List.of(after))) {
        steered = hasMoved(keys.player().get().body(), paused, after);
      } else {
        // Any key may resume the game.
        play = game.stage().takeUp(still).lookEvery(Runs.LOOK);
      }
    }
    List<Frame> resumed =
        frozen ? resume(play, input, paused, announces, Idling.of(game).advances()) : List.of();
    return Optional.of(
        new PauseTrial(
            input, play.recording(), before, paused, announced, frozen, steered, resumed));
  }

  /**
   * A falling piece may have another colour by now, so where all else is still its shape will do.
   */
  private static boolean hasMoved(Mark player, List<Frame> paused, Frame after) {
    boolean still = Motion.in(paused) == Motion.STILL;
    return Motion.movers(List.of(paused.get(paused.size() - 1), after))
        .filter(mark -> !movingLooks(paused).contains(mark.look()))
        .anyMatch(
            mark -> mark.look().equals(player.look()) || (still && mark.shape() == player.shape()));
  }

  /** Scenery may drift on behind a pause, so long as some of what moved stands still. */
  private static boolean isFrozen(List<Frame> before, List<Frame> paused, boolean announced) {
    if (Motion.in(paused) != Motion.CLEAR) {
      return true;
    }
    Set<Mark.Look> moving = movingLooks(paused);
    Set<Mark.Look> stopped =
        movingLooks(before.subList(Math.max(0, before.size() - 2), before.size()));
    stopped.removeAll(moving);
    return announced
        && paused.get(paused.size() - 1).marks().stream()
            .map(Mark::look)
            .anyMatch(stopped::contains);
  }

  private static Set<Mark.Look> movingLooks(List<Frame> frames) {
    return Motion.movers(frames).map(Mark::look).collect(Collectors.toCollection(HashSet::new));
  }

  private static List<Frame> resume(
      Play play,
      Action input,
      List<Frame> paused,
      Predicate<List<Frame>> announces,
      boolean lively) {
    List<Action> inputs =
        Stream.of(
                Offers.named(Signs.linesIn(paused), Words.RESUME).stream(),
                Stream.of(input),
                Stream.of(Key.of('P'), Key.ESCAPE, Key.ENTER, Key.SPACE).map(Action::press),
                Stream.of(Offers.clickArea(paused)))
            .flatMap(Function.identity())
            .distinct()
            .toList();
    for (Action next : inputs) {
      int from = play.tick();
      play.lookEvery(3).perform(next).lookEvery(Runs.LOOK).run(PAUSE - 2 * Runs.LOOK);
      List<Frame> after = play.recording().framesFrom(from + next.ticks() + Runs.LOOK);
      if (!announces.test(after) && Motion.in(after) != Motion.CLEAR) {
        // It may count down first. One that moved by itself must do so again, and not only redraw.
        after =
            play.run(PAUSE + 5 * Runs.LOOK)
                .perform(
                    lively ? Action.waiting(2 * Runs.LOOK) : Action.hold(Key.RIGHT, 2 * Runs.LOOK))
                .run(3 * Runs.LOOK)
                .recording()
                .framesFrom(from + next.ticks());
      }
      if (!announces.test(after.subList(after.size() / 2, after.size()))
          && Motion.in(after) == Motion.CLEAR) {
        return play.recording().framesFrom(from + 1).stream()
            .dropWhile(frame -> Change.between(play.recording().at(from), frame).none())
            .toList();
      }
    }
    play.photo();
    return List.of();
  }
}
