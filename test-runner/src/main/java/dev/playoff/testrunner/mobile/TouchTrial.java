package dev.playoff.testrunner.mobile;

import com.google.common.collect.Comparators;
import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.discovery.Fingers;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Push;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The ways to steer by touch, tried until one works, and that one after each way in.
 *
 * @param best the one that worked, or else the one that came nearest
 * @param others after the other ways in
 */
record TouchTrial(Attempt best, Map<WayIn, Steering> others, int tried) {
  private static final Pattern TOUCH_CODE =
      Pattern.compile("(?i)touch(start|move|end)|pointer(down|move|up)");

  /**
   * @param slip what is wrong with fingers that seem to move the player each way
   */
  record Attempt(Fingers fingers, Steering steering, Optional<Nudge> slip) {
    boolean works() {
      return steering.works() && slip.isEmpty();
    }

    private Push.Outcome bestOutcome() {
      return Comparators.min(steering.left().outcome(), steering.right().outcome());
    }
  }

  static TouchTrial of(Game game) {
    return game.once(TouchTrial.class, () -> play(game));
  }

  Steering after(WayIn way) {
    return others.getOrDefault(way, best.steering);
  }

  /** The part of the play area that a finger can reach without scrolling. */
  static Box within(Game phone) {
    Box area = phone.area();
    Box window = phone.runs().idle(phone.way()).at(phone.way().ticks()).window();
    Box common = area.common(window);
    return common.shortSide() >= window.width() / 3 ? common : area;
  }

  private static TouchTrial play(Game game) {
    Game phone = game.onPhone();
    WayIn way = Idling.of(phone).way();
    Box area = within(phone);
    Buttons buttons = new Buttons(Idling.of(phone).frames());
    Fingers drag = Fingers.Drag.across(area);
    List<Fingers> usual =
        Stream.concat(buttons.leftAndRight(true).stream(), Stream.of(drag)).toList();
    List<Attempt> attempts = new ArrayList<>();
    int delay = Runs.LOOK;
    if (!anyWorks(game, way, usual, delay, attempts)) {
      // The desktop knows when the game begins to take input, and where its player is.
      Optional<Steering> desktop =
          game.entrance().ways().isEmpty() ? Optional.empty() : MouseTrial.anySteering(game);
      delay = desktop.map(known -> known.tick() - game.way().ticks()).orElse(10 * Runs.LOOK);
      List<Fingers> rest = new ArrayList<>(delay > Runs.LOOK ? usual : List.of());
      if (game.codeMentions(TOUCH_CODE)) {
        desktop.flatMap(Steering::player).map(player -> grip(game, player)).ifPresent(rest::add);
        rest.addAll(unusual(game, area));
      }
      buttons.leftAndRight(false).ifPresent(rest::add);
      if (game.codeMentions(TOUCH_CODE) && buttons.leftAndRight(false).isEmpty()) {
        rest.addAll(buttons.unlabelled());
      }
      anyWorks(game, way, rest, delay, attempts);
    }
    Attempt best =
        attempts.stream()
            .min(
                Comparator.comparing((Attempt one) -> !one.works())
                    .thenComparing(Attempt::bestOutcome))
            .orElseThrow();
    Map<WayIn, Steering> others = new LinkedHashMap<>();
    Action nudge = way.after(phone.way());
    for (WayIn other : best.works() ? phone.entrance().ways() : List.<WayIn>of()) {
      if (!other.equals(phone.way())) {
        WayIn whole = other.then(nudge);
        Steering soon = Steering.at(phone.runs(), whole, best.fingers, whole.ticks() + delay);
        others.put(other, soon.works() ? soon : Steering.of(phone.runs(), whole, best.fingers));
      }
    }
    return new TouchTrial(best, others, attempts.size());
  }

  private static boolean anyWorks(
      Game game, WayIn way, List<Fingers> candidates, int delay, List<Attempt> attempts) {
    for (Fingers fingers : candidates) {
      Steering steering = Steering.at(game.onPhone().runs(), way, fingers, way.ticks() + delay);
      if (steering.works()
          && isGuessed(game, fingers)
          && !Nudge.slides(game, way, fingers, steering)) {
        continue;
      }
      Attempt attempt =
          new Attempt(
              fingers,
              steering,
              steering.works() ? Nudge.slip(game, way, fingers, steering) : Optional.empty());
      attempts.add(attempt);
      if (attempt.works()) {
        return true;
      }
    }
    return false;
  }

  /** A tap that turns a piece moves its cells sideways too. */
  private static boolean isGuessed(Game game, Fingers fingers) {
    return game.genre() == Genre.BLOCKS
        && fingers instanceof Fingers.Pads
        && !fingers.label().equals(Buttons.ARROWS);
  }

  /** A drag that begins on the player itself. */
  private static Fingers grip(Game game, Player player) {
    Box from = game.area();
    Box to = game.onPhone().area();
    return new Fingers.Drag(
        to.across((player.box().centreX() - from.x()) / from.width()),
        to.down((player.box().centreY() - from.y()) / from.height()),
        within(game.onPhone()).width() / 5);
  }

  /** A tap makes the browser move the mouse there, which is not steering by touch. */
  private static List<Fingers> unusual(Game game, Box area) {
    Box left = new Box(area.across(0.15), area.down(0.7), 0, 0);
    Box right = new Box(area.across(0.85), area.down(0.7), 0, 0);
    List<Fingers> ways = new ArrayList<>();
    ways.add(new Fingers.Swipe(area.across(0.5), area.down(0.5), area.width() / 4, false));
    ways.add(new Fingers.Pads("the screen's halves", left, right, false));
    if (!game.codeMentions(KeyTrial.HOVER)) {
      ways.add(new Fingers.Pads("the screen's halves", left, right, true));
    }
    ways.add(new Fingers.Swipe(area.across(0.22), area.down(0.8), area.width() / 7, true));
    return ways;
  }
}
