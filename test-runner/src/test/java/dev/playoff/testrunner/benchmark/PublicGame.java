package dev.playoff.testrunner.benchmark;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.playoff.core.verdict.Genre;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * A row of {@code public-games.tsv}.
 *
 * @param ratedRuns yes, no or empty: what the person who played it said
 */
@JsonIgnoreProperties(ignoreUnknown = true)
record PublicGame(
    String name,
    Selection.Part part,
    String group,
    Genre genre,
    String rendering,
    @JsonProperty("rated_runs") String ratedRuns) {

  static List<PublicGame> all() {
    try (MappingIterator<PublicGame> rows =
        new CsvMapper()
            .readerFor(PublicGame.class)
            .with(CsvSchema.emptySchema().withHeader().withComments().withColumnSeparator('\t'))
            .readValues(PublicGame.class.getResourceAsStream("public-games.tsv"))) {
      return rows.readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Phaser and Pixi draw with WebGL where they can. */
  boolean usesWebGl() {
    return rendering.matches("webgl.*|phaser|pixi");
  }
}
