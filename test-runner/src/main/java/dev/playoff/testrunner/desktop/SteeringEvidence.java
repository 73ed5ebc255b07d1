package dev.playoff.testrunner.desktop;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Push;
import dev.playoff.testrunner.discovery.Steering;
import java.util.EnumSet;
import java.util.Set;

/** Puts a steering trial into words and photos. */
public final class SteeringEvidence {
  private SteeringEvidence() {}

  /** What is wrong with steering that does not work. */
  public static Finding fault(Steering steering, String controls) {
    Push.Outcome left = steering.left().outcome();
    Push.Outcome right = steering.right().outcome();
    Set<Push.Outcome> both = EnumSet.of(left, right);
    if (left == Push.Outcome.OPPOSITE && right == Push.Outcome.OPPOSITE) {
      return Finding.fail("%s: the player goes the opposite way.", controls);
    }
    if (both.contains(Push.Outcome.UNCLEAR)) {
      return Finding.blocked(
          "%s: something changes, but it could not be followed as a player.", controls);
    }
    if (both.contains(Push.Outcome.SPRANG_BACK)) {
      return Finding.fail("%s: the player moves, but springs back.", controls);
    }
    if (steering.doesNothing()) {
      return Finding.fail("%s: the player does not move.", controls);
    }
    return Finding.fail(
        "%s: the player cannot be moved to the %s.",
        controls, steering.left().worked() ? "right" : "left");
  }

  public static Finding add(Finding finding, Steering steering) {
    finding
        .measured("pixelsLeft", Math.round(steering.left().distance()))
        .measured("pixelsRight", Math.round(steering.right().distance()))
        .before(steering.left().before(), "play", "Before steering")
        .after(steering.left().after(), "play", "After steering left");
    return steering.doesNothing()
        ? finding
        : finding.after(steering.right().after(), "play", "After steering right");
  }
}
