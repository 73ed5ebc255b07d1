package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.NamedKeys;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.twins.Twins;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The coin slot of an arcade game. */
final class Credits {
  private Credits() {}

  /** The input that changes the text of a title that speaks of credits, and does no more. */
  static Optional<Action> coin(Runs runs, WayIn title, String readme) {
    List<Frame> screen = runs.watch(title, Runs.WATCH);
    List<Line> lines = Signs.linesIn(screen);
    if (lines.stream().noneMatch(line -> line.says(Words.CREDIT))) {
      return Optional.empty();
    }
    Stream<Action> keys =
        Stream.concat(
                NamedKeys.in(readme, Words.CREDIT).stream(),
                Stream.of(Key.of('C'), Key.of('5'), Key.of('1')))
            .map(Action::press);
    Stream<Action> buttons =
        lines.stream()
            .filter(line -> line.control() && line.text().matches("(?i).*(coin|코인|コイン|币).*"))
            .map(Offers::click);
    return Stream.of(Offers.named(lines, Words.CREDIT).stream(), keys, buttons)
        .flatMap(Function.identity())
        .distinct()
        .filter(runs.device()::allows)
        .toList()
        .stream()
        .filter(input -> addsCredit(runs, title, title.then(input)))
        .findFirst();
  }

  private static boolean addsCredit(Runs runs, WayIn title, WayIn paid) {
    Twins twins =
        new Twins(runs.idle(title), runs.idle(paid), paid.ticks(), title.ticks() + Runs.WATCH);
    return twins.at(twins.to()).come().stream().anyMatch(mark -> mark.text().matches(".*[1-9].*"))
        && Arrival.of(runs, title, paid) != Arrival.PLAY;
  }
}
