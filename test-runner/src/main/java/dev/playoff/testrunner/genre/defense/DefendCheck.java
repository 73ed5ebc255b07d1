package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.scenario.Game;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Whether the player can build or fire. */
final class DefendCheck {
  private static final int MANY_SPOTS = 24;

  private DefendCheck() {}

  static Finding judge(Game game) {
    Siege best = Siege.best(game);
    Optional<Tactic.Proof> proof =
        Stream.concat(Stream.of(best), Siege.all(game).stream())
            .flatMap(siege -> siege.tactic().proof().stream())
            .findFirst();
    if (proof.isPresent()) {
      return Finding.pass("%s", proof.get().words())
          .before(proof.get().before(), "play", "Undefended")
          .after(proof.get().after(), "play", "Defending");
    }
    if (best.toll().isDeadly()) {
      return KillsCheck.shown(Finding.pass("Pointing and clicking strikes the enemies."), best);
    }
    List<BuildTrial> trials = Armoury.of(game).trials();
    return helpless(game, trials)
        .shows(trials.get(trials.size() - 1).end(), "play", "After trying to build");
  }

  private static Finding helpless(Game game, List<BuildTrial> trials) {
    Scouting twin = Scouting.of(game);
    List<Line> wares = Armoury.of(game).wares();
    DoubleSummaryStatistics money =
        twin.frames().stream()
            .flatMap(frame -> Counter.labelled(withoutWares(frame, wares), Words.COINS).stream())
            .flatMapToDouble(counter -> counter.value().stream())
            .summaryStatistics();
    OptionalDouble cheapest =
        wares.stream()
            .filter(line -> line.control() || line.says(Words.TOWER))
            .flatMapToDouble(line -> Panel.price(line).stream())
            .min();
    boolean paid = trials.stream().anyMatch(BuildTrial::paid);
    boolean shop = money.getCount() > 0 && cheapest.isPresent();
    if (shop && !paid && money.getMax() < cheapest.getAsDouble()) {
      return Finding.fail(
          "The money stays at %.0f or less, and the cheapest defence costs %.0f.",
          money.getMax(), cheapest.getAsDouble());
    }
    int spots = trials.stream().mapToInt(BuildTrial::spots).max().orElse(0);
    boolean plain =
        !twin.marchers().isEmpty()
            && trials.stream().noneMatch(BuildTrial::changed)
            && !twin.isBlurred();
    if (plain && shop && (paid || spots >= MANY_SPOTS)) {
      return paid
          ? Finding.fail("Building takes the money, but nothing appears.")
          : Finding.fail("There is money enough, but clicks on %d spots build nothing.", spots);
    }
    if (plain
        && !paid
        && game.helpSays(Words.FIRE)
        && money.getCount() == 0
        && Siege.best(game).toll().vanished().isEmpty()) {
      return Finding.fail("The screen says to fire, but no click or key fires anything.");
    }
    return Finding.blocked("The tester found no way to build or fire.");
  }

  /** A price may be written with the money's name. */
  private static Frame withoutWares(Frame frame, List<Line> wares) {
    List<Box> labels =
        wares.stream()
            .filter(line -> line.control() || line.says(Words.TOWER))
            .map(Line::box)
            .toList();
    return new Frame(
        frame.tick(),
        frame.marks().stream()
            .filter(
                mark ->
                    !mark.text().isEmpty()
                        && labels.stream().noneMatch(label -> label.holdsCentreOf(mark.box())))
            .toList(),
        0);
  }
}
