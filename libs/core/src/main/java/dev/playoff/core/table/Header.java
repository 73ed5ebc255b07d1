package dev.playoff.core.table;

import dev.playoff.core.fault.BadInput;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A line that could head a file's table.
 *
 * @param index among the grid's lines
 * @param missing the required columns that it lacks
 */
record Header(Grid grid, int index, List<String> missing) {
  private static final int MOST_ROWS_ABOVE = 100;

  // A title, or a line split at the wrong separator, is a single cell.
  private static final Comparator<Header> LIKELIER =
      Comparator.comparingInt((Header header) -> -header.missing().size())
          .thenComparing(header -> header.line().cells().size() > 1)
          .thenComparing(header -> !header.below().isEmpty() || header.grid().fault() != null);

  /**
   * The first line that has the required columns, in the one grid that has such a line.
   *
   * @param mend what to do about a missing column
   */
  static Header find(Path file, List<Grid> grids, List<String> required, String mend) {
    List<Header> headers =
        grids.stream()
            .flatMap(
                grid ->
                    IntStream.range(0, Math.min(grid.lines().size(), MOST_ROWS_ABOVE + 1))
                        .mapToObj(index -> of(grid, index, required))
                        .max(LIKELIER)
                        .stream())
            .toList();
    Header best = headers.stream().max(LIKELIER).orElseThrow(() -> noTable(file, grids));
    if (!best.missing().isEmpty()) {
      String found = StringUtils.abbreviate(String.join(", ", best.line().cells()), 200);
      throw Table.error(
          file,
          best.line().number(),
          "there is no column '%s'. The columns are: %s. %s"
              .formatted(String.join("' or '", best.missing()), found, mend)
              .strip());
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
    return best;
  }

  Grid.Line line() {
    return grid.lines().get(index);
  }

  List<Grid.Line> below() {
    return grid.lines().subList(index + 1, grid.lines().size());
  }

  private static BadInput noTable(Path file, List<Grid> grids) {
    Stream<String> faults = grids.stream().map(Grid::fault).filter(Objects::nonNull);
    return new BadInput(file + ":" + faults.findFirst().orElse(" there is no table in it."));
  }

  private static Header of(Grid grid, int index, List<String> required) {
    List<String> keys = grid.lines().get(index).cells().stream().map(Table::key).toList();
    return new Header(
        grid,
        index,
        required.stream().filter(column -> !keys.contains(Table.key(column))).toList());
  }
}
