package dev.playoff.testrunner.discovery;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.twins.Twins;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the short runs that discovery compares, each only once. */
public final class Runs {
  /** The ticks from one look to the next. */
  public static final int LOOK = 12;

  /** How long a game is watched after a way in. */
  public static final int WATCH = 240;

  /** How long it is watched to see whether it keeps running. */
  public static final int LONG_WATCH = 2 * WATCH;

  private final Stage stage;
  private final Device device;
  private final Map<Action, Recording> played = new HashMap<>();
  private final Map<WayIn, Recording> idle = new HashMap<>();
  private @Nullable Play latest;

  public Runs(Stage stage, Device device) {
    this.stage = stage;
    this.device = device;
  }

  public Device device() {
    return device;
  }

  /** The way in and then nothing, for at least this many ticks. */
  public Recording idle(WayIn way, int ticks) {
    Recording known = idle.get(way);
    int end = way.ticks() + ticks;
    if (known != null && (known.end() >= end || known.breakdown().isPresent())) {
      return known;
    }
    Play play =
        latest != null && latest.recording() == known && stage.isShowing(latest)
            ? latest
            : enter(way).lookEvery(LOOK);
    latest = play.runTo(end);
    idle.put(way, play.recording());
    return play.recording();
  }

  public Recording idle(WayIn way) {
    return idle(way, WATCH);
  }

  /** The frames of the idle run since the way in. */
  public List<Frame> watch(WayIn way, int ticks) {
    return idle(way, ticks).frames(way.ticks(), way.ticks() + ticks);
  }

  /** A fresh page on which the way in has been taken, and looked at. */
  public Play enter(WayIn way) {
    return stage.play(device, 1).lookEvery(LOOK).perform(way.action());
  }

  /** What ends the game that a way in starts. */
  public Ending ending(WayIn way) {
    return Ending.after(watch(way, WATCH));
  }

  boolean endsBy(WayIn way, int tick) {
    return ending(way).first(watch(way, tick - way.ticks())).isPresent();
  }

  /** The idle run, and one that does something at a tick. They are compared until either ends. */
  public Twins twins(WayIn way, int tick, Action probe) {
    int end = tick + probe.ticks();
    Recording base = idle(way, Math.max(WATCH, end - way.ticks()));
    Action script = way.action().with(Action.waiting(tick)).then(probe);
    Recording active = played.get(script);
    if (active == null) {
      active =
          stage
              .play(device, 1)
              .perform(way.action())
              .runTo(tick - 1)
              .lookEvery(LOOK)
              .runTo(tick)
              .perform(probe)
              .recording();
      played.put(script, active);
    }
    Ending ending = ending(way);
    int last =
        Stream.of(base, active)
            .flatMap(run -> ending.first(run.frames(tick, end)).stream())
            .mapToInt(over -> over.tick() - 1)
            .min()
            .orElse(end);
    return new Twins(base, active, tick, last);
  }
}
