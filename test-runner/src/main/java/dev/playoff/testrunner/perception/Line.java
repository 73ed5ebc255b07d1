package dev.playoff.testrunner.perception;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Iterables;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Text that reads as one line, or the label of a control.
 *
 * @param control whether the page makes it a button
 * @param written false for a control with no words on it, which goes by its name in the page
 */
public record Line(String text, Box box, boolean control, boolean written) {
  private static final Pattern DIGITS = Pattern.compile("\\d[\\d,.]*");
  private static final Pattern SPACED_OUT = Pattern.compile("(?<=(?:^| )\\p{L}) (?=\\p{L}(?: |$))");
  private static final Pattern THREE_SPACED = Pattern.compile("^\\p{L} \\p{L} \\p{L} ");

  /** Keyed by identity: frames in which nothing changed share their marks. */
  private static final LoadingCache<List<Mark>, List<Line>> READ =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(Line::read));

  /** What a player can read in a frame. */
  public static List<Line> in(Frame frame) {
    return READ.getUnchecked(frame.marks());
  }

  public boolean says(Words words) {
    return words.in(text);
  }

  /** The text without its numbers, which is what stays the same from frame to frame. */
  public String wording() {
    return DIGITS.matcher(text).replaceAll("#");
  }

  public boolean hasLetters() {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  private static List<Line> read(List<Mark> marks) {
    List<Line> controls = new ArrayList<>();
    List<Line> pieces = new ArrayList<>();
    for (Mark mark : marks) {
      if (!mark.text().isEmpty() && mark.visible()) {
        boolean control = mark.kind() == Mark.Kind.CONTROL;
        Line line =
            new Line(mark.text(), mark.box(), control, !control || hasWordsOn(mark.box(), marks));
        if (control) {
          if (!line.written
              || hasWordsOn(mark.box(), marks.stream().filter(Mark::visible).toList())) {
            controls.add(line);
          }
        } else if (controls.stream().noneMatch(line::labels)
            && pieces.stream().noneMatch(line::shadows)) {
          pieces.add(line);
        }
      }
    }
    pieces.sort(Comparator.comparingInt(piece -> piece.box.x()));
    List<Line> lines = new ArrayList<>();
    for (Line piece : pieces) {
      int before = Iterables.indexOf(lines, piece::follows);
      if (before < 0) {
        lines.add(piece);
      } else {
        lines.set(before, lines.get(before).joined(piece));
      }
    }
    return Stream.concat(controls.stream(), lines.stream().map(Line::closedUp)).toList();
  }

  private static boolean hasWordsOn(Box box, List<Mark> marks) {
    return marks.stream()
        .anyMatch(
            mark ->
                mark.kind() == Mark.Kind.TEXT
                    && box.holdsCentreOf(mark.box())
                    && mark.text().codePoints().anyMatch(Character::isLetter));
  }

  private boolean labels(Line button) {
    return button.box.holdsCentreOf(box) && button.text.contains(text);
  }

  /** Text is often drawn twice, for a shadow or an outline. */
  private boolean shadows(Line other) {
    return text.equals(other.text) && box.distance(other.box) < Math.min(8, box.width() * 0.6);
  }

  private boolean follows(Line left) {
    int height = Math.min(box.height(), left.box.height());
    int gap = box.x() - left.box.right();
    return -box.gapDown(left.box) > height * 0.6 && gap > -height / 2 && gap < height * 0.9;
  }

  private Line joined(Line right) {
    boolean apart = right.box.x() - box.right() > Math.min(box.height(), right.box.height()) * 0.2;
    return new Line(text + (apart ? " " : "") + right.text, box.union(right.box), false, true);
  }

  /** "G A M E O V E R" is read as a word. */
  private Line closedUp() {
    return THREE_SPACED.matcher(text).find()
        ? new Line(SPACED_OUT.matcher(text).replaceAll(""), box, false, true)
        : this;
  }
}
