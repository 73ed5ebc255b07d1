package dev.playoff.scoreboard.imports;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.table.Table;
import dev.playoff.scoreboard.tables.BuildTime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A table with {@code model} and {@code build_time}, and what else it takes to tell entries apart.
 */
final class BuildTimes {
  private BuildTimes() {}

  static Map<EntryId, Duration> read(
      Path file, Collection<EntryId> entries, Consumer<String> notes) {
    Table table = Table.read(file, List.of("model", BuildTime.COLUMN));
    Map<String, List<EntryId>> byModel =
        entries.stream()
            .collect(Collectors.groupingBy(entry -> entry.model().toLowerCase(Locale.ROOT)));
    Map<EntryId, Duration> times = new HashMap<>();
    for (Table.Row row : table.rows()) {
      Duration time = BuildTime.of(row);
      if (time == null) {
        continue;
      }
      List<EntryId> meant =
          byModel.getOrDefault(row.get("model").toLowerCase(Locale.ROOT), List.of()).stream()
              .filter(entry -> fits(row.get("contest"), entry.contest()))
              .filter(entry -> fits(row.get("round"), entry.round()))
              .filter(entry -> fits(row.get("repeat"), Integer.toString(entry.repeat())))
              .toList();
      if (meant.isEmpty()) {
        notes.accept(file + ":" + row.number() + ": no folder belongs to this row.");
      } else if (meant.size() > 1) {
        throw row.error(
            "the row fits both %s and %s. Fill in 'contest', 'round' or 'repeat'."
                .formatted(meant.get(0).path(), meant.get(1).path()));
      } else if (times.put(meant.get(0), time) != null) {
        throw row.error(meant.get(0).path() + " already has a build time.");
      }
    }
    return times;
  }

  private static boolean fits(String cell, String name) {
    return cell.isEmpty() || cell.equalsIgnoreCase(name);
  }
}
