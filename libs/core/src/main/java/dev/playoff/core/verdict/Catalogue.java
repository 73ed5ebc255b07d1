package dev.playoff.core.verdict;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.playoff.core.document.Word;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The public check ids, and what each one asks. */
public final class Catalogue {
  /** Whether a still picture can prove a criterion. */
  public enum Kind implements Word {
    /** Something is visible. */
    SHOWS,
    /** An input, or time passing, has a result. */
    ACTION,
    /** Some part of it leaves no trace in a still, so no photo settles it. */
    UNSEEN
  }

  /** A check's meaning. */
  public record Definition(String id, Kind kind, String criterion) {}

  private static final List<Definition> ALL = load();

  private Catalogue() {}

  public static List<Definition> all() {
    return ALL;
  }

  public static Optional<Definition> find(String id) {
    return ALL.stream().filter(definition -> definition.id().equals(id)).findFirst();
  }

  private static List<Definition> load() {
    try (MappingIterator<Definition> rows =
        new CsvMapper()
            .readerFor(Definition.class)
            .with(CsvSchema.emptySchema().withHeader().withColumnSeparator('\t'))
            .readValues(Catalogue.class.getResourceAsStream("checks.tsv"))) {
      return List.copyOf(rows.readAll());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
