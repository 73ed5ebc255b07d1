package dev.playoff.judge.report;

import dev.playoff.core.table.Table;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.sheet.JudgedRow;
import dev.playoff.judge.sheet.JudgedSheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sheet's cells, with the judge's columns after the runner's. */
final class SheetCopy {
  private static final Map<String, Function<JudgedRow, String>> COLUMNS = new LinkedHashMap<>();

  static {
    COLUMNS.put("judge_verdict", row -> row.judged() == null ? "" : row.verdict().name());
    COLUMNS.put("judge_reason", JudgedRow::reason);
    COLUMNS.put("judge_gates", row -> String.join(" ", row.gates()));
    COLUMNS.put("judge_original", row -> row.original().map(Verdict::name).orElse(""));
    COLUMNS.put("judge_alarm", row -> row.alarm() ? "ALARM" : "");
    COLUMNS.put("judge_second_eye", JudgedRow::secondEye);
    COLUMNS.put("judge_borrowed", row -> String.join("; ", row.borrowed()));
    COLUMNS.put("judge_warnings", row -> String.join(" ", row.row().warnings()));
    COLUMNS.put(
        "judge_stamp", row -> row.reading().map(reading -> reading.stamp().line()).orElse(""));
  }

  private SheetCopy() {}

  /** A sheet that was judged before gets the new columns in place of the old. */
  static List<List<String>> rows(List<String> header, JudgedSheet judged) {
    List<Integer> kept =
        IntStream.range(0, header.size())
            .filter(index -> !COLUMNS.containsKey(Table.key(header.get(index))))
            .boxed()
            .toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(kept.stream().map(header::get), COLUMNS.keySet().stream()).toList());
    for (JudgedRow row : judged.rows()) {
      rows.add(
          Stream.concat(
                  kept.stream().map(row.row().cells()::get),
                  COLUMNS.values().stream().map(column -> column.apply(row)))
              .toList());
    }
    return rows;
  }
}
