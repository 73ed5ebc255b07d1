package dev.playoff.testrunner.scripted;

import com.google.common.base.Ascii;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays scripted checks. It decides what they expect of texts, and photographs the rest. */
public final class Scripted {
  private static final int LONGEST_QUOTE = 300;

  /** The looks in half a second. */
  private static final int SETTLED = 3;

  private Scripted() {}

  public static List<Rule> rules(List<ScriptedCheck> checks) {
    return checks.stream()
        .map(
            check ->
                Rule.of(check.checkId(), game -> judge(game, check))
                    .needing(
                        Stream.concat(
                                Stream.of(Desktop.LOADS),
                                check.needs().stream().map(id -> ScriptedCheck.PREFIX + id))
                            .toArray(String[]::new)))
        .toList();
  }

  private static Finding judge(Game game, ScriptedCheck check) {
    Performance played = new Performance(game.stage(), check);
    Moment last = played.moment(Integer.MAX_VALUE);
    Optional<Notice> breakdown = last.recording().breakdown();
    if (breakdown.isPresent()) {
      return Finding.fail("The page %s.", breakdown.get().text()).seenAt(last);
    }
    if (played.missing().isPresent()) {
      String text = played.missing().get();
      // With no photo: the judge would take it for the result of steps that were not taken.
      return played.page().isOpaque()
          ? Finding.blocked("“%s” was not found, but part of the page cannot be read.", text)
              .seenAt(last)
          : Finding.fail(
                  "“%s” does not appear within %s.", text, Ticks.inWords(Performance.PATIENCE))
              .measured("pageText", quote(played.page()))
              .shows(last, check.id(), "Where the steps ended");
    }
    List<Page> outcome = played.outcome();
    Finding finding =
        verdict(check, outcome, played.dialogs()).measured("expected", check.criterion());
    played.shots().forEach(shot -> finding.shows(shot.moment(), shot.scene(), shot.scene()));
    Moment result = played.moment(telling(check, outcome).frame().tick());
    Optional<Moment> before = played.beforeLastInput();
    if (before.isPresent()) {
      finding
          .before(before.get(), check.id() + "-before", "Before the last input")
          .after(result, check.id(), "After it");
    } else {
      finding.shows(result, check.id(), "After the steps");
    }
    if (check.photo() != null) {
      Moment later = played.moment(result.tick() + Ticks.SECOND);
      return before.isPresent()
          ? finding.after(later, check.id(), "A second later")
          : finding.shows(later, check.id(), "A second later");
    }
    return finding;
  }

  /**
   * The look to photograph: once the page has settled, unless its text was seen only at another.
   */
  private static Page telling(ScriptedCheck check, List<Page> outcome) {
    Page settled = outcome.get(SETTLED);
    return Stream.concat(Stream.of(settled), outcome.stream())
        .filter(page -> check.shows().stream().map(Phrase::new).allMatch(page::shows))
        .findFirst()
        .orElse(settled);
  }

  private static Finding verdict(ScriptedCheck check, List<Page> outcome, List<String> dialogs) {
    List<Page> settled = outcome.subList(SETTLED, outcome.size());
    Page page = outcome.get(outcome.size() - 1);
    Optional<String> unwanted =
        check.hides().stream().filter(text -> isOnAny(text, settled, dialogs)).findFirst();
    Optional<String> absent =
        check.shows().stream()
            .filter(text -> !isOnAny(text, outcome.subList(0, 2 * SETTLED), dialogs))
            .findFirst();
    if (unwanted.isPresent()) {
      return Finding.fail("The page shows “%s”.", unwanted.get());
    }
    if (page.isOpaque() && (absent.isPresent() || !check.hides().isEmpty())) {
      return Finding.blocked("Part of the page cannot be read, so this is for the photo judge.");
    }
    if (absent.isPresent()) {
      return Finding.fail("The page does not show “%s”.", absent.get())
          .measured("pageText", quote(page));
    }
    if (check.photo() != null) {
      return Finding.blocked("The steps were taken, and the photos are for the photo judge.");
    }
    // What shows nothing hides everything.
    return Signs.isBlank(page.frame()) && page.text().isEmpty()
        ? Finding.fail("The page is empty.")
        : Finding.pass("%s", check.criterion());
  }

  private static boolean isOnAny(String text, List<Page> pages, List<String> dialogs) {
    Phrase phrase = new Phrase(text);
    return pages.stream().anyMatch(page -> page.shows(phrase))
        || dialogs.stream().anyMatch(phrase::isIn);
  }

  private static String quote(Page page) {
    return Ascii.truncate(page.text(), LONGEST_QUOTE, "…");
  }
}
