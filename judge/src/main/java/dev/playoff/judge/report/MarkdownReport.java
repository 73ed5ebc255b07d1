package dev.playoff.judge.report;

import dev.playoff.core.table.TextTable;
import dev.playoff.judge.sheet.JudgedRow;
import dev.playoff.judge.sheet.JudgedSheet;
import dev.playoff.judge.subject.Shot;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code report.md}: the alarms first, then every row. */
final class MarkdownReport {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~#!@]|:(?=//)");

  private final JudgedSheet sheet;
  private final Map<String, String> links;
  private final StringBuilder text = new StringBuilder();

  MarkdownReport(JudgedSheet sheet, Map<String, String> links) {
    this.sheet = sheet;
    this.links = links;
  }

  String render(String title) {
    text.append("# ")
        .append(plain(title))
        .append("\n\n")
        .append(String.join("\n", sheet.summary()))
        .append('\n');
    list("Alarms", sheet.alarms().stream().map(this::alarm));
    list("Unfinished", sheet.errors().stream().map(MarkdownReport::plain));
    list("Notes", sheet.notes().stream().map(MarkdownReport::plain));
    text.append(
        "\n## Checks\n\n| id | criterion | verdict | gates | reason | photos |\n|---|---|---|---|---|---|\n");
    sheet.rows().forEach(this::row);
    list(
        "Warnings",
        sheet.rows().stream()
            .map(JudgedRow::row)
            .flatMap(
                row -> row.warnings().stream().map(warning -> plain(row.id() + ": " + warning))));
    list(
        "Side findings",
        sheet.sideFindings().stream()
            .map(found -> plain(found.what()) + " " + photos(found.photos().stream())));
    list(
        "Cost",
        sheet.spending().stream()
            .map(line -> plain(line.stage() + ", " + line.model() + ". " + line.sentence())));
    list("Models", sheet.stamps().stream().map(MarkdownReport::plain));
    return text.toString();
  }

  private String alarm(JudgedRow row) {
    return plain(
        row.row().id()
            + " is "
            + row.verdict()
            + (row.borrowed().isEmpty() ? "" : ", on a borrowed photo")
            + ". Second eye: "
            + row.secondEye());
  }

  private void row(JudgedRow row) {
    String own = photos(row.row().subject().shots().stream().map(Shot::file));
    text.append(
        Stream.of(
                plain(row.row().id()),
                plain(row.row().subject().criterion()),
                row.verdict().name(),
                String.join(" ", row.gates())
                    + row.original()
                        .filter(said -> said != row.verdict())
                        .map(said -> " (the model said " + said + ")")
                        .orElse(""),
                plain(row.reason()),
                row.borrowed().isEmpty()
                    ? own
                    : own + ", borrowed: " + photos(row.borrowed().stream()))
            .collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private String photos(Stream<String> names) {
    return names
        .map(name -> "[" + plain(name) + "](" + links.get(name) + ")")
        .collect(Collectors.joining(", "));
  }

  private void list(String heading, Stream<String> items) {
    String lines = items.map(item -> "- " + item + "\n").collect(Collectors.joining());
    if (!lines.isEmpty()) {
      text.append("\n## ").append(heading).append("\n\n").append(lines);
    }
  }

  private static String plain(String text) {
    return MARKUP.matcher(TextTable.harmless(text)).replaceAll("\\\\$0");
  }
}
