package dev.playoff.core.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Splits a text at each separator that spreadsheets use. */
final class CsvGrids {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final CsvFactory CSV =
      CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

  private CsvGrids() {}

  static List<Grid> read(Path file, byte[] content) {
    List<Grid> grids = new ArrayList<>();
    for (char separator : SEPARATORS) {
      try (CsvParser parser = CSV.createParser(content)) {
        parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
        grids.add(split(parser));
      } catch (IOException e) {
        throw new BadInput(file + ": not UTF-8 text. Save it as CSV UTF-8 or as xlsx.", e);
      }
    }
    return grids;
  }

  private static Grid split(CsvParser parser) throws IOException {
    Grid grid = new Grid(null);
    int number = 1;
    try {
      for (; grid.fault() == null && parser.nextToken() != null; number++) {
        List<String> cells = new ArrayList<>();
        while (cells.size() <= Grid.MOST_COLUMNS && parser.nextToken() == JsonToken.VALUE_STRING) {
          cells.add(TableWriter.unguarded(parser.getText()));
        }
        grid.add(number, cells);
      }
    } catch (JsonProcessingException e) {
      grid.breakOff(number, "a quote is not closed, or text follows a closing quote.");
    }
    return grid;
  }
}
