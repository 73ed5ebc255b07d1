package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;

/** Whether the wave or stage number advances. */
final class WavesCheck {
  private WavesCheck() {}

  static Finding judge(Game game) {
    Siege siege =
        Siege.all(game).stream()
            .filter(one -> one.waves().rise().isPresent())
            .findFirst()
            .orElse(Siege.best(game));
    Waves waves = siege.waves();
    Recording run = siege.recording();
    if (waves.rise().isPresent()) {
      int first = waves.first().orElseThrow();
      int rise = waves.rise().orElseThrow();
      return (waves.races()
              ? Finding.fail(
                  "The wave number races from %d to %d.", waves.numberAt(first), waves.latest())
              : Finding.pass(
                  "The wave number goes from %d to %d.",
                  waves.numberAt(first), waves.numberAt(rise)))
          .before(run.moment(first), "play", "The first wave")
          .after(run.moment(rise), "play", "A later wave");
    }
    String played = Ticks.inWords(siege.last().tick() - game.way().ticks());
    Finding finding;
    if (!waves.areNumbered()) {
      finding = Finding.blocked("No wave or stage number could be read.");
    } else if (siege.over() || !siege.toll().isDeadly() || run.breakdown().isPresent()) {
      finding =
          Finding.blocked("The tester's game ended after %s, still in the first wave.", played);
    } else if (siege.quiet() < Siege.LONGEST_QUIET) {
      finding =
          Finding.fail(
              "Enemies come and are beaten for %s, and the number stays at %d.",
              played, waves.latest());
    } else if (Line.in(siege.last().frame()).stream()
        .anyMatch(
            line -> line.hasLetters() && !game.ending().furniture().contains(line.wording()))) {
      finding =
          Finding.blocked(
              "After the first wave comes a screen that the tester could not get past.");
    } else {
      finding =
          Finding.fail(
              "The first wave is beaten, and no other comes in %s.", Ticks.inWords(siege.quiet()));
    }
    return finding.shows(siege.last(), "play", "After " + played);
  }
}
