package dev.playoff.testrunner.desktop;

import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.perception.Change;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Scenery;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.KeyTrial;
import dev.playoff.testrunner.scenario.PauseTrial;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Whether a pause freezes play, and resumes the same game. */
final class PauseCheck {
  private static final Pattern PAUSE_CODE =
      Pattern.compile("(?i)(?<![.\\w])paus|[a-z.]Paused?\\b(?!\\()|togglePause|일시 ?정지|暂停|ポーズ|一時停止");
  private static final int FARTHEST_STEP = 45;

  private PauseCheck() {}

  static Finding judge(Game game) {
    Idling idling = Idling.of(game);
    boolean offered =
        !Offers.named(game.help(), Words.PAUSE).isEmpty() || !PauseTrial.inReadme(game).isEmpty();
    Optional<PauseTrial> found =
        offered || game.codeMentions(PAUSE_CODE) ? PauseTrial.play(game) : Optional.empty();
    if (found.isEmpty()) {
      if (!offered) {
        return Finding.notOffered("The game offers no pause.");
      }
      Finding finding =
          idling.advances()
              ? Finding.fail("The game names a way to pause, but play goes on.")
              : Finding.blocked(
                  "The game names a way to pause, but stands too still to show its effect.");
      return finding.shows(idling.later(), "play", "In play");
    }
    PauseTrial trial = found.get();
    Recording run = trial.recording();
    if (trial.paused().isEmpty()) {
      return Finding.blocked("The game broke down before it could be paused.");
    }
    Finding finding = outcome(game, trial);
    Moment paused = run.moment(trial.paused().get(trial.paused().size() - 1).tick());
    String caption = "You " + trial.input().words();
    return finding.verdict() == Verdict.PASS
        ? finding
            .before(idling.later(), "play", "In play")
            .after(paused, "pause", caption)
            .seenAt(run.moment(run.end()))
        : finding
            .before(paused, "pause", caption)
            .after(run.moment(run.end()), "play", "After trying to resume");
  }

  private static Finding outcome(Game game, PauseTrial trial) {
    if (!trial.frozen()) {
      return Finding.fail("The screen says that the game is paused, but play goes on.");
    }
    if (Score.find(game.opening()).filter(score -> score.runsOn(trial.paused())).isPresent()) {
      return Finding.fail("The picture pauses, but the score goes on rising.");
    }
    if (trial.steered()) {
      return Finding.fail("The game says that it is paused, but the keys still move the player.");
    }
    if (trial.resumed().isEmpty()) {
      return Motion.in(trial.before()) == Motion.CLEAR
          ? Finding.fail("The game pauses, but nothing resumes it.")
          : Finding.blocked("The game was standing still before the pause, too.");
    }
    Frame frozen = trial.before().get(trial.before().size() - 1);
    if (isAnotherGame(game, frozen, trial.resumed())) {
      return Finding.fail("Resuming does not go on where the game was paused.");
    }
    Scenery before = new Scenery(trial.before());
    Scenery title = game.scenery();
    if (Motion.movers(trial.paused()).anyMatch(mark -> before.has(mark) && !title.has(mark))) {
      return Finding.blocked("Some things stop in the pause, and others move on.").worked(1, 2);
    }
    return Finding.pass(
        "Play freezes when you %s, and resumes where it was.", trial.input().words());
  }

  private static boolean isAnotherGame(Game game, Frame frozen, List<Frame> resumed) {
    Frame next = resumed.get(Math.min(3, resumed.size() - 1));
    if (Score.find(game.opening())
        .filter(score -> score.value(next).orElse(Double.MAX_VALUE) < score.value(frozen).orElse(0))
        .isPresent()) {
      return true;
    }
    Set<Mark.Look> player =
        KeyTrial.of(game)
            .main()
            .player()
            .map(found -> Set.of(found.body().look()))
            .orElse(Set.of());
    List<Mark> changed =
        Change.between(game.opening().get(0), frozen).come().stream()
            .filter(mark -> mark.graphic() && !mark.speck())
            .toList();
    List<Mark> steered = changed.stream().filter(mark -> player.contains(mark.look())).toList();
    List<Mark> witnesses = steered.isEmpty() ? changed : steered;
    return !witnesses.isEmpty()
        && resumed.stream()
            .limit(game.genre() == Genre.BLOCKS ? 4 : 8)
            .allMatch(
                frame ->
                    witnesses.stream().filter(mark -> isNear(game, mark, frame)).count() * 3
                        < witnesses.size());
  }

  private static boolean isNear(Game game, Mark mark, Frame frame) {
    return frame.marks().stream()
        .anyMatch(
            other ->
                other.look().equals(mark.look())
                    && other.box().distance(mark.box()) <= FARTHEST_STEP
                    // A piece only falls, and a new one comes down in the middle.
                    && (game.genre() != Genre.BLOCKS
                        || (other.box().x() == mark.box().x()
                            && other.box().y() >= mark.box().y())));
  }
}
