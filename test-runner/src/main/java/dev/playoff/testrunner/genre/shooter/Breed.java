package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Flyers that look the same. What some of them do tells what all of them are. */
final class Breed {
  private static final double SIZE_SLACK = 1.3;

  private final Mark sample;
  private final boolean knownLoot;
  private final List<Flyer> members = new ArrayList<>();
  private boolean loot;
  private boolean mortal;
  private boolean scenery;
  private boolean fired;

  /**
   * @param knownLoot whether an earlier flight has shown them to be loot
   */
  Breed(Mark sample, boolean knownLoot) {
    this.sample = sample;
    this.knownLoot = knownLoot;
  }

  /** Drawn the same way or in the same colour, at about the same size. */
  static boolean alike(Mark one, Mark other) {
    return sameSize(one, other)
        && (one.shape() == other.shape()
            || (one.kind() != Mark.Kind.IMAGE && one.colour() == other.colour()));
  }

  /** The shape may differ, as that of a spinning coin does. */
  static boolean sameKind(Mark one, Mark other) {
    return alike(one, other) && one.colour() == other.colour();
  }

  private static boolean sameSize(Mark one, Mark other) {
    int size = one.box().longSide();
    int otherSize = other.box().longSide();
    return one.kind() == other.kind()
        && Math.max(size, otherSize) <= Math.min(size, otherSize) * SIZE_SLACK + 1;
  }

  Mark sample() {
    return sample;
  }

  List<Flyer> members() {
    return Collections.unmodifiableList(members);
  }

  void add(Flyer flyer) {
    members.add(flyer);
    review();
  }

  /** Weighs its members' stories again. */
  void review() {
    long dropped = count(Flyer::wasDropped);
    long struck = count(flyer -> flyer.wasKilled() || flyer.stoppedShots() > 0);
    // Not every kill is seen, so a good part will do.
    boolean mostly =
        dropped * 5 >= members.size() * 2L
            && dropped > count(flyer -> flyer.origin() == Flyer.Origin.TOP);
    // Coins that spring out of the screen come back in from the top, as enemies do.
    loot =
        knownLoot
            || mostly
            || (dropped >= 3 && dropped * 5 >= members.size() && struck * 3 < dropped);
    mortal = struck > 0 && struck * 2 >= count(flyer -> flyer.shotsMet() > 0);
    fired =
        !mortal
            && count(Flyer::wasFired) >= Math.max(3, members.size() / 2)
            && count(flyer -> flyer.origin() == Flyer.Origin.BACKDROP) == 0;
    scenery =
        !mortal
            && (count(flyer -> flyer.origin() == Flyer.Origin.BACKDROP) > 0
                || count(Flyer::passedThrough) >= 3);
  }

  /** Whether they are left by beaten enemies. */
  boolean isLoot() {
    return loot;
  }

  /** Whether shots stop at them, or kill them. */
  boolean isMortal() {
    return mortal;
  }

  /** Whether they were all about from the start, or have often passed through the ship. */
  boolean isScenery() {
    return scenery;
  }

  /** Whether most vanish by themselves, as sparks and smoke do. */
  boolean isFleeting() {
    // Coins are lost from sight too, when a magnet snatches them, but only after a long fall.
    return count(flyer -> flyer.fate() == Flyer.Fate.LOST) * 2 > members.size()
        && count(flyer -> flyer.track().ticks() >= 48 || flyer.track().descent() > 200) * 8
            < members.size();
  }

  long count(Predicate<Flyer> test) {
    return members.stream().filter(test).count();
  }

  /** Whether enemies send them down. */
  boolean isFired() {
    return fired;
  }
}
