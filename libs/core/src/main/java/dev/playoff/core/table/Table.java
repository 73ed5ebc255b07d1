package dev.playoff.core.table;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.playoff.core.document.UserFile;
import dev.playoff.core.fault.BadInput;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * A CSV, TSV or xlsx file as people save it. The header is the first row that has the required
 * columns; titles above it and empty rows are skipped. A column is found whatever its letter case,
 * and whether its words are joined by spaces, hyphens or underscores. A workbook may hold the table
 * on any tab, but on only one.
 */
public final class Table {
  private static final CharMatcher JOINERS = CharMatcher.whitespace().or(CharMatcher.anyOf("-_"));
  private static final int MOST_MIB = 20;
  private static final int LONGEST_COMPLAINT = 1000;

  private final Path file;
  private final int headerNumber;
  private final List<String> header;
  private final List<String> keys;
  private final Map<String, Integer> columns = new HashMap<>();
  private final Set<String> doubled = new HashSet<>();
  private final List<Row> rows = new ArrayList<>();

  /** A row that is not empty. Its cells are trimmed, and as many as the header's. */
  public final class Row {
    private final int number;
    private final List<String> cells;

    private Row(int number, List<String> cells) {
      this.number = number;
      this.cells = cells;
    }

    /** As a spreadsheet shows it. */
    public int number() {
      return number;
    }

    public List<String> cells() {
      return cells;
    }

    /** Empty if the table has no such column. Only a column that is read must be the only one. */
    public String get(String column) {
      String key = key(column);
      if (doubled.contains(key)) {
        throw Table.this.error("two columns are called '" + column + "'. Rename one.");
      }
      Integer index = columns.get(key);
      return index == null ? "" : cells.get(index);
    }

    public BadInput error(String problem) {
      return Table.error(file, number, problem);
    }
  }

  private Table(Path file, Header place) {
    if (place.grid().fault() != null) {
      throw new BadInput(file + ":" + place.grid().fault());
    }
    this.file = file;
    headerNumber = place.line().number();
    header = place.line().cells();
    keys = header.stream().map(Table::key).toList();
    for (int index = 0; index < keys.size(); index++) {
      if (!keys.get(index).isEmpty() && columns.put(keys.get(index), index) != null) {
        doubled.add(keys.get(index));
      }
    }
    place.below().forEach(this::add);
  }

  public static Table read(Path file, List<String> requiredColumns) {
    return read(file, requiredColumns, "");
  }

  /**
   * @param mend what the user can do about a missing column
   */
  public static Table read(Path file, List<String> requiredColumns, String mend) {
    byte[] content = UserFile.read(file, MOST_MIB);
    List<Grid> grids =
        WorkbookGrids.isWorkbook(content)
            ? WorkbookGrids.read(file, content)
            : CsvGrids.read(file, content);
    return new Table(file, Header.find(file, grids, requiredColumns, mend));
  }

  /** The one spelling of a column's name: {@code Build time} gives {@code build_time}. */
  public static String key(String column) {
    return JOINERS
        .trimAndCollapseFrom(Normalizer.normalize(column, Normalizer.Form.NFKC), '_')
        .toLowerCase(Locale.ROOT);
  }

  /** The columns' names as they were written. */
  public List<String> header() {
    return header;
  }

  public boolean has(String column) {
    return columns.containsKey(key(column));
  }

  public List<Row> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** A complaint about the header. */
  public BadInput error(String problem) {
    return error(file, headerNumber, problem);
  }

  static BadInput error(Path file, int number, String problem) {
    return new BadInput(
        file
            + ":"
            + number
            + ": "
            + TextTable.harmless(StringUtils.abbreviateMiddle(problem, "...", LONGEST_COMPLAINT)));
  }

  private void add(Grid.Line line) {
    if (line.cells().size() > header.size()) {
      throw error(
          file,
          line.number(),
          "the row has %s cells, but the header only %s. Name every column, and quote a cell that holds the separator."
              .formatted(line.cells().size(), header.size()));
    }
    // A header comes again where tables were pasted one below the other.
    if (!Iterables.elementsEqual(Lists.transform(line.cells(), Table::key), keys)) {
      List<String> cells = new ArrayList<>(line.cells());
      cells.addAll(Collections.nCopies(header.size() - cells.size(), ""));
      rows.add(new Row(line.number(), List.copyOf(cells)));
    }
  }
}
