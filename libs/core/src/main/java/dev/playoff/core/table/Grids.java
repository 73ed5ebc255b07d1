package dev.playoff.core.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.playoff.core.document.Durations;
import dev.playoff.core.fault.BadInput;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** Reads a file in each way that it could hold a table. */
final class Grids {
  private static final int MOST_BYTES = 20 << 20;
  private static final int MOST_CELLS = 5_000_000;
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final MathContext AS_SPREADSHEETS_SHOW = new MathContext(15);

  private Grids() {}

  static List<Grid> read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(MOST_BYTES + 1);
      if (content.length > MOST_BYTES) {
        throw new BadInput(file + ": larger than the limit of 20 MiB.");
      }
      byte[] start = Arrays.copyOf(content, 8);
      if (ReadableWorkbook.isOLE2Header(start)) {
        throw new BadInput(file + ": an old or encrypted workbook. Save it as xlsx or CSV.");
      }
      return ReadableWorkbook.isOOXMLZipHeader(start) ? sheets(file, content) : splits(content);
    } catch (NoSuchFileException e) {
      throw new BadInput(file + ": no such file.", e);
    } catch (CharConversionException e) {
      throw new BadInput(file + ": not UTF-8 text. Save it as CSV UTF-8 or as xlsx.", e);
    } catch (IOException | ExcelReaderException e) {
      throw new BadInput(file + ": cannot be read as CSV or xlsx: " + e.getMessage(), e);
    }
  }

  private static List<Grid> splits(byte[] content) throws IOException {
    CsvMapper mapper =
        CsvMapper.builder()
            .enable(CsvParser.Feature.WRAP_AS_ARRAY, CsvParser.Feature.TRIM_SPACES)
            .build();
    List<Grid> grids = new ArrayList<>();
    for (char separator : SEPARATORS) {
      List<Grid.Line> lines = new ArrayList<>();
      int number = 1;
      try (MappingIterator<String[]> rows =
          mapper
              .readerFor(String[].class)
              .with(CsvSchema.emptySchema().withColumnSeparator(separator))
              .readValues(content)) {
        for (; rows.hasNextValue(); number++) {
          add(lines, number, Stream.of(rows.nextValue()).map(TableWriter::unguarded).toList());
        }
        grids.add(new Grid(null, lines, null));
      } catch (JsonProcessingException e) {
        if (e.getCause() instanceof CharConversionException notText) {
          throw notText;
        }
        grids.add(
            new Grid(
                null, lines, number + ": a quote is not closed, or text follows a closing quote."));
      }
    }
    return grids;
  }

  private static List<Grid> sheets(Path file, byte[] content) throws IOException {
    List<Grid> grids = new ArrayList<>();
    long cells = 0;
    try (ReadableWorkbook workbook =
        new ReadableWorkbook(new ByteArrayInputStream(content), new ReadingOptions(true, true))) {
      for (Sheet sheet : workbook.getSheets().toList()) {
        List<Grid.Line> lines = new ArrayList<>();
        try (Stream<Row> rows = sheet.openStream()) {
          for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
            Row row = each.next();
            cells += row.getCellCount();
            if (cells > MOST_CELLS) {
              throw new BadInput(file + ": more than the limit of 5,000,000 cells.");
            }
            add(lines, row.getRowNum(), row.stream().map(Grids::shown).toList());
          }
        }
        grids.add(new Grid(sheet.getName(), lines, null));
      }
    }
    return grids;
  }

  private static void add(List<Grid.Line> lines, int number, List<String> cells) {
    Grid.Line line = new Grid.Line(number, cells);
    if (!line.cells().isEmpty()) {
      lines.add(line);
    }
  }

  private static String shown(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return cell.getText();
    }
    String format = String.valueOf(cell.getDataFormatString()).toLowerCase(Locale.ROOT);
    if (!format.contains(":") || format.contains("y")) {
      return number.round(AS_SPREADSHEETS_SHOW).stripTrailingZeros().toPlainString();
    }
    // A spreadsheet keeps a typed 8:52 as a fraction of a day, and its format says what it shows.
    Duration time =
        Duration.ofSeconds(Math.round(number.doubleValue() * Duration.ofDays(1).toSeconds()));
    if (!format.contains("s")) {
      return String.format(Locale.ROOT, "%d:%02d", time.toHours(), time.toMinutesPart());
    }
    return Durations.clock(time);
  }
}
