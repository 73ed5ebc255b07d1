package dev.playoff.scoreboard.board;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Playable;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.core.verdict.Verdicts;
import dev.playoff.scoreboard.standings.Standing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How an entry's checks came out, in few bytes.
 *
 * @param ids of its checks, with spaces between; entries that had the same checks share the text
 * @param letters the first letter of each check's verdict, in the same order
 * @param failures the reason for each failed check
 * @param causes the fewest failures that make it unplayable
 * @param clip a moving picture, and {@code still} one that stands still, as {@link #folder} and
 *     file
 */
public record Played(
    Playable playable,
    Playable byTouch,
    Playable fullFlow,
    boolean noFiles,
    String ids,
    String letters,
    Map<String, String> failures,
    List<String> causes,
    List<String> regressions,
    @Nullable String clip,
    @Nullable String still) {
  private static final Map<Character, Verdict> BY_LETTER =
      Maps.uniqueIndex(List.of(Verdict.values()), verdict -> verdict.name().charAt(0));

  public Played {
    ids = ids.intern();
  }

  static Played of(Standing entry, Genre genre) {
    List<Check> checks = entry.rulings().checks();
    Map<String, String> failures = new LinkedHashMap<>();
    checks.stream()
        .filter(check -> check.verdict() == Verdict.FAIL)
        .forEach(check -> failures.put(check.id(), check.reason()));
    Stored<PlaytestResult> playtest = entry.results().playtest();
    String still =
        playtest == null
            ? null
            : playtest.result().scenes().stream()
                .min(Comparator.comparing(photo -> !photo.scene().equals("play")))
                .map(photo -> folder(playtest) + photo.file())
                .orElse(null);
    return new Played(
        entry.playable(),
        entry.byTouch(),
        entry.fullFlow(),
        entry.rulings().empty(),
        checks.stream().map(Check::id).collect(Collectors.joining(" ")),
        checks.stream()
            .map(check -> check.verdict().name().substring(0, 1))
            .collect(Collectors.joining()),
        failures,
        entry.playable() == Playable.NO ? causes(checks, genre) : List.of(),
        entry.regressions(),
        playtest == null || playtest.result().clip() == null
            ? still
            : folder(playtest) + playtest.result().clip(),
        still);
  }

  /** Sets one playtest's photos apart from another's, so that a browser may keep them. */
  public static String folder(Stored<PlaytestResult> playtest) {
    return Long.toString(playtest.finished().toEpochMilli(), Character.MAX_RADIX) + "/";
  }

  /** By the check's id, in the order of play. */
  public Map<String, Verdict> verdicts() {
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    for (String id : Splitter.on(' ').omitEmptyStrings().split(ids)) {
      verdicts.put(id, requireNonNull(BY_LETTER.get(letters.charAt(verdicts.size()))));
    }
    return verdicts;
  }

  /** Forgives each failure, the last first, as long as the game stays unplayable without it. */
  private static List<String> causes(List<Check> checks, Genre genre) {
    List<Check> left = checks;
    for (Check check : Lists.reverse(checks)) {
      if (check.verdict() == Verdict.FAIL) {
        List<Check> mended = forgiving(check.id(), left);
        left = new Verdicts(mended).playable(genre) == Playable.NO ? mended : left;
      }
    }
    return left.stream().filter(check -> check.verdict() == Verdict.FAIL).map(Check::id).toList();
  }

  /** What a forgiven failure hid is no longer out of reach, but untried. */
  private static List<Check> forgiving(String failure, List<Check> checks) {
    List<Check> mended = new ArrayList<>(checks);
    mended.replaceAll(check -> check.id().equals(failure) ? check.with(Verdict.PASS, "") : check);
    mended.replaceAll(
        check -> failure.equals(check.hiddenBy()) ? check.with(Verdict.BLOCKED, "") : check);
    return mended;
  }
}
