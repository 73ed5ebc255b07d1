package dev.playoff.testrunner.mobile;

import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.desktop.NumbersCheck;
import dev.playoff.testrunner.desktop.RestartCheck;
import dev.playoff.testrunner.desktop.StartCheck;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scenario.Rematch;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Whether touch alone starts a game, scores in it, and starts the next. */
final class PlayChecks {
  private PlayChecks() {}

  static Finding starts(Game game) {
    Game phone = game.onPhone();
    Entrance entrance = phone.entrance();
    Inspection inspection = Inspection.of(phone);
    if (inspection.play().isEmpty()) {
      WayIn last = entrance.tried().stream().findFirst().orElse(entrance.title());
      Recording tried = phone.runs().idle(last, Runs.LOOK);
      return neverStarts(game)
          .measured("tried", Device.PHONE.reword(StartCheck.words(entrance.tried())))
          .before(inspection.title().moment(), Mobile.TITLE, "As it opens")
          .after(tried.moment(last.ticks() + Ticks.SECOND), Mobile.TITLE, "After a tap");
    }
    Screen play = inspection.play().get();
    if (entrance.main().needsInput()) {
      String words = Device.PHONE.reword(entrance.main().words());
      return Finding.pass("The game starts when you %s.", words)
          .before(inspection.title().moment(), Mobile.TITLE, "The title")
          .after(play.moment(), Mobile.PLAY, "You " + words);
    }
    return Finding.pass("The game starts by itself.")
        .shows(play.moment(), Mobile.PLAY, "With no input");
  }

  private static boolean needsInputOnDesktop(Game game) {
    return !game.entrance().ways().isEmpty() && game.way().needsInput();
  }

  private static Finding neverStarts(Game game) {
    Game phone = game.onPhone();
    Entrance entrance = phone.entrance();
    Finding finding = StartCheck.neverStarts(phone, entrance, phone.runs().idle(entrance.title()));
    // Where a key starts the game, a title that no tap changes need not say how to start.
    boolean stuck =
        finding.verdict() == Verdict.BLOCKED
            && needsInputOnDesktop(game)
            && (!entrance.doubtful()
                || entrance.tried().stream().allMatch(way -> stillWaits(game, way)));
    return stuck
        ? Finding.fail(
            "No tap leads into play, though you can %s on a desktop.", game.way().words())
        : finding;
  }

  /** Whether a way ends on a screen with the title's words or an invitation, which play has not. */
  private static boolean stillWaits(Game game, WayIn way) {
    Game phone = game.onPhone();
    Recording run = phone.runs().idle(way, Runs.LOOK);
    List<Frame> opening = game.opening();
    Set<String> inPlay = Signs.wordingsIn(opening.subList(opening.size() / 2, opening.size()));
    List<Line> title = Signs.all(phone.runs().watch(phone.entrance().title(), Runs.WATCH));
    return Signs.central(run.framesFrom(Math.max(way.ticks() + 1, run.end() - Ticks.SECOND)))
        .filter(line -> !line.control() && !inPlay.contains(line.wording()))
        .anyMatch(line -> Signs.invites(line) || title.contains(line));
  }

  /** For a check that found nothing wrong with the title, and needs to see play as well. */
  static Finding unreached(Game game) {
    return neverStarts(game).verdict() == Verdict.FAIL
        ? Finding.hiddenBy(Mobile.STARTS)
        : Finding.blocked("The tester could not get the game into play.");
  }

  static Finding numbers(Game game) {
    Game phone = game.onPhone();
    Match match = TouchPlay.careless(game);
    if (match.score().isEmpty() && LayoutChecks.losesHud(game)) {
      return Finding.hiddenBy(Mobile.FITS);
    }
    if (game.genre() == Genre.DEFENSE
        && match.score().filter(Score::named).isEmpty()
        && !game.helpSays(Words.SCORE)) {
      return Finding.notOffered("The game keeps no score.");
    }
    if (Hud.losesScore(game)) {
      return Finding.fail("The score that shows on a desktop is not on the phone's screen.")
          .shows(Inspection.of(phone).play().orElseThrow().moment(), Mobile.PLAY, "In play");
    }
    Finding finding = judge(phone, match);
    return finding.verdict() == Verdict.BLOCKED && match.score().isPresent()
        ? TouchPlay.skilled(game).map(better -> judge(phone, better)).orElse(finding)
        : finding;
  }

  private static Finding judge(Game phone, Match match) {
    return NumbersCheck.judge(phone, match, score -> Optional.empty()).withScenes(Mobile.PHONE);
  }

  static Finding restart(Game game) {
    Match careless = TouchPlay.careless(game);
    Match match =
        careless.rematch().isPresent() ? careless : TouchPlay.skilled(game).orElse(careless);
    Optional<Rematch> attempt = match.rematch();
    if (attempt.isEmpty()) {
      return Finding.blocked("The tester did not reach the end of a game.");
    }
    Rematch rematch = attempt.get();
    List<Action> inputs = rematch.inputs();
    Finding finding;
    if (!rematch.frames().isEmpty()) {
      String how = inputs.isEmpty() ? "wait" : inputs.get(inputs.size() - 1).words();
      finding =
          RestartCheck.flaw(game.onPhone(), match, rematch)
              .orElseGet(
                  () -> Finding.pass("A new game starts when you %s.", Device.PHONE.reword(how)));
    } else if (rematch.relapsed()) {
      finding = Finding.fail("After a restart the game is over again at once.");
    } else {
      finding = Finding.fail("None of %d taps starts a new game.", inputs.size());
    }
    return finding
        .before(rematch.endScreen(), Mobile.END, "The end")
        .after(
            rematch.outcome(),
            rematch.frames().isEmpty() ? Mobile.END : Mobile.PLAY,
            "After restarting");
  }
}
