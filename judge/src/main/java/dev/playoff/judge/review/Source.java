package dev.playoff.judge.review;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.playoff.core.blind.Comments;
import dev.playoff.core.document.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A text that a reviewer reads and may quote: a file, or a stretch of one. */
public record Source(String path, List<Line> lines) {
  private static final int LONGEST_LINE = 1000;
  private static final int NUMBER_WIDTH = 7;
  private static final Pattern PROSE =
      Pattern.compile("(?i)\\.(md|markdown|txt|rst|adoc)$|(^|/)[^./]+$");

  /** A very long line is several of these with one number, so that it can be split into parts. */
  public record Line(int number, String text) {
    int size() {
      return text.length() + NUMBER_WIDTH;
    }
  }

  static Source of(String path, String text) {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      for (String piece : Splitter.fixedLength(LONGEST_LINE).split(line)) {
        lines.add(new Line(number, piece));
      }
    }
    return new Source(path, lines);
  }

  /** The text, with a dot for each character of a comment. A document has no code at all. */
  String code() {
    if (PROSE.matcher(path).find()) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (Line line : lines) {
      text.append(line.number() == number ? "" : "\n").append(line.text());
      number = line.number();
    }
    return Comments.replace(
        path,
        text.toString(),
        comment -> CharMatcher.whitespace().negate().replaceFrom(comment, '.'));
  }

  /** Deals sources into parts of at most so many characters. Only a longer one is itself split. */
  static List<List<Source>> inParts(List<Source> sources, int most) {
    List<List<Source>> parts = new ArrayList<>();
    int room = 0;
    for (Source piece : sources.stream().flatMap(source -> source.split(most).stream()).toList()) {
      if (parts.isEmpty() || piece.size() > room) {
        parts.add(new ArrayList<>());
        room = most;
      }
      parts.get(parts.size() - 1).add(piece);
      room -= piece.size();
    }
    return parts;
  }

  int size() {
    return lines.stream().mapToInt(Line::size).sum();
  }

  List<String> texts() {
    return lines.stream().map(Line::text).toList();
  }

  /** Every line begins with its number, so none can pass for a heading of ours. */
  String numbered() {
    return lines.stream()
        .map(line -> line.number() + "| " + line.text() + "\n")
        .collect(Collectors.joining("", "## File " + Json.write(path) + "\n", ""));
  }

  private List<Source> split(int most) {
    List<Source> pieces = new ArrayList<>();
    int start = 0;
    int size = 0;
    for (int index = 0; index < lines.size(); index++) {
      if (size > 0 && size + lines.get(index).size() > most) {
        pieces.add(new Source(path, lines.subList(start, index)));
        start = index;
        size = 0;
      }
      size += lines.get(index).size();
    }
    pieces.add(new Source(path, lines.subList(start, lines.size())));
    return pieces;
  }
}
