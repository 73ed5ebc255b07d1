package dev.playoff.logaggregator.references;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A file's text, or a piece of it in another language, which knows its lines in that file. */
final class Source {

  private final String file;
  private final String text;
  private final int firstLine;
  private final int[] lineEnds;

  Source(String file, String text, int firstLine) {
    this.file = file;
    this.text = text;
    this.firstLine = firstLine;
    lineEnds = IntStream.range(0, text.length()).filter(at -> text.charAt(at) == '\n').toArray();
  }

  String text() {
    return text;
  }

  /** The piece that begins at an offset. */
  Source piece(int offset, String piece) {
    return new Source(file, piece, line(offset));
  }

  Reference reference(int offset, String target, Reference.Use use, boolean fromPage) {
    return new Reference(file, line(offset), target.strip(), use, fromPage);
  }

  private int line(int offset) {
    int index = Arrays.binarySearch(lineEnds, offset);
    return firstLine + (index < 0 ? -index - 1 : index);
  }
}
