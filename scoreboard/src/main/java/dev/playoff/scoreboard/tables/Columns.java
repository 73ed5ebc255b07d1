package dev.playoff.scoreboard.tables;

import com.google.common.collect.ImmutableMap;
import dev.playoff.core.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What the columns of a table of scores mean, told from their names and their cells.
 *
 * @param areas the columns to add up
 * @param total the column of totals, which the table need not have
 * @param buildTime the column of build times, which the table need not have
 * @param timeUnit that of a bare number in it; empty if its name gives none
 */
record Columns(List<String> areas, String total, String buildTime, String timeUnit) {
  private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{N}%$]+");
  private static final Map<String, String> TIME_UNITS =
      ImmutableMap.of(
          "s|secs?|seconds|초", "s", "m|mins?|minutes|분", "m", "ms", "ms", "h|hours", "h");
  private static final String TIME_UNIT = "(" + String.join("|", TIME_UNITS.keySet()) + ")";
  private static final String TIME_FORM = "( in)? (" + TIME_UNIT + "|(hh? )?mm? ss)";

  /** A plain "time" is an area of the defence contest. */
  private static final Pattern BUILD_TIME =
      Pattern.compile(
          "(build ?(time|duration)|duration|elapsed( time)?|time taken|(빌드|소요) ?시간)(%1$s)?|(build|time)%1$s|seconds|minutes"
              .formatted(TIME_FORM));

  private static final Pattern TOTAL =
      Pattern.compile("((grand )?total|sum|overall|합계|총점)( ?(score|points|pts))?( (of )?1000)?");
  private static final Pattern NO_AREA =
      Pattern.compile(
          "|no|nr|id|index|번호|model|alias|server|playable|expected .*|notes?|comments?|remarks?|비고"
              + "|((practical|quality|overall|final) ?)?(rank(ing)?|place|pos(ition)?)|순위");
  private static final Pattern MEASURE =
      Pattern.compile(
          "(?!.*\\b(points|pts)$).*([%$]|\\b(rank|build time|tokens?|tok|tps|cost|price|usd|size|[kmg]i?b|vram"
              + "|params|parameters|context|year|date|version|round|repeat|percent|subtotal|total|mean|average|avg"
              + "|ms|secs?|seconds|minutes)\\b).*");
  private static final Pattern STARTS_AS_NUMBER = Pattern.compile("\\P{L}*\\p{N}");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("|tb[adc]|to ?do|pending|open|n ?a|none|null|미정");

  static Columns of(Table table, List<Table.Row> rows) {
    String total = only(table, TOTAL, "total");
    String buildTime = only(table, BUILD_TIME, BuildTime.COLUMN);
    List<String> areas =
        table.header().stream()
            .filter(column -> !column.equals(total) && !column.equals(buildTime))
            .filter(column -> !NO_AREA.matcher(words(column)).matches())
            .filter(column -> isArea(table, rows, column))
            .toList();
    if (areas.isEmpty() && !table.has(total)) {
      throw table.error("no column holds points. Give each area a column.");
    }
    String timeUnit =
        TIME_UNITS.entrySet().stream()
            .filter(unit -> words(buildTime).matches("(.* )?(" + unit.getKey() + ")"))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("");
    return new Columns(areas.isEmpty() ? List.of(total) : areas, total, buildTime, timeUnit);
  }

  /** {@code Build-time (s)} gives {@code build time s}. */
  static String words(String text) {
    return NO_WORD.matcher(text).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }

  private static String only(Table table, Pattern spellings, String usual) {
    List<String> found =
        table.header().stream().filter(name -> spellings.matcher(words(name)).matches()).toList();
    if (found.size() > 1) {
      throw table.error(
          "both '%s' and '%s' could be the %s. Remove one."
              .formatted(found.get(0), found.get(1), words(usual)));
    }
    return found.isEmpty() ? usual : found.get(0);
  }

  /** A column of words is a remark. One that could be points is refused, never dropped. */
  private static boolean isArea(Table table, List<Table.Row> rows, String column) {
    boolean measure = MEASURE.matcher(words(column)).matches();
    if (rows.stream().anyMatch(row -> STARTS_AS_NUMBER.matcher(row.get(column)).lookingAt())) {
      if (measure) {
        throw table.error(
            "'%1$s' does not sound like points. Remove it or, if it is an area, call it '%1$s points'."
                .formatted(column));
      }
      return true;
    }
    if (!measure
        && rows.stream().allMatch(row -> PLACEHOLDER.matcher(words(row.get(column))).matches())) {
      throw table.error(
          "no model has points under '%s'. Fill them in, or remove the column.".formatted(column));
    }
    return false;
  }
}
