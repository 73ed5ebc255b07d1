package dev.playoff.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.google.common.base.CharMatcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows, the header first, for a spreadsheet. A {@link Number} becomes a number, null an
 * empty cell, and anything else text, even if it looks like a formula.
 */
public final class TableWriter {
  private static final Pattern FORMULA = Pattern.compile("'*\\s*[=+@＝＋＠－-]");

  private TableWriter() {}

  /** Writes xlsx if the file's name says so, and otherwise CSV. */
  public static void write(Path file, List<? extends List<?>> rows) throws IOException {
    boolean workbook = file.toString().toLowerCase(Locale.ROOT).endsWith(".xlsx");
    Files.write(file, workbook ? xlsx(rows) : csv(rows));
  }

  public static byte[] csv(List<? extends List<?>> rows) throws IOException {
    String text =
        new CsvMapper()
            .enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS)
            .writeValueAsString(
                rows.stream().map(row -> row.stream().map(TableWriter::guarded).toList()).toList());
    // Without a byte order mark, Excel garbles all but ASCII.
    return (CharMatcher.ascii().matchesAllOf(text) ? text : "\uFEFF" + text).getBytes(UTF_8);
  }

  public static byte[] xlsx(List<? extends List<?>> rows) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(out, "Playoff", null)) {
      Worksheet sheet = workbook.newWorksheet("Playoff");
      for (int row = 0; row < rows.size(); row++) {
        for (int column = 0; column < rows.get(row).size(); column++) {
          Object cell = rows.get(row).get(column);
          if (cell instanceof Number number) {
            sheet.value(row, column, number);
          } else if (cell != null) {
            sheet.value(row, column, StringUtils.abbreviate(cell.toString(), Grid.LONGEST_CELL));
          }
        }
      }
    }
    return out.toByteArray();
  }

  /** The text of a CSV cell, without the apostrophe that kept it from being a formula. */
  static String unguarded(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }

  private static Object guarded(@Nullable Object cell) {
    if (cell instanceof Number number) {
      return number;
    }
    String text = Objects.toString(cell, "");
    return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }
}
