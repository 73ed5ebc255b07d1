package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The steering keys, tried after each way in.
 *
 * @param main after the main way in
 * @param arrows what the arrow keys did there, even if other keys turned out to steer
 */
public record KeyTrial(Steering main, Steering arrows, Map<WayIn, Steering> byWay) {
  private static final Pattern LETTERS = Pattern.compile("KeyA|['\"`]a['\"`]|\\.a\\b|\\b65\\b");

  public static KeyTrial of(Game game) {
    return game.once(KeyTrial.class, () -> play(game));
  }

  private static KeyTrial play(Game game) {
    Steering arrows = Steering.of(game.runs(), game.way(), Controls.ARROWS);
    Steering main = arrows;
    if (arrows.doesNothing() && game.codeMentions(LETTERS)) {
      Steering letters = Steering.of(game.runs(), game.way(), Controls.LETTERS);
      main = letters.works() ? letters : arrows;
    }
    Map<WayIn, Steering> byWay = new LinkedHashMap<>();
    for (WayIn way : game.entrance().ways()) {
      byWay.put(
          way, way.equals(game.way()) ? main : Steering.of(game.runs(), way, main.controls()));
    }
    return new KeyTrial(main, arrows, byWay);
  }

  public Steering after(WayIn way) {
    return byWay.getOrDefault(way, main);
  }

  public boolean hasSidewaysPlayer(boolean coded) {
    return coded;
  }
}
