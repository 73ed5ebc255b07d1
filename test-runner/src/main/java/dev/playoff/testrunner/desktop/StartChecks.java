package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Whether a game starts, and whether it then runs. */
public final class StartChecks {
  /** A scene that stops sooner than this, without a word, has not come to any end. */
  private static final int SHORTEST_GAME = 3 * Ticks.SECOND;

  private static final Pattern LOOP_CODE = Pattern.compile("equestAnimationFrame|setInterval");

  private StartChecks() {}

  static Finding starts(Game game) {
    Entrance entrance = game.entrance();
    Recording idle = game.runs().idle(entrance.title());
    if (entrance.ways().isEmpty()) {
      WayIn tried =
          entrance.tried().stream()
              .max(Comparator.comparing(way -> !game.runs().idle(way).errors().isEmpty()))
              .orElse(entrance.title());
      return neverStarts(game, entrance, idle)
          .measured("tried", words(entrance.tried()))
          .before(idle.moment(entrance.title().ticks()), "title", "As it opens")
          .after(
              game.runs().idle(tried).moment(tried.ticks() + Ticks.SECOND),
              "title",
              "You " + tried.words());
    }
    Idling play = Idling.of(game);
    if (play.showsNothing()) {
      return unseen(play.recording())
          .map(StartChecks::outOfSight)
          .orElseGet(() -> Finding.fail("The screen goes empty when you %s.", play.way().words()))
          .before(play.recording().moment(entrance.title().ticks()), "title", "The title")
          .after(play.later(), "title", "You " + play.way().words());
    }
    if (!entrance.main().needsInput()) {
      return Finding.pass("The game starts by itself.")
          .shows(play.later(), "play", "With no input");
    }
    return Finding.pass("The game starts when you %s.", entrance.main().words())
        .measured("waysIn", words(entrance.ways()))
        .before(play.recording().moment(entrance.title().ticks()), "title", "The title")
        .after(play.later(), "play", "You " + play.way().words());
  }

  public static String words(List<WayIn> ways) {
    return ways.stream().map(WayIn::words).distinct().limit(12).collect(Collectors.joining("; "));
  }

  /** Why no way leads in, on the game's device. */
  public static Finding neverStarts(Game game, Entrance entrance, Recording idle) {
    List<Recording> runs =
        game.stage().recordings().stream().filter(run -> run.device() == idle.device()).toList();
    Optional<Notice> breakdown = runs.stream().flatMap(run -> run.breakdown().stream()).findFirst();
    if (breakdown.isPresent()) {
      return Finding.fail("The game %s before play begins.", breakdown.get().text());
    }
    Optional<String> unseen = unseen(idle);
    if (unseen.isPresent()) {
      return outOfSight(unseen.get());
    }
    List<Frame> title = idle.framesFrom(entrance.title().ticks());
    boolean broken = runs.stream().anyMatch(run -> !run.errors().isEmpty());
    boolean brokenByInput = idle.errors().isEmpty() && broken && Motion.in(title) != Motion.CLEAR;
    if (entrance.doubtful() && !brokenByInput) {
      return Finding.blocked(
          "The screen answers to input, but none of it could be recognised as play.");
    }
    if (title.stream().allMatch(Signs::isBlank)) {
      return Finding.fail("The screen stays empty, whatever the input.");
    }
    if (broken
        || !Signs.prompts(title).isEmpty()
        || Signs.linesIn(title).stream().anyMatch(Signs::invites)) {
      return Finding.fail("None of %d ways in leaves the first screen.", entrance.tried().size());
    }
    return Finding.blocked(
        "Nothing that was tried had an effect, and the screen does not say how to start.");
  }

  private static Finding outOfSight(String place) {
    return Finding.blocked("The game runs in %s, which the tester cannot follow.", place);
  }

  private static Optional<String> unseen(Recording run) {
    return run.notices(Notice.Kind.UNSEEN).stream()
        .map(Notice::text)
        .findFirst()
        .or(
            () ->
                run.at(run.end()).marks().stream()
                    .filter(
                        mark -> mark.kind() == Mark.Kind.FOREIGN && mark.box().shortSide() > 200)
                    .map(mark -> "a frame")
                    .findFirst());
  }

  static Finding runs(Game game) {
    Idling idling = Idling.of(game);
    return advances(game, idling)
        .before(idling.first(), "play", "In play")
        .after(idling.later(), "play", "A moment later, with no input");
  }

  private static Finding advances(Game game, Idling idling) {
    String when = Ticks.inWords(idling.movedFor());
    Optional<Notice> breakdown = idling.recording().breakdown();
    if (breakdown.isPresent() && breakdown.get().tick() < idling.way().ticks() + SHORTEST_GAME) {
      return Finding.fail("The game %s right after the start.", breakdown.get().text());
    }
    boolean onlyScenery =
        !Idling.mayWait(game)
            && idling.advances()
            && !idling.ended()
            && game.scenery().explains(idling.frames());
    String soon = idling.movedFor() == 0 ? "right" : when;
    if (idling.wasKilled()
        || (idling.threw()
            && !idling.ended()
            && (idling.lately() == Motion.FAINT || onlyScenery)
            && MouseTrial.anySteering(game).isEmpty())) {
      return Finding.fail("An exception stops the game %s after the start.", soon);
    }
    if (!idling.way().equals(game.way())) {
      return Finding.pass(
          "The game waits, and moves by itself once you %s.",
          idling.way().after(game.way()).words());
    }
    if (onlyScenery
        && !idling.unfolds()
        && KeyTrial.of(game).main().doesNothing()
        && MouseTrial.anySteering(game).isEmpty()) {
      return Finding.blocked("Only the title's scenery moves, and nothing can be steered.");
    }
    if (idling.advances() || idling.movedFor() >= SHORTEST_GAME) {
      return Finding.pass("The scene moves with no input.").measured("movedFor", when);
    }
    if (idling.ended()) {
      return idling.frames().size() * Runs.LOOK < Ticks.SECOND / 2
          ? Finding.fail("The game is over as soon as it has begun.")
          : Finding.pass("The game goes on by itself until it is over.");
    }
    Optional<String> unseen = unseen(idling.recording());
    if (unseen.isPresent()) {
      return outOfSight(unseen.get());
    }
    if (idling.lately() == Motion.FAINT && game.genre() == Genre.ANY && idling.unfolds()) {
      return Finding.pass("Things appear and a number counts on, with no input.");
    }
    if (idling.lately() == Motion.FAINT) {
      // The mouse moves a ship even where the world stands still.
      boolean steered =
          switch (game.genre()) {
            case BLOCKS -> false;
            case SHOOTER -> KeyTrial.of(game).main().works();
            case DEFENSE, ANY -> MouseTrial.anySteering(game).isPresent();
          };
      return steered
          ? Finding.pass("The background moves and the player can be steered.")
          : Finding.blocked(
              "Only specks or numbers change, which a background could do by itself.");
    }
    return standsStill(game, idling);
  }

  private static Finding standsStill(Game game, Idling idling) {
    boolean looping = idling.recording().at(idling.recording().end()).loops() > 0;
    boolean mayWait = Idling.mayWait(game);
    boolean answers = !idling.answers().isEmpty();
    if (looping && answers) {
      return Finding.blocked(
          "The game's loop runs and answers to input, but nothing moves by itself.");
    }
    if (looping
        && mayWait
        && idling.movedFor() == 0
        && idling.recording().errors().isEmpty()
        && !KeyTrial.hasArrowCode(game)) {
      return Finding.blocked(
          "The game's loop runs, but the tester did not find what it waits for.");
    }
    if (answers && mayWait && (idling.animates() || !game.codeMentions(LOOP_CODE))) {
      return Finding.pass("The game is played in turns, and answers each move.");
    }
    if (answers && game.genre() == Genre.ANY && idling.movedFor() == 0 && !idling.threw()) {
      return Finding.blocked(
          "The game answers each move and then stands still, as one that is played in turns does.");
    }
    return idling.movedFor() == 0
        ? Finding.fail("After the start nothing moves by itself.")
        : Finding.fail("The scene freezes %s after the start.", Ticks.inWords(idling.movedFor()));
  }
}
