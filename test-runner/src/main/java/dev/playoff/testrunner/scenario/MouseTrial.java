package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Player;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.recording.Box;
import java.util.Optional;
import java.util.regex.Pattern;

/** The mouse, moved and if need be dragged, after the main way in. */
public record MouseTrial(Steering steering, Controls.Mouse mouse) {
  private static final Pattern MOUSE_CODE = Pattern.compile("(?i)(mouse|pointer)(move|down)");

  public static MouseTrial of(Game game) {
    return game.once(MouseTrial.class, () -> play(game));
  }

  private static MouseTrial play(Game game) {
    Box area = game.area();
    Steering keys = KeyTrial.of(game).main();
    Box start =
        keys.player().map(Player::box).orElse(new Box(area.across(0.5), area.down(0.8), 1, 1));
    if (!isCoded(game)) {
      return attempt(game, start, true, keys);
    }
    MouseTrial hover = attempt(game, start, false, keys);
    if (hover.steering.works()) {
      return hover;
    }
    MouseTrial drag = attempt(game, start, true, keys);
    return drag.steering.works() || hover.steering.doesNothing() ? drag : hover;
  }

  private static MouseTrial attempt(Game game, Box start, boolean dragging, Steering keys) {
    Box area = game.area();
    Controls.Mouse mouse =
        new Controls.Mouse(
            start.across(0.5), start.down(0.5), area.across(0.28), area.across(0.72), dragging);
    return new MouseTrial(
        keys.works()
            ? Steering.at(game.runs(), game.way(), mouse, keys.tick())
            : Steering.briefly(game.runs(), game.way(), mouse),
        mouse);
  }

  /** The same trial after any way in. */
  public Steering after(Game game, WayIn way) {
    Steering same =
        Steering.at(game.runs(), way, mouse, way.ticks() + steering.tick() - game.way().ticks());
    return same.works() ? same : Steering.briefly(game.runs(), way, mouse);
  }

  /** The steering that works, by keys or else by mouse. */
  public static Optional<Steering> anySteering(Game game) {
    Optional<Steering> keys = Optional.of(KeyTrial.of(game).main()).filter(Steering::works);
    return keys.or(() -> Optional.of(of(game).steering).filter(Steering::works));
  }

  /** Whether the source has any trace of listening to the mouse's moves or buttons. */
  public static boolean isCoded(Game game) {
    return game.codeMentions(MOUSE_CODE);
  }
}
