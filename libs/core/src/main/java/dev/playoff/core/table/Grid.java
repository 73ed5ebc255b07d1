package dev.playoff.core.table;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to read a file as cells: a sheet of a workbook, or a text split at one separator. */
final class Grid {
  /** As many as a spreadsheet has. */
  static final int MOST_COLUMNS = 16_384;

  /** As many as a spreadsheet's cell holds. */
  static final int LONGEST_CELL = 32_767;

  private static final int MOST_ROWS = 100_000;
  private static final int MOST_CELLS = 1_000_000;

  // Pasting leaves zero-width spaces, and joining two files a byte order mark.
  private static final CharMatcher BLANK =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\u200b\ufeff"));

  /** Trimmed cells, up to the last that is not empty. */
  record Line(int number, List<String> cells) {}

  private final @Nullable String tab;
  private final List<Line> lines = new ArrayList<>();
  private int widest;
  private @Nullable String fault;

  /**
   * @param tab the sheet's name; null for a text
   */
  Grid(@Nullable String tab) {
    this.tab = tab;
  }

  @Nullable String tab() {
    return tab;
  }

  /** Those that are not empty. */
  List<Line> lines() {
    return lines;
  }

  /** The line and the reason, if the reading broke off. It matters only if the table is here. */
  @Nullable String fault() {
    return fault;
  }

  void breakOff(int number, String reason) {
    fault = number + ": " + reason;
  }

  /** Breaks off at a line that passes a limit. */
  void add(int number, List<String> cells) {
    int end = cells.size();
    while (end > 0 && BLANK.matchesAllOf(cells.get(end - 1))) {
      end--;
    }
    widest = Math.max(widest, end);
    if (cells.size() > MOST_COLUMNS) {
      breakOff(number, "more than the limit of 16,384 columns.");
    } else if (end == 0) {
      return;
    } else if (cells.stream().anyMatch(cell -> cell.length() > LONGEST_CELL)) {
      breakOff(
          number, "a cell is longer than the limit of 32,767 characters. Is a quote left open?");
    } else if (lines.size() == MOST_ROWS || (lines.size() + 1L) * widest > MOST_CELLS) {
      breakOff(number, "more than the limit of 100,000 rows or 1,000,000 cells.");
    } else {
      lines.add(new Line(number, cells.subList(0, end).stream().map(Grid::tidy).toList()));
    }
  }

  /** Text from a Mac may have its accents and Korean syllables in pieces. */
  private static String tidy(String cell) {
    return Normalizer.normalize(BLANK.trimFrom(cell), Normalizer.Form.NFC);
  }
}
