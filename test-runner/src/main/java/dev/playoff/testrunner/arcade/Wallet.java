package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The credits that a visitor has: as last read, or else as they should be. */
final class Wallet {
  /** What a continue cost. */
  record Charge(int had, int left, Resumption resumption) {}

  private final Till till;
  private final List<Charge> charges = new ArrayList<>();
  private final List<Figure> plausible = new ArrayList<>();
  private Optional<Figure> atStop = Optional.empty();
  private Optional<Resumption> unbilled = Optional.empty();
  private int credits;

  Wallet(Till till, int credits) {
    this.till = till;
    this.credits = credits;
  }

  int credits() {
    return credits;
  }

  List<Charge> charges() {
    return List.copyOf(charges);
  }

  /** The counter of the continue screen, once it is known. */
  Optional<Figure> atStop() {
    return atStop;
  }

  void inserted() {
    credits += till.worth().orElse(1);
  }

  void started() {
    credits--;
  }

  /** Its cost shows on whichever screen next has a counter. */
  void continued(Resumption resumption) {
    unbilled = Optional.of(resumption);
    credits--;
  }

  void readTitle(List<Frame> frames) {
    read(till.onTitle(), frames);
  }

  void readPlay(List<Frame> frames) {
    read(till.inPlay(), frames);
  }

  /** A price is called a credit too, so a label counts once it has shown two different balances. */
  void readStop(List<Frame> frames) {
    List<Figure> right =
        Stream.concat(till.onTitle().stream(), Till.labelled(frames).stream())
            .filter(counter -> counter.lastIn(frames).equals(Optional.of(credits)))
            .map(counter -> new Figure(counter.word(), counter.order(), credits, counter.box()))
            .toList();
    atStop =
        atStop
            .or(() -> till.inPlay().filter(counter -> counter.lastIn(frames).isPresent()))
            .or(() -> right.stream().filter(this::hasShownAnother).findFirst());
    plausible.addAll(right);
    read(atStop, frames);
  }

  private boolean hasShownAnother(Figure counter) {
    return plausible.stream()
        .anyMatch(was -> was.isSame(counter) && was.value() != counter.value());
  }

  /** The counter is whatever a coin has raised, other than the countdown. */
  void learnStop(Stop stop, List<Frame> before, List<Frame> after) {
    atStop =
        Figure.all(after).stream()
            .filter(
                figure -> stop.countdown().filter(clock -> clock.figure().isSame(figure)).isEmpty())
            .filter(figure -> figure.lastIn(after).orElse(0) > figure.lastIn(before).orElse(0))
            .filter(
                figure ->
                    figure.isLabelled(after, Words.CREDITS)
                        || (figure.lastIn(before).isPresent()
                            && figure.lastIn(after).equals(Optional.of(credits))))
            .min(Comparator.comparing(figure -> figure.lastIn(before).isEmpty()));
    read(atStop, after);
  }

  private void read(Optional<Figure> counter, List<Frame> frames) {
    counter
        .flatMap(figure -> figure.lastIn(frames))
        .ifPresent(
            shown -> {
              unbilled.ifPresent(last -> charges.add(new Charge(credits + 1, shown, last)));
              unbilled = Optional.empty();
              credits = shown;
            });
  }
}
