package dev.playoff.judge.sheet;

import static java.util.Objects.requireNonNull;

import dev.playoff.core.table.Table;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.judge.subject.Subject;
import dev.playoff.judge.subject.Wording;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A QA run's checks, with their photos. It lints as it reads; a row's trouble stays in its row. */
public final class Sheet {
  private static final int MOST_ROWS = 5_000;
  private static final int MOST_PHOTOS_A_ROW = 16;
  private static final Map<String, Verdict> VERDICTS =
      Map.of(
          "PASS",
          Verdict.PASS,
          "PASSED",
          Verdict.PASS,
          "FAIL",
          Verdict.FAIL,
          "FAILED",
          Verdict.FAIL,
          "BLOCKED",
          Verdict.BLOCKED,
          "NA",
          Verdict.NA,
          "N/A",
          Verdict.NA);
  private static final Set<String> UNDECIDED = Set.of("", "SKIP", "SKIPPED", "EVIDENCE");

  private final Path file;
  private final Map<Column, String> headers;
  private final Table table;
  private final Album album;
  private final List<SheetRow> rows = new ArrayList<>();

  /**
   * @param mapped the headers that stand for our column names
   */
  public Sheet(Path file, List<Path> shotFolders, Map<String, String> mapped) {
    this.file = file;
    headers = Column.headers(mapped);
    table =
        Table.read(
            file,
            Stream.concat(
                    Stream.of(Column.ID, Column.CRITERION, Column.SHOTS).map(this::header),
                    mapped.values().stream())
                .distinct()
                .toList(),
            "Name another header with --column, as in --column id=\"Test ID\".");
    if (table.rows().isEmpty() || table.rows().size() > MOST_ROWS) {
      throw table.error(
          "a sheet has from 1 to 5,000 rows below its header, not " + table.rows().size() + ".");
    }
    album =
        new Album(
            new ShotFolders(shotFolders),
            table.rows().stream().map(row -> cell(row, Column.SHOTS)).toList());
    Map<String, Integer> numbers = new HashMap<>();
    for (Table.Row row : table.rows()) {
      SheetRow read = read(row);
      Integer earlier = numbers.put(read.id(), row.number());
      if (earlier != null) {
        throw row.error(
            "row " + earlier + " has the id '" + read.id() + "' too. Give each check its own.");
      }
      rows.add(read);
    }
  }

  public Path file() {
    return file;
  }

  public List<String> header() {
    return table.header();
  }

  public List<SheetRow> rows() {
    return Collections.unmodifiableList(rows);
  }

  /** The headers of the columns that are only copied, among which may be one that was meant. */
  public List<String> unreadColumns() {
    Set<String> read = headers.values().stream().map(Table::key).collect(Collectors.toSet());
    return header().stream()
        .filter(
            name ->
                !name.isEmpty()
                    && !read.contains(Table.key(name))
                    && !Table.key(name).startsWith("judge_"))
        .toList();
  }

  /** Where a photo that a row holds came from. */
  public Path photo(String name) {
    return album.file(name);
  }

  private SheetRow read(Table.Row row) {
    String id = cell(row, Column.ID);
    String criterion = cell(row, Column.CRITERION);
    String mark = word(row, Column.VERDICT).toUpperCase(Locale.ROOT);
    Verdict runner = VERDICTS.getOrDefault(mark, Verdict.BLOCKED);
    Album.Found photos = album.of(cell(row, Column.SHOTS));
    Subject subject =
        new Subject(
            id.isEmpty() ? "row " + row.number() : id,
            criterion,
            cell(row, Column.STEPS),
            cell(row, Column.PREMISE),
            isAction(row),
            photos.shots());
    boolean open = runner == Verdict.FAIL || runner == Verdict.BLOCKED;
    List<String> warnings = new ArrayList<>(photos.problems());
    if (open) {
      obstacle(subject, photos).ifPresent(warnings::add);
    }
    boolean target = open && warnings.isEmpty();
    if (target && subject.action() && subject.pictures(Photo.Role.AFTER).isEmpty()) {
      warnings.add(
          "It cannot pass: no photo is known to show the action's result. Add a photo from before it,"
              + " put 'after' in the file's name, or set its kind to 'shows'.");
    }
    if (target && Wording.claimsBehaviour(subject.premise())) {
      warnings.add(
          "Its premise makes a claim about behaviour, which the judge would believe. Keep to requirements.");
    }
    if (!VERDICTS.containsKey(mark) && !UNDECIDED.contains(mark)) {
      warnings.add("Its verdict '" + mark + "' is unknown, and counts as undecided.");
    }
    Taps.warning(cell(row, Column.TAPS), cell(row, Column.CURRENT_TAPS)).ifPresent(warnings::add);
    return new SheetRow(row.cells(), subject, runner, target, expected(row), warnings);
  }

  private static Optional<String> obstacle(Subject subject, Album.Found photos) {
    if (subject.criterion().isEmpty()) {
      return Optional.of("It has no criterion.");
    }
    if (photos.shots().size() > MOST_PHOTOS_A_ROW) {
      return Optional.of("It has more than the limit of " + MOST_PHOTOS_A_ROW + " photos.");
    }
    return photos.shots().isEmpty() && photos.problems().isEmpty()
        ? Optional.of("It has no photo.")
        : Optional.empty();
  }

  private boolean isAction(Table.Row row) {
    String kind = word(row, Column.KIND);
    return switch (kind.toLowerCase(Locale.ROOT)) {
      case "action" -> true;
      case "shows", "show" -> false;
      case "" -> Wording.isAction(cell(row, Column.CRITERION), cell(row, Column.STEPS));
      default -> throw row.error("the kind is 'shows' or 'action', not '" + kind + "'.");
    };
  }

  private @Nullable Verdict expected(Table.Row row) {
    String key = word(row, Column.EXPECTED);
    Verdict verdict = VERDICTS.get(key.toUpperCase(Locale.ROOT));
    if (verdict == null && !key.isEmpty()) {
      throw row.error(
          "'"
              + header(Column.EXPECTED)
              + "' is the answer key: PASS, FAIL, BLOCKED or NA. If the column holds"
              + " something else, rename it, or map it with --column criterion="
              + header(Column.EXPECTED)
              + ".");
    }
    return verdict;
  }

  /** A header that was mapped to one column no longer stands for another. */
  private String cell(Table.Row row, Column column) {
    String key = Table.key(header(column));
    boolean taken =
        key.equals(Table.key(column.name()))
            && headers.values().stream().filter(other -> Table.key(other).equals(key)).count() > 1;
    return taken ? "" : row.get(key);
  }

  /** An East Asian keyboard may type it in full-width letters. */
  private String word(Table.Row row, Column column) {
    return Normalizer.normalize(cell(row, column), Normalizer.Form.NFKC);
  }

  private String header(Column column) {
    return requireNonNull(headers.get(column));
  }
}
