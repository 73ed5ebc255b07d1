package dev.playoff.core.table;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** Columns that line up in a terminal, whatever script their cells are in. */
public final class TextTable {
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
  private static final String FLUSH_RIGHT = ">";

  // A wider cell pushes its own line out, and does not pad all the others.
  private static final int WIDEST = 200;

  private final List<String> columns;
  private final List<List<String>> rows = new ArrayList<>();

  /**
   * @param columns their headings; one that starts with {@code >} is set flush right
   */
  public TextTable(List<String> columns) {
    this.columns = List.copyOf(columns);
    add(
        columns.stream()
            .map(name -> name.substring(name.startsWith(FLUSH_RIGHT) ? 1 : 0))
            .toList());
  }

  /** Text that can neither move the cursor nor reorder the line. */
  public static String harmless(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }

  /** Adds a row, with one cell a column. */
  public void add(List<String> cells) {
    rows.add(cells.stream().map(TextTable::harmless).toList());
  }

  /** Every line ends in a line break. */
  public String render() {
    int[] widths = new int[columns.size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String gap = " ".repeat(widths[column] - width(cell));
        line.add(columns.get(column).startsWith(FLUSH_RIGHT) ? gap + cell : cell + gap);
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static int width(String cell) {
    return Math.min(WIDEST, cell.codePoints().map(WCWidth::wcwidth).sum());
  }
}
