package dev.playoff.scoreboard.imports;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.table.Table;
import dev.playoff.scoreboard.tables.BuildTime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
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
    List<Table.Row> strays = new ArrayList<>();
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
        strays.add(row);
      } else if (meant.size() > 1) {
        throw row.error(
            "the row fits both %s and %s. Fill in 'contest', 'round' or 'repeat'."
                .formatted(meant.get(0).path(), meant.get(1).path()));
      } else if (times.put(meant.get(0), time) != null) {
        throw row.error(meant.get(0).path() + " already has a build time.");
      }
    }
    // An imported entry keeps its name and its time, so a wrong pattern must not get that far.
    if (times.isEmpty() && !strays.isEmpty()) {
      throw strays
          .get(0)
          .error(
              "no folder belongs to this row, or to any other. The folders give entries such as %s. If their names have a prefix, put it in --pattern."
                  .formatted(entries.iterator().next().path()));
    }
    strays.forEach(
        row -> notes.accept(file + ":" + row.number() + ": no folder belongs to this row."));
    return times;
  }

  private static boolean fits(String cell, String name) {
    return cell.isEmpty() || cell.equalsIgnoreCase(name);
  }
}
