package dev.playoff.scoreboard.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.table.TableWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableRankingsTest {
  private static final Path PUBLISHED = Path.of("src/test/resources/dev/playoff/scoreboard/tables");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"shooter-v1.csv", "blocks-v1.csv", "blocks-v2.csv", "defense-v1.csv"})
  void publishedRanksComeOutHoweverTheTableIsSaved(String name) throws IOException {
    List<String> expected = new ArrayList<>();
    List<List<String>> given = new ArrayList<>();
    for (String line : Files.readAllLines(PUBLISHED.resolve(name))) {
      List<String> cells = List.of(line.split(",", -1));
      expected.add(
          cells.get(0) + "," + String.join(",", cells.subList(cells.size() - 3, cells.size())));
      given.add(cells.subList(0, cells.size() - 3));
    }
    expected.remove(0);

    Path european =
        write(
            "european.csv",
            given.stream()
                .map(row -> String.join(";", row).replace('.', ','))
                .collect(Collectors.joining("\r\n", "\uFEFFOctober;;\r\n;;\r\n", "\r\n")));
    List<List<?>> typed = new ArrayList<>(List.of(List.of("October"), List.of()));
    given.forEach(
        row ->
            typed.add(
                row.stream()
                    .map(cell -> cell.matches("[\\d.]+") ? Double.valueOf(cell) : cell)
                    .toList()));
    TableWriter.write(folder.resolve("typed.xlsx"), typed);

    for (Path file : List.of(PUBLISHED.resolve(name), european, folder.resolve("typed.xlsx"))) {
      assertThat(rank(file))
          .extracting(row -> fields(row, "model", "total", "rank", "practicalRank"))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void contestIsTheMeanOfItsRoundsToOneDecimal() throws IOException {
    JsonNode ranking =
        rank(
            write("shooter-v1.csv", "model,total\na,903\nb,871\nc,828\nd,0\nabsent,999"),
            write("shooter-v2.csv", "model,total\na,881\nb,881\nc,864\nd,756"),
            write("shooter-v3.csv", "model,total\na,900\nb,800\nc,818\nd,756"));
    assertThat(ranking)
        .extracting(row -> fields(row, "model", "total", "rank"))
        .containsExactly("a,894.7,1", "b,850.7,2", "c,836.7,3", "d,504,4", "absent,,");
    assertThat(ranking.at("/0/rounds"))
        .extracting(round -> fields(round, "change"))
        .containsExactly("", "-22", "19");
  }

  @Test
  void rankChangeIsTheEarlierContestsRankMinusTheLaterOnes() throws IOException {
    Path[] tables = {PUBLISHED.resolve("shooter-v1.csv"), PUBLISHED.resolve("blocks-v1.csv")};
    assertThat(rank(tables))
        .extracting(row -> fields(row, "contest", "model", "rank", "rankChange"))
        .contains("shooter,mcv,7,", "blocks,mcv,1,6", "blocks,q38,4,-3");
    assertThat(new TableRankings(List.of(tables)).text()).containsPattern("mcv +7 +1  \\(\\+6\\)");
  }

  @Test
  void columnOfOddlyWrittenPointsIsReadOrRefusedButNeverDropped() throws IOException {
    Path table = write("t.csv", "model,play,code,feel,readme\na,1.5E+02,200 pts,１００,50점");
    assertThat(rank(table).at("/0/total").asText()).isEqualTo("500");
    assertThatThrownBy(() -> rank(write("t.csv", "model,play,code\na,1,150/200")))
        .hasMessageContaining("'150/200' under 'code' is not a number");
  }

  @Test
  void remarksAndSummariesAreNoPoints() throws IOException {
    Path table =
        write(
            "t.csv",
            "No.,Model,vendor,play,code,Total,Build time\n1,a,x,300,400,700,1:02:03\n2,b,y,200,400,600,90s\n,Average,,250,400,650,");
    assertThat(rank(table))
        .extracting(row -> fields(row, "model", "total", "practicalRank"))
        .containsExactly("a,700,2", "b,600,1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "b;1;;1:00|:3: 'b' has no points under 'code'",
        "b;1;9o;1:00|:3: '9o' under 'code' is not a number",
        "b;0;1,000;1:00|:3: '1,000' under 'code' could be 1 or 1000",
        "b;600;401;1:00|:3: the columns play, code add up to 1001",
        "b;1;1;532|:3: '532' is not a build time",
        "a;1;1;|:3: 'a' is already in row 2",
        ";1;1;|:3: the row has no model"
      })
  void doubtfulRowIsRefusedWithItsLine(String row, String message) {
    assertThatThrownBy(() -> rank(write("t.csv", "model;play;code;build_time\na;1;2;\n" + row)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "Build time (s), 532, 90",
    "buildtime, 8:52, 1:30",
    "build_time_min, 10, 9.5",
    "Time (seconds), 100, 1:30",
    "Duration [mm:ss], 8:52, 1:30"
  })
  void buildTimeAndPlaceAreNoPointsHoweverSpelt(String column, String slow, String fast)
      throws IOException {
    Path table =
        write(
            "t.csv",
            "Place,model,play,time,Total score,%s\n1,a,600,100,700,%s\n2,b,550,50,600,%s"
                .formatted(column, slow, fast));
    assertThat(rank(table))
        .extracting(row -> fields(row, "model", "total", "practicalRank"))
        .containsExactly("a,700,2", "b,600,1");
  }

  @Test
  void modelIsTheSameInEveryTableWhateverItsLetterCase() throws IOException {
    JsonNode ranking =
        rank(
            write("t-v1.csv", "model,total\nQwen,900"), write("t-v2.csv", "model,total\nqwen,800"));

    assertThat(ranking)
        .extracting(row -> fields(row, "model", "total", "rank"))
        .containsExactly("Qwen,850,1");
  }

  @Test
  void notesNameTheColumnsAddedAndTheRowsLeftOut() throws IOException {
    Path table = write("t.csv", "model,play,code,notes\nMax.,400,600,\nqwen-max,1,2,\nAvg,1,2,");
    assertThat(rank(table)).extracting(row -> fields(row, "model")).containsExactly("qwen-max");
    assertThat(new TableRankings(List.of(table)).notes())
        .containsExactly(
            "t: the points are play + code.",
            "t: the row 'Max.' is taken for a summary, and left out.",
            "t: the row 'Avg' is taken for a summary, and left out.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "feel|\"\"|\"\"|:1: no model has points under 'feel'",
        "feel|TBD|-|:1: no model has points under 'feel'",
        "Size (GB)|18|7|:1: 'Size (GB)' does not sound like points",
        "tok/s|40|90|:1: 'tok/s' does not sound like points",
        "Result|30|70|:1: 'Result' is the sum of the other areas",
        "buildtime|532|90|:2: '532' is not a build time",
        "Build time (s)|1,200|90|:2: in '1,200', the comma could mark thousands",
        "duration;build_time|1s;2s|1s;2s|:1: both 'duration' and 'build_time' could be the build time"
      })
  void doubtfulColumnIsRefused(String column, String first, String second, String message) {
    String text = "model;play;code;%s\na;10;20;%s\nb;30;40;%s".formatted(column, first, second);
    assertThatThrownBy(() -> rank(write("t.csv", text)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static JsonNode rank(Path... tables) throws IOException {
    return Json.MAPPER.readTree(Json.write(new TableRankings(List.of(tables)).json()));
  }

  private static String fields(JsonNode row, String... names) {
    return Stream.of(names).map(name -> row.get(name).asText("")).collect(Collectors.joining(","));
  }
}
