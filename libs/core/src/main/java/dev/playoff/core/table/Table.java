package dev.playoff.core.table;

import com.google.common.base.CharMatcher;
import dev.playoff.core.fault.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A CSV, TSV or xlsx file as people save it. The header is the first row that has the required
 * columns; titles above it and empty rows are skipped. A column is found whatever its letter case,
 * and whether its words are joined by spaces, hyphens or underscores. A workbook may hold the table
 * on any tab, but on only one.
 */
public final class Table {
  private static final CharMatcher JOINERS = CharMatcher.whitespace().or(CharMatcher.anyOf("-_"));
  private static final int MOST_ROWS_ABOVE_HEADER = 100;
  private static final Comparator<Header> LIKELIER =
      Comparator.comparingInt(Header::found)
          .thenComparing(Table::namesSeveralColumns)
          .thenComparing(header -> header.index() + 1 < header.grid().lines().size());

  private final Path file;
  private final int headerNumber;
  private final List<String> header;
  private final Map<String, Integer> columns = new HashMap<>();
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

    /** Empty if the table has no such column. */
    public String get(String column) {
      Integer index = columns.get(key(column));
      return index == null ? "" : cells.get(index);
    }

    public BadInput error(String problem) {
      return errorAt(number, problem);
    }
  }

  private record Header(Grid grid, int index, int found) {
    List<String> cells() {
      return grid.lines().get(index).cells();
    }
  }

  private Table(Path file, Header place) {
    this.file = file;
    List<Grid.Line> lines = place.grid().lines();
    headerNumber = lines.get(place.index()).number();
    header = place.cells();
    for (int index = 0; index < header.size(); index++) {
      String name = header.get(index);
      if (!name.isEmpty() && columns.put(key(name), index) != null) {
        throw error("two columns are called '" + name + "'. Rename one.");
      }
    }
    lines.subList(place.index() + 1, lines.size()).forEach(this::add);
    if (place.grid().fault() != null) {
      throw new BadInput(file + ":" + place.grid().fault());
    }
  }

  public static Table read(Path file, List<String> requiredColumns) {
    List<String> required = requiredColumns.stream().map(Table::key).toList();
    List<Header> headers =
        Grids.read(file).stream()
            .flatMap(
                grid ->
                    IntStream.range(0, Math.min(grid.lines().size(), MOST_ROWS_ABOVE_HEADER))
                        .mapToObj(index -> header(grid, index, required))
                        .max(LIKELIER)
                        .stream())
            .toList();
    Header best =
        headers.stream()
            .max(LIKELIER)
            .orElseThrow(() -> new BadInput(file + ": there is no table in it."));
    List<String> keys = best.cells().stream().map(Table::key).toList();
    for (String column : requiredColumns) {
      if (!keys.contains(key(column))) {
        throw new BadInput(
            "%s:%s: there is no column '%s'. The columns are: %s."
                .formatted(
                    file,
                    best.grid().lines().get(best.index()).number(),
                    column,
                    TextTable.harmless(
                        StringUtils.abbreviate(String.join(", ", best.cells()), 200))));
      }
    }
    List<String> tabs =
        headers.stream()
            .filter(header -> header.grid().tab() != null && LIKELIER.compare(header, best) == 0)
            .map(header -> "'" + header.grid().tab() + "'")
            .toList();
    if (tabs.size() > 1) {
      throw new BadInput(
          "%s: the tabs %s each hold a table. Put the rows on one tab, or save each tab as a file."
              .formatted(file, TextTable.harmless(String.join(", ", tabs))));
    }
    return new Table(file, best);
  }

  /** The one spelling of a column's name: {@code Build time} gives {@code build_time}. */
  public static String key(String column) {
    return JOINERS.trimAndCollapseFrom(column, '_').toLowerCase(Locale.ROOT);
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
    return errorAt(headerNumber, problem);
  }

  private BadInput errorAt(int number, String problem) {
    return new BadInput(file + ":" + number + ": " + TextTable.harmless(problem));
  }

  private void add(Grid.Line line) {
    if (line.cells().size() > header.size()) {
      throw errorAt(
          line.number(),
          "the row has %s cells, but the header only %s. Name every column, and quote a cell that holds the separator."
              .formatted(line.cells().size(), header.size()));
    }
    // A header comes again where tables were pasted one below the other.
    if (!line.cells().equals(header)) {
      List<String> cells = new ArrayList<>(line.cells());
      cells.addAll(Collections.nCopies(header.size() - cells.size(), ""));
      rows.add(new Row(line.number(), List.copyOf(cells)));
    }
  }

  private static Header header(Grid grid, int index, List<String> required) {
    List<String> keys = grid.lines().get(index).cells().stream().map(Table::key).toList();
    return new Header(grid, index, (int) required.stream().filter(keys::contains).count());
  }

  /** A title, or a line split at the wrong separator, is a single cell. */
  private static boolean namesSeveralColumns(Header header) {
    return header.cells().size() > 1;
  }
}
