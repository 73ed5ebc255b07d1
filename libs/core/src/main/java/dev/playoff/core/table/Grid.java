package dev.playoff.core.table;

import com.google.common.base.CharMatcher;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to read a file as cells: a sheet of a workbook, or a text split at one separator.
 *
 * @param tab the sheet's name; null for a text
 * @param lines those that are not empty
 * @param fault the line and the reason, if the reading broke off; it matters only if the table is
 *     here
 */
record Grid(@Nullable String tab, List<Line> lines, @Nullable String fault) {
  /** Trimmed cells, up to the last that is not empty. */
  record Line(int number, List<String> cells) {
    Line {
      List<String> trimmed = cells.stream().map(CharMatcher.whitespace()::trimFrom).toList();
      int end = trimmed.size();
      while (end > 0 && trimmed.get(end - 1).isEmpty()) {
        end--;
      }
      cells = List.copyOf(trimmed.subList(0, end));
    }
  }
}
