package dev.playoff.judge.report;

import com.google.common.io.MoreFiles;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.table.TableWriter;
import dev.playoff.evidence.Labels;
import dev.playoff.evidence.Pages;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.judge.sheet.Sheet;
import dev.playoff.judge.subject.Shot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a judged sheet's reports go. It replaces an earlier run's reports, and nobody else's. */
public final class ReportFolder {
  private static final String MARK = ".playoff-judge";
  private static final String PAGE = "report.html";
  private static final String MARKDOWN = "report.md";
  private static final String JSON = "report.json";

  private final Path root;

  /** Refuses an unfit folder now, before anything has been paid for. Null gives a temporary one. */
  public ReportFolder(@Nullable Path given) {
    try {
      root =
          given == null
              ? Files.createTempDirectory("playoff-judge-")
              : given.toAbsolutePath().normalize();
      for (String name : List.of(PAGE, MARKDOWN, JSON)) {
        if (Files.exists(root.resolve(name)) && !Files.exists(root.resolve(MARK))) {
          throw new BadInput(
              root.resolve(name) + " is not the judge's and would be lost. Choose another --out.");
        }
      }
      Files.writeString(
          Files.createDirectories(root).resolve(MARK),
          "The next playoff judge replaces the reports here.\n");
    } catch (IOException e) {
      throw new BadInput("Cannot write the report (" + e + "). Choose another --out.", e);
    }
  }

  /** Writes everything, and returns the page to open. */
  public Path write(Sheet sheet, JudgedSheet judged) throws IOException {
    String title = sheet.file().getFileName().toString();
    writeCopy(sheet, judged);
    Map<String, String> links = copyPhotos(sheet);
    Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(root.resolve(JSON).toFile(), judged);
    Files.writeString(root.resolve(MARKDOWN), new MarkdownReport(judged, links).render(title));
    return Files.writeString(
        root.resolve(PAGE),
        new Pages(ReportFolder.class, Labels.Language.EN)
            .render("report", Map.of("title", title, "sheet", judged, "links", links)));
  }

  /** A person may have written in an earlier copy, so that one is kept under a number. */
  private void writeCopy(Sheet sheet, JudgedSheet judged) throws IOException {
    boolean workbook = MoreFiles.getFileExtension(sheet.file()).equalsIgnoreCase("xlsx");
    List<List<String>> rows = SheetCopy.rows(sheet.header(), judged);
    byte[] content = workbook ? TableWriter.xlsx(rows) : TableWriter.csv(rows);
    String extension = workbook ? ".xlsx" : ".csv";
    Path copy = root.resolve("judged" + extension);
    if (Files.exists(copy) && !Arrays.equals(Files.readAllBytes(copy), content)) {
      Files.move(
          copy,
          Stream.iterate(1, number -> number + 1)
              .map(number -> root.resolve("judged.earlier-" + number + extension))
              .filter(Files::notExists)
              .findFirst()
              .orElseThrow());
    }
    Files.write(copy, content);
  }

  /** The runner's next run overwrites its own photos. Ours are named by their content. */
  private Map<String, String> copyPhotos(Sheet sheet) throws IOException {
    Map<String, String> links = new HashMap<>();
    Files.createDirectories(root.resolve("photos"));
    for (Shot shot :
        sheet.rows().stream().flatMap(row -> row.subject().shots().stream()).toList()) {
      Path original = sheet.photo(shot.file());
      String link =
          "photos/"
              + shot.picture().hash()
              + "."
              + MoreFiles.getFileExtension(original).replaceAll("\\W", "");
      if (Files.notExists(root.resolve(link))) {
        Files.copy(original, root.resolve(link));
      }
      links.put(shot.file(), link);
    }
    return links;
  }
}
