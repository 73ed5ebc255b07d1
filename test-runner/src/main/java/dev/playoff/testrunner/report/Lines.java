package dev.playoff.testrunner.report;

import dev.playoff.core.document.Json;
import dev.playoff.core.table.TextTable;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Outcomes as standard output gets them. */
public final class Lines {
  private Lines() {}

  /** One line of JSON. Our own error has no {@code playable} and no checks. */
  public static String json(Outcome outcome) {
    Map<String, Object> line = new LinkedHashMap<>();
    line.put("entry", outcome.game().name());
    if (outcome instanceof Outcome.Played played) {
      line.put("genre", played.result().genre());
      line.put("playable", played.playable());
      line.put("dead", played.verdicts().dead());
      line.put("seconds", Math.round(played.result().seconds() * 100) / 100.0);
      line.put("checks", played.result().checks());
      line.put("untested", played.untested());
      line.put("folder", played.folder().toString());
    } else if (outcome instanceof Outcome.Unplayed unplayed) {
      line.put("error", unplayed.error());
    }
    return Json.write(line);
  }

  /** A line for the game, and under it one for each check that failed or was blocked. */
  public static String text(Outcome outcome) {
    if (outcome instanceof Outcome.Played played) {
      Stream<String> checks =
          Stream.of(Verdict.FAIL, Verdict.BLOCKED)
              .flatMap(verdict -> played.checks(verdict).stream())
              .map(check -> "    " + text(check));
      return Stream.concat(Stream.of(headline(played)), checks).collect(Collectors.joining("\n"));
    }
    Outcome.Unplayed unplayed = (Outcome.Unplayed) outcome;
    return TextTable.harmless("our error     " + unplayed.game().name() + "  " + unplayed.error());
  }

  public static String text(Check check) {
    Check.Thrown thrown = check.exception();
    String place =
        thrown == null || thrown.file().isEmpty()
            ? ""
            : " (" + thrown.file() + (thrown.line() > 0 ? ":" + thrown.line() : "") + ")";
    return TextTable.harmless(
        String.format("%-8s %-21s %s%s", check.verdict(), check.id(), check.reason(), place));
  }

  /** The batch in one line, and in another what was asked for and not tested. */
  public static List<String> summary(Overview overview) {
    String counts =
        String.format(
            Locale.ROOT,
            "%d playable, %d not playable, %d undecided%s.",
            overview.playable(),
            overview.unplayable(),
            overview.undecided(),
            overview.errors().isEmpty()
                ? ""
                : ", " + overview.errors().size() + " without a verdict through our own error");
    List<String> untested = overview.untested();
    return untested.isEmpty()
        ? List.of(counts)
        : List.of(
            counts,
            "Not tested, because Playoff does not have these checks yet: "
                + String.join(", ", untested));
  }

  private static String headline(Outcome.Played played) {
    String playable =
        switch (played.playable()) {
          case YES -> "playable";
          case NO -> "not playable";
          case UNKNOWN -> "undecided";
        };
    return TextTable.harmless(
        String.format(
            Locale.ROOT,
            "%-13s %s  (%s%d of %d passed, %.1f s)",
            playable,
            played.game().name(),
            played.game().genre() == null && !played.game().suites().isEmpty()
                ? "played as " + played.result().genre().word() + ", "
                : "",
            played.checks(Verdict.PASS).size(),
            played.result().checks().size(),
            played.result().seconds()));
  }
}
