package dev.playoff.scoreboard.changes;

import dev.playoff.core.entry.EntryId;
import dev.playoff.core.table.TextTable;
import dev.playoff.scoreboard.ranking.RoundRanking.Place;
import dev.playoff.scoreboard.score.Score;
import dev.playoff.scoreboard.standings.Standing;
import dev.playoff.scoreboard.standings.Standings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What differs between two standings of the same entries. */
public record Changes(List<OfEntry> entries) {
  /** One entry's differences, by what they are of: its rank, total, open points or a verdict. */
  public record OfEntry(EntryId entry, List<Change> changes) {}

  /** A value that has changed. A dash stands for none. */
  public record Change(String of, String from, String to) {}

  public static Changes between(Standings before, Standings after) {
    Map<EntryId, Map<String, String>> earlier =
        before.places().stream()
            .collect(Collectors.toMap(place -> place.entry().id(), Changes::values));
    List<OfEntry> entries = new ArrayList<>();
    for (Place<Standing> place : after.places()) {
      Map<String, String> from = earlier.getOrDefault(place.entry().id(), Map.of());
      Map<String, String> to = values(place);
      List<Change> changes =
          Stream.concat(to.keySet().stream(), from.keySet().stream())
              .distinct()
              .map(
                  name ->
                      new Change(name, from.getOrDefault(name, "-"), to.getOrDefault(name, "-")))
              .filter(change -> !change.from().equals(change.to()))
              .toList();
      if (!changes.isEmpty()) {
        entries.add(new OfEntry(place.entry().id(), changes));
      }
    }
    return new Changes(entries);
  }

  public String text() {
    if (entries.isEmpty()) {
      return "No verdict, total or rank differs.\n";
    }
    TextTable table = new TextTable(List.of("entry", "what", "was", "becomes"));
    entries.forEach(
        entry ->
            entry
                .changes()
                .forEach(
                    change ->
                        table.add(
                            List.of(
                                entry.entry().path(), change.of(), change.from(), change.to()))));
    return table.render();
  }

  private static Map<String, String> values(Place<Standing> place) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("rank", Objects.toString(place.rank(), "-"));
    Score score = place.entry().score();
    if (score != null) {
      values.put("total", score.total().toString());
      values.put("open", score.open().toString());
    }
    values.put("playable", place.entry().playable().word());
    place
        .entry()
        .rulings()
        .checks()
        .forEach(check -> values.put(check.id(), check.verdict().name()));
    place
        .entry()
        .rulings()
        .photoCriteria()
        .forEach(photo -> values.put("photo of " + photo.id(), photo.verdict().name()));
    return values;
  }
}
