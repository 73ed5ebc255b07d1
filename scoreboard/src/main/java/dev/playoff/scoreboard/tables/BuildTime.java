package dev.playoff.scoreboard.tables;

import dev.playoff.core.document.Durations;
import dev.playoff.core.table.Table;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The column of build times, in a table that people wrote. */
public final class BuildTime {
  public static final String COLUMN = "build_time";
  private static final Pattern ABSENT = Pattern.compile("(?i)[-–—?]*|n/?a|null|none|#n/a");
  private static final Pattern BARE = Pattern.compile("[\\d.]+");
  private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d{1,3}):(?=\\d\\d:))?(\\d{1,4}):([0-5]\\d(?:\\.\\d{1,3})?)");

  private BuildTime() {}

  /** Reads {@code 8:52} as minutes and seconds, {@code 1:02:03}, or {@code 8m52s}. */
  public static @Nullable Duration of(Table.Row row) {
    return of(row, COLUMN, "");
  }

  /** Also reads a bare number, if the column has a unit. */
  static @Nullable Duration of(Table.Row row, String column, String unit) {
    String text = row.get(column).replace(',', '.');
    if (BARE.matcher(text).matches()) {
      if (!unit.isEmpty() && THOUSANDS.matcher(row.get(column)).matches()) {
        throw row.error(
            "in '%s', the comma could mark thousands or decimals.".formatted(row.get(column)));
      }
      text += unit;
    }
    if (ABSENT.matcher(text).matches()) {
      return null;
    }
    Matcher clock = CLOCK.matcher(text);
    try {
      return Durations.parse(
          clock.matches()
              ? clock.replaceFirst(clock.group(1) == null ? "$2m$3s" : "$1h$2m$3s")
              : text);
    } catch (IllegalArgumentException e) {
      throw row.error(
          "'" + row.get(column) + "' is not a build time such as 8:52, 1:02:03 or 90s.");
    }
  }
}
