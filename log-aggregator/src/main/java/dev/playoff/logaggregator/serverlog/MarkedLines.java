package dev.playoff.logaggregator.serverlog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;

/**
 * Picks the lines that hold one of a few marks out of a stream. It searches whole blocks, so the
 * other lines, which are most of a log, are never split or decoded.
 */
final class MarkedLines {

  private static final int BLOCK = 128 << 10;

  private MarkedLines() {}

  /** A line longer than a block is a dump of some prompt, and is skipped. */
  static void read(InputStream input, List<String> marks, Consumer<String> reader)
      throws IOException {
    byte[] block = new byte[BLOCK];
    int kept = 0;
    boolean insideLongLine = false;
    for (boolean last = false; !last; ) {
      int length = kept + input.readNBytes(block, kept, BLOCK - kept);
      last = length < BLOCK;
      String text = new String(block, 0, length, ISO_8859_1);
      int end = last ? length : text.lastIndexOf('\n') + 1;
      int start = insideLongLine ? lineEnd(text, 0) : 0;
      search(block, text, start, end, marks, reader);
      insideLongLine = end == 0;
      kept = insideLongLine ? 0 : length - end;
      System.arraycopy(block, end, block, 0, kept);
    }
  }

  private static void search(
      byte[] block, String text, int start, int end, List<String> marks, Consumer<String> reader) {
    int[] next = marks.stream().mapToInt(mark -> text.indexOf(mark, start)).toArray();
    for (int position = start; ; ) {
      int first = end;
      for (int index = 0; index < next.length; index++) {
        if (next[index] >= 0 && next[index] < position) {
          next[index] = text.indexOf(marks.get(index), position);
        }
        first = next[index] < 0 ? first : Math.min(first, next[index]);
      }
      if (first == end) {
        return;
      }
      int from = text.lastIndexOf('\n', first) + 1;
      position = lineEnd(text, first);
      reader.accept(new String(block, from, position - from, UTF_8));
    }
  }

  private static int lineEnd(String text, int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }
}
