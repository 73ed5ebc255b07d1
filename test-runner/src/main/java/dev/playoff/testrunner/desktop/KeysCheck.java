package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Controls;
import dev.playoff.testrunner.discovery.Push;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Steering;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether Left and Right move the player, after every way in. */
final class KeysCheck {
  private KeysCheck() {}

  static Finding judge(Game game) {
    boolean expected = game.genre() == Genre.SHOOTER || game.genre() == Genre.BLOCKS;
    KeyTrial trial = KeyTrial.of(game);
    Steering main = trial.main();
    boolean named = game.helpSays(Words.SIDEWAYS_ARROWS);
    boolean coded = KeyTrial.hasArrowCode(game);
    if (!expected
        && !main.works()
        && ((game.genre() == Genre.DEFENSE && promises(game).findAny().isEmpty())
            || KeyTrial.hasNothingToSteer(game))) {
      return Finding.notOffered("The game has nothing to steer left and right.");
    }
    List<WayIn> working =
        trial.byWay().keySet().stream().filter(way -> trial.after(way).works()).toList();
    List<WayIn> others =
        trial.byWay().keySet().stream().filter(way -> !working.contains(way)).toList();
    if (working.isEmpty()
        && main.doesNothing()
        && Idling.of(game).movedFor() == 0
        && MouseTrial.anySteering(game).isEmpty()) {
      return SteeringEvidence.add(
          Finding.blocked(
              "The keys do nothing, but neither does anything else: play may not have begun."),
          main);
    }
    if (working.isEmpty()) {
      return SteeringEvidence.add(SteeringEvidence.fault(main, "The Left and Right keys"), main);
    }
    if (!others.isEmpty()) {
      Steering broken = trial.after(others.get(0));
      Finding finding =
          SteeringEvidence.fault(broken, "The keys").verdict() == Verdict.FAIL
              ? Finding.fail(
                  "The keys steer if you %s to start, but not if you %s.",
                  working.get(0).words(), others.get(0).words())
              : Finding.blocked(
                  "The keys steer if you %s to start; what they do if you %s is unclear.",
                  working.get(0).words(), others.get(0).words());
      return SteeringEvidence.add(finding, broken)
          .worked(working.size(), trial.byWay().size())
          .measured(
              "worksAfter", working.stream().map(WayIn::words).collect(Collectors.joining("; ")));
    }
    if (main.controls().equals(Controls.LETTERS) && (named || coded)) {
      return SteeringEvidence.add(
              Finding.fail("A and D steer, but the Left and Right keys do nothing."),
              trial.arrows())
          .worked(1, 2);
    }
    if (game.genre() == Genre.SHOOTER && runsAway(main)) {
      return SteeringEvidence.add(
          Finding.fail("The player goes on at full speed after the key is let go."), main);
    }
    String keys = main.controls().equals(Controls.LETTERS) ? "A and D" : "Left and Right";
    String verb = main.left().outcome() == Push.Outcome.TURNED ? "turn" : "move";
    return SteeringEvidence.add(
            Finding.pass("%s %s the player that way, and it stays there.", keys, verb), main)
        .measured("waysIn", working.size());
  }

  /**
   * The help that says the arrows move the player. A defence game may also use them to move the
   * view, to aim or to pick from a list.
   */
  static Stream<Line> promises(Game game) {
    return game.help().stream()
        .filter(line -> line.says(Words.SIDEWAYS_ARROWS) && line.says(Words.MOVE))
        .filter(line -> !line.says(Words.VIEW) && KeyTrial.hasArrowCode(game));
  }

  /** Whether it covers as much ground after the key's release as in each half of the hold. */
  private static boolean runsAway(Steering steering) {
    Moment from = steering.left().before();
    int[] places =
        steering.player().stream()
            .flatMapToInt(
                player ->
                    IntStream.rangeClosed(0, 3)
                        .mapToObj(look -> from.recording().at(from.tick() + look * Runs.LOOK))
                        .flatMap(frame -> player.in(frame, player.box()).stream())
                        // An enemy that dives at the player follows it too.
                        .filter(
                            place ->
                                Math.abs(place.y() - player.box().y()) <= player.box().height() / 2)
                        .mapToInt(Box::x))
            .toArray();
    if (places.length < 4) {
      return false;
    }
    int stride = places[1] - places[2];
    return stride >= Runs.LOOK
        && Math.abs(places[0] - places[1] - stride) * 10 <= stride
        && Math.abs(places[2] - places[3] - stride) * 10 <= stride;
  }
}
