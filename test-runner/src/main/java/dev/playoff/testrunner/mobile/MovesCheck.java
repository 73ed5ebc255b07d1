package dev.playoff.testrunner.mobile;

import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.desktop.SteeringEvidence;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Whether touch moves the player each way, after every way in. */
final class MovesCheck {
  private MovesCheck() {}

  static Finding judge(Game game) {
    if (game.genre() == Genre.DEFENSE
        && (game.entrance().ways().isEmpty() || !KeyTrial.of(game).main().works())) {
      return nothingToSteer();
    }
    TouchTrial trial = TouchTrial.of(game);
    TouchTrial.Attempt best = trial.best();
    String label = StringUtils.capitalize(best.fingers().label());
    if (best.slip().isPresent()) {
      Nudge nudge = best.slip().get();
      return (nudge.wentLeft()
              ? Finding.fail("%s: the player goes left when it is sent right.", label)
              : Finding.fail("%s: the player runs on after the finger has lifted.", label))
          .before(nudge.lifted(), Mobile.PLAY, "As the finger lifts")
          .after(nudge.end(), Mobile.PLAY, "A moment later");
    }
    if (!best.works()) {
      return fault(game, trial, label);
    }
    List<WayIn> failing =
        trial.others().keySet().stream().filter(way -> !trial.after(way).works()).toList();
    if (!failing.isEmpty()) {
      Steering broken = trial.after(failing.get(0));
      String words = Device.PHONE.reword(failing.get(0).words());
      Finding finding =
          SteeringEvidence.fault(broken, label).verdict() == Verdict.FAIL
              ? Finding.fail("Touch steers, but not if you %s to start.", words)
              : Finding.blocked("Touch steers, but what it does if you %s is unclear.", words);
      int ways = trial.others().size() + 1;
      return SteeringEvidence.add(finding, broken)
          .withScenes(Mobile.PHONE)
          .worked(ways - failing.size(), ways);
    }
    return SteeringEvidence.add(
            Finding.pass(
                "With %s the player goes each way, and stays when the finger lifts.",
                best.fingers().label()),
            best.steering())
        .withScenes(Mobile.PHONE);
  }

  private static Finding fault(Game game, TouchTrial trial, String label) {
    Steering steering = trial.best().steering();
    boolean expected = game.genre() == Genre.SHOOTER || game.genre() == Genre.BLOCKS;
    if (!expected && game.entrance().ways().isEmpty()) {
      return Finding.blocked("No touch steers, and it is unclear whether anything should.");
    }
    if (!expected && MouseTrial.anySteering(game).isEmpty()) {
      return KeyTrial.hasNothingToSteer(game)
          ? nothingToSteer()
          : Finding.blocked("No touch steers, but no player could be made out with keys either.");
    }
    Finding finding =
        steering.doesNothing()
            ? Finding.fail("No drag, swipe or button moves the player.")
            : SteeringEvidence.fault(steering, label);
    return SteeringEvidence.add(finding, steering)
        .withScenes(Mobile.PHONE)
        .measured("tried", trial.tried());
  }

  private static Finding nothingToSteer() {
    return Finding.notOffered("The game has nothing to steer left and right.");
  }
}
