package dev.playoff.scoreboard.tables;

import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.table.Table;
import dev.playoff.core.verdict.Playable;
import dev.playoff.scoreboard.ranking.RoundRanking;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * One round's scores, from a table with a row a model and a column an area.
 *
 * @param areas the columns that were added up
 */
public record ScoreTable(List<String> areas, RoundRanking<ScoreRow> ranking) {
  private static final String MODEL = "model";
  private static final String TOTAL = "total";
  private static final Pattern NO_AREA =
      Pattern.compile(
          "|#|no\\.?|id|index|model|alias|server|playable|build_time|total|(practical_?)?rank|expected_.*|notes?|comments?");
  private static final Pattern STARTS_AS_NUMBER = Pattern.compile("\\P{L}*\\p{N}");
  private static final Pattern POINTS =
      Pattern.compile(
          "(?i)([+-]?(?:\\d{1,9}(?:[.,]\\d{0,20})?|[.,]\\d{1,20})(?:e[+-]?\\d{1,2})?) ?(?:pts?|points?|점)?");
  private static final Pattern ONE_OR_A_THOUSAND = Pattern.compile("1[.,]000");
  private static final Set<String> SUMMARY_ROWS = Set.of("total", "sum", "mean", "average");

  public static ScoreTable read(Path file) {
    Table table = Table.read(file, List.of(MODEL));
    List<Table.Row> rows = table.rows().stream().filter(ScoreTable::isEntry).toList();
    if (rows.isEmpty()) {
      throw table.error("there is no model below the header.");
    }
    List<String> areas = areas(table, rows);
    Map<String, Table.Row> seen = new HashMap<>();
    List<ScoreRow> scores = new ArrayList<>();
    for (Table.Row row : rows) {
      String model = row.get(MODEL);
      if (model.isEmpty()) {
        throw row.error("the row has no model.");
      }
      Table.Row twin = seen.put(model, row);
      if (twin != null) {
        throw row.error(
            "'%s' is already in row %s. A table holds one round.".formatted(model, twin.number()));
      }
      scores.add(
          new ScoreRow(
              model, total(row, areas), playable(row), BuildTime.of(row), row.get("server")));
    }
    String name = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    return new ScoreTable(areas, RoundRanking.of(name, scores, Rubric.USUAL_PRACTICAL_FROM));
  }

  private static boolean isEntry(Table.Row row) {
    return !SUMMARY_ROWS.contains(row.get(MODEL).toLowerCase(Locale.ROOT));
  }

  /**
   * A column of words is a remark. One that only looks like points is refused later, never dropped.
   */
  private static List<String> areas(Table table, List<Table.Row> rows) {
    List<String> areas =
        table.header().stream()
            .filter(column -> !NO_AREA.matcher(Table.key(column)).matches())
            .filter(
                column ->
                    rows.stream()
                        .anyMatch(row -> STARTS_AS_NUMBER.matcher(row.get(column)).lookingAt()))
            .toList();
    if (areas.isEmpty() && !table.has(TOTAL)) {
      throw table.error("no column holds points. Give each area a column.");
    }
    return areas.isEmpty() ? List.of(TOTAL) : areas;
  }

  private static BigDecimal total(Table.Row row, List<String> areas) {
    BigDecimal sum = BigDecimal.ZERO;
    for (String area : areas) {
      sum = sum.add(points(row, area));
    }
    // Spreadsheets write a computed 92.5 as 92.49999999999999 at times.
    sum =
        new BigDecimal(sum.setScale(6, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString());
    String said = "the columns " + String.join(", ", areas) + " add up to " + sum;
    if (sum.signum() < 0 || sum.doubleValue() > Rubric.POINTS) {
      throw row.error(
          said + ", but a round has from 0 to 1000 points. Remove a column that is no area.");
    }
    if (!row.get(TOTAL).isEmpty()
        && Math.abs(points(row, TOTAL).subtract(sum).doubleValue()) > 0.5) {
      throw row.error(said + ", but the total is given as " + row.get(TOTAL) + ".");
    }
    return sum;
  }

  private static BigDecimal points(Table.Row row, String column) {
    String text = Normalizer.normalize(row.get(column), Normalizer.Form.NFKC);
    if (ONE_OR_A_THOUSAND.matcher(text).matches()) {
      throw row.error(
          "'%s' under '%s' could be 1 or 1000. Write it with no separator."
              .formatted(text, column));
    }
    if (text.isEmpty()) {
      throw row.error(
          "'%s' has no points under '%s'. Write 0 if it earned none."
              .formatted(row.get(MODEL), column));
    }
    Matcher points = POINTS.matcher(text);
    if (!points.matches()) {
      throw row.error(
          "'%s' under '%s' is not a number of points. Mend it, or remove a column that is no area."
              .formatted(text, column));
    }
    return new BigDecimal(points.group(1).replace(',', '.'));
  }

  private static Playable playable(Table.Row row) {
    return switch (row.get("playable").toLowerCase(Locale.ROOT)) {
      case "yes", "y", "true", "1" -> Playable.YES;
      case "no", "n", "false", "0" -> Playable.NO;
      case "", "unknown", "?", "-" -> Playable.UNKNOWN;
      default ->
          throw row.error("'playable' is yes, no or unknown, not '" + row.get("playable") + "'.");
    };
  }
}
