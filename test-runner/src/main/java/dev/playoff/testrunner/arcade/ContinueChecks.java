package dev.playoff.testrunner.arcade;

import com.google.common.collect.Streams;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Climb;
import dev.playoff.testrunner.scenario.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whether a credit resumes the game: the same game, at a fair price, with a fair chance. */
final class ContinueChecks {
  /** Nobody reacts to a new field sooner than this. */
  private static final int AT_ONCE = 6 * Runs.LOOK;

  private ContinueChecks() {}

  static Finding resumes(Game game) {
    Laps laps = Laps.of(game);
    Stop stop = laps.stop();
    if (laps.first().resumption().isEmpty()) {
      return Finding.hiddenBy(Arcade.COUNTDOWN);
    }
    Resumption resumption = laps.first().resumption().get();
    Finding finding =
        switch (resumption.outcome()) {
          case RESUMED -> keeps(game, stop, resumption);
          case FROZEN -> Finding.fail("The continue screen goes, but the game stands still.");
          case REFUSED, LEFT -> Finding.fail("With a credit, no input resumes the game.");
        };
    return pictured(finding, stop, resumption);
  }

  private static Finding keeps(Game game, Stop stop, Resumption resumption) {
    Keepsakes keepsakes = Keepsakes.of(game);
    Optional<String> lost = keepsakes.lost(stop, resumption);
    String words = resumption.input().words();
    if (lost.isPresent()) {
      return Finding.fail("When you %s, play goes on, but %s.", words, lost.get());
    }
    if (resumption.life().isEmpty()) {
      return Finding.hiddenBy(Arcade.CONTINUE_SAFE);
    }
    List<Frame> since = resumption.after().recording().framesFrom(resumption.life().get(0).tick());
    int lived = keepsakes.screens().life(since).size();
    if (lived == since.size()) {
      return Finding.blocked("The scene moves again, but the player was not seen to be in it.")
          .worked(1, 3);
    }
    if (keepsakes.screens().isTitle(since.get(lived))) {
      return Finding.fail("Play goes on, but then the title comes in the midst of it.");
    }
    double score = keepsakes.scoreAfter(stop.life());
    if (keepsakes.scores(resumption.life()).isEmpty()
        || score <= keepsakes.scores(game.opening()).stream().findFirst().orElse(0.0)) {
      return Finding.blocked("Play resumes, but there was no score that could have been lost.")
          .worked(1, 3);
    }
    boolean later =
        keepsakes.stage().filter(stage -> stop.life().stream().anyMatch(stage::isUpIn)).isPresent();
    if (!later && Climb.of(game).filter(climb -> climb.earned().isEmpty()).isPresent()) {
      return Finding.blocked("Play resumes with the score, but only the first stage was reached.")
          .worked(2, 3);
    }
    Finding finding =
        Finding.pass(
            "When you %s, play goes on with the score%s.",
            words, later ? " and the stage" : "; the screen shows no later stage to keep");
    Streams.findLast(keepsakes.stages(stop.life()).stream())
        .ifPresent(stage -> finding.measured("stage", stage));
    return finding.measured("score", score);
  }

  static Finding spends(Game game) {
    Laps laps = Laps.of(game);
    if (!laps.first().resumed()) {
      return unreached(laps);
    }
    Optional<Resumption> unpaid = laps.first().unpaid();
    Optional<Wallet.Charge> wrong =
        laps.charges().stream().filter(charge -> charge.had() - charge.left() != 1).findFirst();
    Optional<Resumption> free =
        unpaid
            .filter(Resumption::resumed)
            .or(() -> wrong.filter(charge -> charge.had() <= 0).map(Wallet.Charge::resumption))
            .or(() -> UnpaidTaps.of(game).continued());
    if (free.isPresent()) {
      return pictured(
          Finding.fail("With no credit, play goes on when you %s.", free.get().input().words()),
          free.get());
    }
    if (wrong.isPresent()) {
      Wallet.Charge charge = wrong.get();
      return pictured(
          Finding.fail(
              "A continue takes %d credits: there were %d, and %d are left.",
              charge.had() - charge.left(), charge.had(), charge.left()),
          charge.resumption());
    }
    Finding finding;
    if (laps.charges().isEmpty()) {
      finding =
          Till.of(game).pictured()
              ? Finding.blocked("The credits are not shown as a number.")
              : Finding.hiddenBy(Arcade.CREDITS_SHOWN);
    } else if (unpaid.isEmpty()) {
      finding =
          Finding.blocked("A continue costs one credit, but none was tried with no credit left.")
              .worked(1, 2);
    } else if (UnpaidTaps.of(game).cutShort()) {
      finding =
          Finding.blocked(
                  "A continue costs one credit, but the game did not end on a phone, so no tap was tried without one.")
              .worked(2, 3);
    } else {
      finding = Finding.pass("A continue costs one credit, and is refused with none.");
    }
    return pictured(finding, laps.stop(), laps.resumptions().get(0));
  }

  static Finding safe(Game game) {
    Laps laps = Laps.of(game);
    return laps.first().resumed() ? safe(laps.resumptions()) : unreached(laps);
  }

  /** A death may take a second to play out, so a later one counts if it follows every continue. */
  static Finding safe(List<Resumption> resumptions) {
    List<Resumption> fatal =
        resumptions.stream()
            .filter(one -> one.fatal() && one.lived() < ContinueTrial.WATCH)
            .toList();
    Optional<Resumption> worst =
        fatal.stream()
            .min(Comparator.comparingInt(Resumption::lived))
            .filter(one -> one.lived() <= AT_ONCE || fatal.size() == resumptions.size());
    if (worst.isPresent()) {
      int lived = worst.get().lived();
      return pictured(
          Finding.fail(
              "The game is over again %s after a continue.",
              lived == 0 ? "right" : Ticks.inWords(lived)),
          worst.get());
    }
    return Finding.pass("The player outlives the first moments of a continue, with no input.")
        .measured("continues", resumptions.size())
        .shows(resumptions.get(0).after(), "play", "After the continue");
  }

  private static Finding unreached(Laps laps) {
    return Finding.hiddenBy(laps.stop().isContinueScreen() ? Arcade.CONTINUE : Arcade.COUNTDOWN);
  }

  private static Finding pictured(Finding finding, Stop stop, Resumption resumption) {
    return pictured(finding, stop.screen(), resumption);
  }

  private static Finding pictured(Finding finding, Resumption resumption) {
    return pictured(finding, resumption.before(), resumption);
  }

  private static Finding pictured(Finding finding, Moment before, Resumption resumption) {
    return finding
        .before(before, "continue", "The continue screen")
        .after(
            resumption.after(),
            resumption.resumed() && !resumption.fatal() ? "play" : "continue",
            "You " + resumption.input().words());
  }
}
