package dev.playoff.testrunner.scripted;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be read and pointed at on a page, at one moment. */
record Page(Frame frame, List<Part> parts) {
  private static final int SMALLEST_PICTURE = 100;

  private record Spot(String text, Box box, boolean control) {}

  static Page after(Play play, int ticks) {
    return new Page(play.lookAfter(ticks), play.survey());
  }

  /** All that a reader sees, from left to right and from top to bottom. */
  String text() {
    List<Spot> pieces =
        Stream.concat(visible(Mark.Kind.TEXT, Mark.Kind.IMAGE), values())
            .sorted(Comparator.comparingDouble(spot -> spot.box.centreY()))
            .toList();
    List<List<Spot>> rows = new ArrayList<>();
    for (Spot piece : pieces) {
      if (rows.isEmpty() || piece.box.centreY() >= rows.get(rows.size() - 1).get(0).box.bottom()) {
        rows.add(new ArrayList<>());
      }
      rows.get(rows.size() - 1).add(piece);
    }
    StringBuilder text = new StringBuilder();
    Box above = null;
    for (List<Spot> row : rows) {
      Box box = row.stream().map(Spot::box).reduce(Box::union).orElseThrow();
      if (above != null) {
        // A phrase goes on in the next row only where that is the next line of one text.
        boolean near =
            above.gapAcross(box) < 0
                && above.gapDown(box) < Math.min(above.height(), box.height()) * 0.7;
        text.append(near ? " " : " ¶ ");
      }
      text.append(
          row.stream()
              .sorted(Comparator.comparingInt(spot -> spot.box.x()))
              .map(Spot::text)
              .collect(Collectors.joining(" ")));
      above = box;
    }
    return text.toString();
  }

  boolean shows(Phrase phrase) {
    return phrase.isIn(text()) || lines().anyMatch(line -> phrase.isIn(line.text));
  }

  /** A control before a text, and a whole text before a part of one; then the first in reading. */
  Optional<Box> find(Phrase phrase) {
    Stream<Spot> named =
        parts.stream()
            .filter(part -> part.kind() == Part.Kind.FIELD || part.kind() == Part.Kind.CONTROL)
            .filter(Page::isInSight)
            .flatMap(part -> part.text().lines().map(name -> new Spot(name, part.shown(), true)));
    List<Box> clickable = visible(Mark.Kind.CONTROL).map(Spot::box).toList();
    Stream<Spot> texts =
        Stream.concat(visible(Mark.Kind.TEXT, Mark.Kind.IMAGE), lines())
            .map(
                spot ->
                    new Spot(
                        spot.text,
                        spot.box,
                        clickable.stream().anyMatch(box -> box.holdsCentreOf(spot.box))));
    return Stream.concat(named, texts)
        .filter(spot -> phrase.isIn(spot.text))
        .min(
            Comparator.comparing((Spot spot) -> !(spot.control && phrase.isAllOf(spot.text)))
                .thenComparing(spot -> !spot.control)
                .thenComparing(spot -> !phrase.isAllOf(spot.text))
                .thenComparingInt(spot -> spot.box.y()))
        .map(Spot::box);
  }

  /** Whether it may hold words that cannot be read: in WebGL, a frame, or pictures of letters. */
  boolean isOpaque() {
    boolean wordless = frame.marks().stream().noneMatch(mark -> mark.kind() == Mark.Kind.TEXT);
    return frame.marks().stream()
        .anyMatch(
            mark ->
                mark.kind() == Mark.Kind.BLOB
                    || (mark.kind() == Mark.Kind.FOREIGN
                        && mark.box().shortSide() > SMALLEST_PICTURE)
                    || (wordless && mark.kind() == Mark.Kind.IMAGE && mark.text().isEmpty()));
  }

  private Stream<Spot> lines() {
    return Line.in(frame).stream()
        .filter(Line::written)
        .map(line -> new Spot(line.text(), line.box(), line.control()));
  }

  private Stream<Spot> values() {
    return parts.stream()
        .filter(part -> part.kind() == Part.Kind.VALUE && isInSight(part))
        .map(part -> new Spot(part.text(), part.shown(), false));
  }

  private static boolean isInSight(Part part) {
    return part.shown().area() > 0 && part.coveredBy() == 0;
  }

  private Stream<Spot> visible(Mark.Kind... kinds) {
    return frame.marks().stream()
        .filter(mark -> List.of(kinds).contains(mark.kind()) && mark.visible())
        .filter(mark -> mark.kind() == Mark.Kind.CONTROL || isWritten(mark))
        .map(mark -> new Spot(whole(mark), mark.box(), false));
  }

  /** A picture's words are only its file's name. */
  private static boolean isWritten(Mark mark) {
    return mark.kind() == Mark.Kind.TEXT || mark.text().matches("\\P{L}+");
  }

  /** A mark has only the beginning of a long paragraph. */
  private String whole(Mark mark) {
    return mark.text().length() < Mark.LONGEST_TEXT
        ? mark.text()
        : parts.stream()
            .map(Part::text)
            .filter(text -> text.startsWith(mark.text()))
            .findFirst()
            .orElse(mark.text());
  }
}
