package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One thing, followed from frame to frame. */
public final class Track {
  /** Where it was at a tick. */
  public record Sighting(int tick, Thing thing) {
    public Box box() {
      return thing.body().box();
    }
  }

  private final List<Sighting> sightings = new ArrayList<>();
  private boolean moved;

  Track(Sighting first) {
    sightings.add(first);
  }

  void add(Sighting next) {
    moved |= next.box().distance(first().box()) >= 6;
    sightings.add(next);
  }

  public List<Sighting> sightings() {
    return Collections.unmodifiableList(sightings);
  }

  public Sighting first() {
    return sightings.get(0);
  }

  public Sighting last() {
    return sightings.get(sightings.size() - 1);
  }

  /** Its body in the middle of its life, when it is neither entering nor exploding. */
  public Mark body() {
    return sightings.get(sightings.size() / 2).thing().body();
  }

  public int ticks() {
    return last().tick() - first().tick();
  }

  /** How far down it has come in all. */
  public double descent() {
    return last().box().centreY() - first().box().centreY();
  }

  public boolean hasMoved() {
    return moved;
  }

  /** Its latest speed to the right, in pixels a tick. */
  public double speedAcross() {
    return latestSpeed(Box::centreX);
  }

  /** Its latest speed downwards, in pixels a tick. */
  public double speedDown() {
    return latestSpeed(Box::centreY);
  }

  private double latestSpeed(ToDoubleFunction<Box> place) {
    Sighting earlier = sightings.get(Math.max(0, sightings.size() - 3));
    int ticks = Math.max(1, last().tick() - earlier.tick());
    return (place.applyAsDouble(last().box()) - place.applyAsDouble(earlier.box())) / ticks;
  }

  /** Where it will be if it goes on as it does. */
  public Box expectedAt(int tick) {
    int ticks = tick - last().tick();
    return last().box().moved(speedAcross() * ticks, speedDown() * ticks);
  }
}
