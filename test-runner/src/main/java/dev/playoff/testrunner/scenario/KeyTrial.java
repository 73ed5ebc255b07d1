package dev.playoff.testrunner.scenario;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.twins.Course;
import dev.playoff.testrunner.twins.Twins;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The steering keys, tried after each way in.
 *
 * @param main after the main way in
 * @param arrows what the arrow keys did there, even if other keys turned out to steer
 */
public record KeyTrial(Steering main, Steering arrows, Map<WayIn, Steering> byWay) {
  private static final Pattern ARROWS =
      Pattern.compile(
          "(?i)arrowleft|['\"]arrow['\"]|[=\\[e:{,] ?37\\b|isDown\\(.{0,20}left|keys?\\.left|cursors?\\.left");
  private static final Pattern LETTERS =
      Pattern.compile("KeyA|['\"`]a['\"`]|keys\\.a\\b|[=\\[e] ?65\\b");

  /** A trace of following the mouse. */
  public static final Pattern HOVER = Pattern.compile("(?i)(mouse|pointer)move");

  public static KeyTrial of(Game game) {
    return game.once(KeyTrial.class, () -> play(game));
  }

  private static KeyTrial play(Game game) {
    Runs runs = game.runs();
    WayIn way = game.way();
    boolean unlikely =
        game.genre() != Genre.SHOOTER
            && game.genre() != Genre.BLOCKS
            && !hasArrowCode(game)
            && !game.codeMentions(LETTERS);
    if (unlikely && Steering.atOnce(runs, way, Controls.ARROWS).doesNothing()) {
      Steering deaf = Steering.atOnce(runs, way, Controls.ARROWS);
      return new KeyTrial(deaf, deaf, Map.of(way, deaf));
    }
    Steering arrows = Steering.of(runs, way, Controls.ARROWS);
    Steering main = arrows;
    Action prelude = Action.NONE;
    for (Action next : arrows.works() ? List.<Action>of() : preludes(game)) {
      Steering after = main.works() ? main : Steering.atOnce(runs, way.then(next), Controls.ARROWS);
      if (!main.works() && (after.works() || (main.doesNothing() && after.hasEffect()))) {
        main = after;
        prelude = next;
      }
    }
    if (main.doesNothing() && game.codeMentions(LETTERS)) {
      Steering letters = Steering.briefly(runs, way, Controls.LETTERS);
      main = letters.works() ? letters : main;
    }
    Map<WayIn, Steering> byWay = new LinkedHashMap<>();

    for (WayIn other : game.entrance().ways()) {
      byWay.put(other, other.equals(way) ? main : repeat(game, other, prelude, main));
    }
    if (main.works() && main.player().isPresent() && game.codeMentions(HOVER)) {
      // The mouse may keep the player for itself, once it has been over the game.
      Box player = main.player().get().box();
      WayIn hovered =
          way.then(
              Action.moveMouse(player.across(0.5), player.down(0.5))
                  .then(Action.waiting(Runs.LOOK)));
      Steering after = repeat(game, hovered, prelude, main);
      if (!after.works()) {
        byWay.put(hovered, after);
      }
    }
    return new KeyTrial(main, arrows, byWay);
  }

  /** The main way's trial after another way in, which may take longer or need no prelude. */
  private static Steering repeat(Game game, WayIn other, Action prelude, Steering main) {
    Runs runs = game.runs();
    if (!main.works()) {
      return Steering.briefly(runs, other.then(prelude), main.controls());
    }
    int tick = other.ticks() + main.tick() - game.way().ticks();
    Steering same = Steering.at(runs, other.then(prelude), main.controls(), tick);
    if (same.works()) {
      return same;
    }
    Steering bare = Steering.of(runs, other, main.controls());
    return bare.works() || prelude.ticks() == 0
        ? bare
        : Steering.of(runs, other.then(prelude), main.controls());
  }

  /**
   * A game may take no steering before its first serve; a snake turns sideways only from going up.
   */
  private static List<Action> preludes(Game game) {
    return Stream.of(
            Idling.of(game).way().after(game.way()),
            game.genre() == Genre.ANY
                ? Steering.whenHeard(game.runs(), game.way(), Action.press(Key.UP))
                    .orElse(Action.NONE)
                : Action.NONE)
        .filter(prelude -> prelude.ticks() > 0)
        .toList();
  }

  public Steering after(WayIn way) {
    return byWay.getOrDefault(way, main);
  }

  /** Whether the game has no player that goes sideways, as opposed to one that the keys fail. */
  public static boolean hasNothingToSteer(Game game) {
    return of(game).main().doesNothing()
        && (!(hasArrowCode(game) || game.helpSays(Words.SIDEWAYS_ARROWS))
            || steersOnlyUpAndDown(game));
  }

  /** Whether the player is a paddle at the side, which has nowhere to go but up and down. */
  private static boolean steersOnlyUpAndDown(Game game) {
    WayIn way = Idling.of(game).way();
    Box middle = game.area().grown(-game.area().width() / 6, 0);
    Action up = Action.hold(Key.UP, 15 * Runs.LOOK).with(Action.hold(Key.of('W'), 15 * Runs.LOOK));
    Twins twins = game.runs().twins(way, way.ticks() + Runs.LOOK, up);
    return twins.ticks().stream()
        .flatMap(tick -> twins.offsetsAt(tick).values().stream())
        .anyMatch(
            offset ->
                offset.down() <= -Course.LEAST_MOVE
                    && Math.abs(offset.across()) < 1
                    && !middle.holdsCentreOf(offset.from().get(0).box()));
  }

  /** Whether the source has any trace of reading the Left key. */
  public static boolean hasArrowCode(Game game) {
    return game.codeMentions(ARROWS);
  }
}
