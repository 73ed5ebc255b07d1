package dev.playoff.testrunner.genre.defense;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Counter;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The undefended twin: the first wave is called, and then nothing is done.
 *
 * @param scenery the first frame of play
 * @param ready when the wave is called, after some time to build
 * @param call what brought the enemies on; nothing if they come by themselves
 * @param frames those of the play, up to any ending
 * @param harm the first sight of a lost life, or of the end
 */
record Scouting(
    Box area,
    Recording recording,
    Frame scenery,
    int ready,
    Action call,
    List<Frame> frames,
    List<Track> marchers,
    Optional<Moment> harm) {
  private static final int PREPARATION = 4 * Ticks.SECOND;
  private static final int ANSWER = 7 * Ticks.SECOND;
  private static final int LONGEST_LULL = 40 * Ticks.SECOND;
  private static final int SHORTEST_WATCH = 25 * Ticks.SECOND;
  private static final int LONGEST_WATCH = 70 * Ticks.SECOND;

  static Scouting of(Game game) {
    return game.once(Scouting.class, () -> play(game));
  }

  private static Scouting play(Game game) {
    Idling idling = Idling.of(game);
    Frame screen = Streams.findLast(game.opening().stream()).orElse(idling.first().frame());
    List<Action> calls =
        Stream.of(
                Panel.calls(screen),
                List.of(
                    Action.NONE,
                    idling.way().after(game.way()),
                    Action.press(Key.SPACE),
                    Action.press(Key.ENTER)),
                Panel.guesses(screen))
            .flatMap(List::stream)
            .distinct()
            .toList();
    for (Action call : calls) {
      Scouting scouting = after(game, call, ANSWER);
      if (!scouting.marchers.isEmpty()) {
        return scouting;
      }
    }
    return after(game, calls.get(0), LONGEST_LULL);
  }

  private static Scouting after(Game game, Action call, int patience) {
    Box area = game.area();
    Ending ending = game.ending();
    int began = game.way().ticks();
    int ready = began + PREPARATION;
    Play play = game.runs().enter(game.way()).runTo(ready).perform(call);
    Frame scenery = play.recording().at(began + Runs.LOOK);
    Field field = new Field(area, scenery, mark -> true);
    Optional<Frame> harm = Optional.empty();
    int limit = ready + patience;
    while (play.tick() < limit && !play.broken()) {
      Frame frame = play.run(Ticks.SECOND).frame();
      List<Track> marchers = field.follow(play).marchers();
      boolean over = ending.in(frame).isPresent();
      if (harm.isEmpty() && (over || lives(frame) < lives(scenery))) {
        harm = Optional.of(frame);
      }
      if (over) {
        break;
      }
      if (!marchers.isEmpty()) {
        limit =
            Math.max(ready, marchers.get(0).first().tick())
                + (harm.isPresent() ? SHORTEST_WATCH : LONGEST_WATCH);
      }
    }
    Recording run = play.recording();
    return new Scouting(
        area,
        run,
        scenery,
        ready,
        call,
        ending.before(run.framesFrom(scenery.tick())),
        field.marchers(),
        harm.map(frame -> run.moment(frame.tick())));
  }

  /** Not a number where the screen shows none. */
  static double lives(Frame frame) {
    return Counter.lives(frame).orElse(Double.NaN);
  }

  /** Whether only pixels could be read, so that much may have been missed. */
  boolean isBlurred() {
    return scenery.marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.BLOB);
  }

  /** The last tick of play. */
  int end() {
    return Streams.findLast(frames.stream()).orElse(scenery).tick();
  }

  /** Recognises the enemies that were seen here, through a flash or a wobble. */
  Predicate<Mark> enemies() {
    Set<Mark.Look> looks = new HashSet<>();
    List<Mark> bodies =
        marchers.stream()
            .flatMap(track -> track.sightings().stream().skip(1))
            .map(sighting -> sighting.thing().body())
            .filter(body -> looks.add(body.look()))
            .limit(60)
            .toList();
    Set<Mark> typical = marchers.stream().map(Track::body).collect(Collectors.toSet());
    return mark ->
        Stream.concat(typical.stream(), bodies.stream()).anyMatch(body -> isAlike(mark, body));
  }

  private static boolean isAlike(Mark mark, Mark body) {
    double size = (double) mark.box().longSide() / body.box().longSide();
    return mark.kind() == body.kind()
        && size > 0.7
        && size < 1.4
        && (mark.shape() == body.shape()
            || (mark.colour() == body.colour() && mark.kind() != Mark.Kind.IMAGE));
  }
}
