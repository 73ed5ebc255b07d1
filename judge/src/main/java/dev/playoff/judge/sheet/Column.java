package dev.playoff.judge.sheet;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import dev.playoff.core.table.Table;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The columns of a sheet that the judge reads. */
enum Column {
  ID,
  CRITERION,
  SHOTS,
  STEPS,
  PREMISE,
  VERDICT,
  KIND,
  TAPS,
  CURRENT_TAPS,
  EXPECTED;

  /** Each column's header: its own name, unless the user mapped another to it. */
  static Map<Column, String> headers(Map<String, String> mapped) {
    Map<String, Column> byName = new HashMap<>();
    Map<Column, String> headers = new EnumMap<>(Column.class);
    for (Column column : values()) {
      byName.put(Table.key(column.name()), column);
      headers.put(column, Table.key(column.name()));
    }
    mapped.forEach(
        (name, header) -> {
          Column column = byName.get(Table.key(name));
          if (column == null) {
            throw new BadInput(
                "--column takes NAME=HEADER, and '"
                    + name
                    + "' is no such name. "
                    + Suggestion.among(name, byName.keySet()));
          }
          headers.put(column, header);
        });
    return headers;
  }
}
