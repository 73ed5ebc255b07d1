package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.MouseTrial;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whether a game that has started goes on by itself. */
final class RunsCheck {
  /** A scene that stops sooner than this, without a word, has not come to any end. */
  private static final int SHORTEST_GAME = 3 * Ticks.SECOND;

  private static final Pattern LOOP_CODE = Pattern.compile("equestAnimationFrame|setInterval");

  private RunsCheck() {}

  static Finding judge(Game game) {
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
    Optional<String> unseen = StartCheck.unseen(idling.recording());
    if (unseen.isPresent()) {
      return StartCheck.outOfSight(unseen.get());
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
    return standstill(game, idling);
  }

  /** A scene that stands still may wait for the player, or be played in turns. */
  private static Finding standstill(Game game, Idling idling) {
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
