package dev.playoff.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.playoff.core.fault.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "model,build_time,note\n가,8:52,\"a, b; c\"\nb,,\n",
        "\uFEFFModel;Build time;NOTE;;\r\n가;8:52;\"a, b; c\";;\r\n;;;;\r\nb\r\n",
        "Model\n\nresults, October\n\nmodel\tbuild-time\tnote\n 가 \t8:52\ta, b; c\n\nb\t\t",
        "sep=;\nmodel;build_time;note\n가;8:52;\"a, b; c\"\nmodel;build_time;note\nb;;",
        "model,build_time,note\n\u1100\u1161\u200b,8:52,\"a, b; c\"\n\uFEFFModel,Build time,Note\nb",
        "model, build_time, note\n가, 8:52, \"a, b; c\"\nb,,\n",
        "\"model\";\"build_time\";\"note\"\r\"가\";\"8:52\";\"a, b; c\"\r\"b\";\"\";\"\"\r"
      })
  void savedInAnyWayItIsTheSameTable(String text) throws IOException {
    Table table = read(text.getBytes(UTF_8));
    assertThat(table.rows())
        .extracting(Table.Row::cells)
        .containsExactly(List.of("가", "8:52", "a, b; c"), List.of("b", "", ""));
    assertThat(table.rows().get(0).get("build_time")).isEqualTo("8:52");
  }

  @Test
  void rowsKeepTheNumbersThatASpreadsheetShows() throws IOException {
    Table table = read("Title\n\nmodel,note\na,\"two\nlines\"\n\nb,\n".getBytes(UTF_8));
    assertThat(table.rows()).extracting(Table.Row::number).containsExactly(4, 6);
  }

  @Test
  void unreadableFileIsRefusedWithItsCause() {
    assertRefused(
        "name;run\na;1\n".getBytes(UTF_8),
        ":1: there is no column 'model'. The columns are: name, run.");
    assertRefused(
        "model,run\na,92,5\n".getBytes(UTF_8), ":2: the row has 3 cells, but the header only 2");
    assertRefused("model,run\na,1\n\"b,2\nc,3\n".getBytes(UTF_8), ":3: a quote is not closed");

    assertRefused("model,run\n가나,1\n".getBytes(Charset.forName("EUC-KR")), "not UTF-8");
    assertRefused(new byte[0], "no table");
    assertRefused(new byte[] {'P', 'K', 3, 4, 0, 0}, "damaged, or no xlsx workbook");
  }

  @Test
  void workbookIsReadAsItShows() throws IOException {
    Path file = folder.resolve("typed.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", null)) {
      workbook.newWorksheet("Cover").value(0, 0, "October");
      Worksheet sheet = workbook.newWorksheet("Scores");
      List<String> header =
          List.of("Model", "run", "typed", "formatted", "day", "share", "unit", "id");
      header.forEach(name -> sheet.value(2, header.indexOf(name), name));
      sheet.value(3, 0, 7.0);
      sheet.value(3, 1, 0.1 + 0.2);
      sheet.value(3, 2, (8 * 60 + 52) / 1440.0);
      sheet.style(3, 2).format("h:mm").set();
      sheet.value(3, 3, (8 * 60 + 52) / 86400.0);
      sheet.style(3, 3).format("mm:ss").set();
      sheet.value(3, 4, LocalDate.of(2026, 10, 5));
      sheet.style(3, 4).format("d/m/yyyy").set();
      sheet.value(3, 5, 0.85);
      sheet.style(3, 5).format("0%").set();
      sheet.value(3, 7, 7);
      sheet.style(3, 7).format("000").set();
      sheet.value(3, 6, 12);
      sheet.style(3, 6).format("[Red]\"day: \"0").set();
    }
    Table.Row row = Table.read(file, List.of("model")).rows().get(0);
    assertThat(row.cells())
        .containsExactly("7", "0.3", "8:52", "8:52", "2026-10-05", "85%", "12", "007");
    assertThat(row.number()).isEqualTo(4);
  }

  @Test
  void tableOnSeveralTabsIsRefusedWithTheirNames() throws IOException {
    Path file = folder.resolve("tabs.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", null)) {
      for (String tab : List.of("Template", "v1", "v2")) {
        Worksheet sheet = workbook.newWorksheet(tab);
        sheet.value(0, 0, "model");
        sheet.value(0, 1, "run");
        if (tab.startsWith("v")) {
          sheet.value(1, 0, "a");
        }
      }
    }
    assertThatThrownBy(() -> Table.read(file, List.of("model")))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("the tabs 'v1', 'v2' each hold a table");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.csv", "out.xlsx"})
  void whatIsWrittenReadsBackTheSame(String name) throws IOException {
    Path file = folder.resolve(name);
    TableWriter.write(
        file,
        List.of(List.of("model", "a", "b", "c"), List.of("=1+1", -2.5, "'=x", "한글, \"q\"\nnext")));
    assertThat(Table.read(file, List.of("model")).rows().get(0).cells())
        .containsExactly("=1+1", "-2.5", "'=x", "한글, \"q\"\nnext");
  }

  @Test
  void formulaStaysTextInCsv() throws IOException {
    assertThat(new String(TableWriter.csv(List.of(List.of("=1+1", " @x", "a;=b", -2))), UTF_8))
        .isEqualTo("\"'=1+1\",\"' @x\",\"a;=b\",-2\n");
  }

  @Test
  void terminalColumnsLineUpAndControlNothing() {
    TextTable table = new TextTable(List.of("model", ">total"));
    table.add(List.of("한글모델", "7"));
    table.add(List.of("a\u001b[2J\n", "1000"));
    assertThat(table.render()).isEqualTo("model     total\n한글모델      7\na [2J      1000\n");
  }

  @Test
  void twoColumnsOfOneNameMatterOnlyIfItIsRead() throws IOException {
    Table.Row row = read("model,Note,note\na,b,c".getBytes(UTF_8)).rows().get(0);
    assertThat(row.get("model")).isEqualTo("a");
    assertThatThrownBy(() -> row.get("note"))
        .hasMessageContaining(":1: two columns are called 'note'");
  }

  @Test
  void tablePastALimitIsRefusedWithIt() throws IOException {
    assertRefused(("model,a\nb," + "x".repeat(40_000)).getBytes(UTF_8), ":2: a cell is longer");
    assertRefused(
        ("model,a\nb" + ",".repeat(20_000)).getBytes(UTF_8),
        ":2: more than the limit of 16,384 columns");
    assertRefused(
        ("model" + ",a".repeat(9_999) + "\nb".repeat(200)).getBytes(UTF_8),
        ":101: more than the limit of 100,000 rows or 1,000,000 cells");
    ByteArrayOutputStream bomb = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bomb)) {
      zip.setLevel(1);
      zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
      zip.write(new byte[51 << 20]);
    }
    assertRefused(bomb.toByteArray(), "unpacks to more than the limit of 50 MiB");
  }

  private void assertRefused(byte[] content, String message) {
    assertThatThrownBy(() -> read(content))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  private Table read(byte[] content) throws IOException {
    return Table.read(Files.write(folder.resolve("table.csv"), content), List.of("model"));
  }
}
