package dev.playoff.core.table;

import com.google.common.io.ByteStreams;
import dev.playoff.core.fault.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** Reads the sheets of an xlsx workbook. */
final class WorkbookGrids {
  private static final long MOST_UNPACKED_BYTES = 50 << 20;
  private static final long MOST_CHARACTERS = 20_000_000;
  private static final int SIGNATURE = 8;

  private final Path file;
  private long characters;

  private WorkbookGrids(Path file) {
    this.file = file;
  }

  static boolean isWorkbook(byte[] content) {
    return isOld(content) || ReadableWorkbook.isOOXMLZipHeader(Arrays.copyOf(content, SIGNATURE));
  }

  static List<Grid> read(Path file, byte[] content) {
    if (isOld(content)) {
      throw new BadInput(file + ": an old or encrypted workbook. Save it as xlsx or CSV.");
    }
    try {
      return new WorkbookGrids(file).sheets(content);
    } catch (BadInput limit) {
      throw limit;
    } catch (OutOfMemoryError e) {
      // The reader builds a cell or a row whole, before any limit can be applied to it.
      throw new BadInput(file + ": a cell or a row is too large to read.", e);
    } catch (IOException | RuntimeException e) {
      // The reader meets a damaged part, or another program's archive, with any exception at all.
      throw new BadInput(file + ": damaged, or no xlsx workbook. Save it as xlsx or CSV.", e);
    }
  }

  private static boolean isOld(byte[] content) {
    return ReadableWorkbook.isOLE2Header(Arrays.copyOf(content, SIGNATURE));
  }

  private List<Grid> sheets(byte[] content) throws IOException {
    requireSmallUnpacked(content);
    List<Grid> grids = new ArrayList<>();
    try (ReadableWorkbook workbook =
        new ReadableWorkbook(new ByteArrayInputStream(content), new ReadingOptions(true, true))) {
      for (Sheet sheet : workbook.getSheets().toList()) {
        Grid grid = new Grid(sheet.getName());
        try (Stream<Row> rows = sheet.openStream()) {
          for (Iterator<Row> each = rows.iterator(); grid.fault() == null && each.hasNext(); ) {
            Row row = each.next();
            grid.add(row.getRowNum(), row.stream().map(ShownCell::of).map(this::counted).toList());
          }
        }
        grids.add(grid);
      }
    }
    return grids;
  }

  /** A text is stored once however many cells show it, and an empty cell not at all. */
  private String counted(String cell) {
    characters += cell.length() + 1;
    if (characters > MOST_CHARACTERS) {
      throw new BadInput(file + ": its cells hold more than the limit of 20,000,000 characters.");
    }
    return cell;
  }

  /** Unpacks it to nowhere, since the sizes that an archive states can be wrong. */
  private void requireSmallUnpacked(byte[] content) throws IOException {
    long room = MOST_UNPACKED_BYTES;
    try (ZipFile zip = ZipFile.builder().setByteArray(content).get()) {
      for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
        try (InputStream in = zip.getInputStream(part)) {
          room -= ByteStreams.exhaust(ByteStreams.limit(in, room + 1));
        }
        if (room < 0) {
          throw new BadInput(file + ": unpacks to more than the limit of 50 MiB.");
        }
      }
    }
  }
}
