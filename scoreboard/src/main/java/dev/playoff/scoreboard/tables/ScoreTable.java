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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * One round's scores, from a table with a row a model and a column an area.
 *
 * @param areas the columns that were added up
 * @param summaries the names of the rows that were left out, such as an average
 */
public record ScoreTable(
    List<String> areas, List<String> summaries, RoundRanking<ScoreRow> ranking) {
  private static final String MODEL = "model";
  private static final Pattern POINTS =
      Pattern.compile(
          "(?i)([+-]?(?:\\d{1,9}(?:[.,]\\d{0,20})?|[.,]\\d{1,20})(?:e[+-]?\\d{1,2})?) ?(?:pts?|points?|점)?");
  private static final Pattern ONE_OR_A_THOUSAND = Pattern.compile("1[.,]000");
  private static final Pattern SUMMARY =
      Pattern.compile(
          "(max(imum)?|min(imum)?|(grand )?total|sum|mean|average|avg|median|possible|full marks|out of|weights?|points)"
              + "( (points|pts|scores?|marks|possible|available))*|만점|배점|합계|평균");

  /**
   * @param spellings of the models met so far, which this table follows and adds to
   */
  static ScoreTable read(Path file, Map<String, String> spellings) {
    Table table = Table.read(file, List.of(MODEL));
    List<Table.Row> rows = table.rows().stream().filter(ScoreTable::isEntry).toList();
    if (rows.isEmpty()) {
      throw table.error("there is no model below the header.");
    }
    Columns columns = Columns.of(table, rows);
    if (!table.has(columns.total())) {
      refuseHiddenTotal(table, rows, columns.areas());
    }
    Map<String, Table.Row> seen = new HashMap<>();
    List<ScoreRow> scores = new ArrayList<>();
    for (Table.Row row : rows) {
      String model =
          spellings.computeIfAbsent(
              row.get(MODEL).toLowerCase(Locale.ROOT), name -> row.get(MODEL));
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
              model,
              total(row, columns),
              playable(row),
              BuildTime.of(row, columns.buildTime(), columns.timeUnit()),
              row.get("server")));
    }
    String name = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    List<String> summaries =
        table.rows().stream().filter(row -> !isEntry(row)).map(row -> row.get(MODEL)).toList();
    return new ScoreTable(
        columns.areas(), summaries, RoundRanking.of(name, scores, Rubric.USUAL_PRACTICAL_FROM));
  }

  private static boolean isEntry(Table.Row row) {
    return !SUMMARY.matcher(Columns.words(row.get(MODEL))).matches();
  }

  /** A total under a name that we do not know would count every point twice. */
  private static void refuseHiddenTotal(Table table, List<Table.Row> rows, List<String> areas) {
    if (areas.size() < 3 || rows.size() < 2) {
      return;
    }
    List<String> suspects = new ArrayList<>(areas);
    for (Table.Row row : rows) {
      double sum = areas.stream().mapToDouble(area -> points(row, area).doubleValue()).sum();
      suspects.removeIf(area -> Math.abs(2 * points(row, area).doubleValue() - sum) > 0.01);
    }
    if (suspects.size() == 1) {
      throw table.error(
          "'%s' is the sum of the other areas in every row. If it is the total, call it 'total'; if not, add a 'total' column."
              .formatted(suspects.get(0)));
    }
  }

  private static BigDecimal total(Table.Row row, Columns columns) {
    List<String> areas = columns.areas();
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
    if (!row.get(columns.total()).isEmpty()
        && Math.abs(points(row, columns.total()).subtract(sum).doubleValue()) > 0.5) {
      throw row.error(said + ", but the total is given as " + row.get(columns.total()) + ".");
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
