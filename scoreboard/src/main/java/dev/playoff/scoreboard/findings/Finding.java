package dev.playoff.scoreboard.findings;

import dev.playoff.core.entry.EntryId;
import dev.playoff.evidence.Labels;
import dev.playoff.scoreboard.score.Adjustment;
import dev.playoff.scoreboard.score.Points;
import java.util.List;

/**
 * One thing worth knowing, as a sentence in no language yet.
 *
 * @param entries those that it is about, all of one round
 * @param check the check that shows it, or empty
 * @param label the key of its sentence, and {@code arguments} what goes into that
 */
public record Finding(List<EntryId> entries, String check, String label, List<Object> arguments) {
  private static final int MOST_NAMED = 12;

  static Finding about(EntryId entry, String check, String label, Object... arguments) {
    return new Finding(List.of(entry), check, label, List.of(arguments));
  }

  public static Finding of(EntryId entry, Adjustment change) {
    Object now = change.points() == null ? change.verdict() : Points.of(change.points());
    return about(
        entry,
        change.subject(),
        now == null ? "withdrawn" : "adjusted",
        change.who(),
        change.original(),
        String.valueOf(now),
        change.why());
  }

  public List<EntryId> named() {
    return entries.subList(0, Math.min(entries.size(), MOST_NAMED));
  }

  public String round() {
    return entries.get(0).contest() + " " + entries.get(0).round();
  }

  public String sentence(Labels labels) {
    return labels.get(
        "finding." + label,
        arguments.stream()
            .map(argument -> argument instanceof String text ? labels.translate(text) : argument)
            .toArray());
  }
}
