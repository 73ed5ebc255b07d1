package dev.playoff.scoreboard.code;

import dev.playoff.core.document.Word;
import dev.playoff.core.entry.Folder;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A file as a page shows it: whole, or only what changed.
 *
 * @param state why there are no lines, or how the file changed
 */
public record Listing(String path, State state, List<Line> lines) {
  /** The most that one page shows of all its files, in characters and in lines. */
  static final int MOST_CHARACTERS = 1_500_000;

  static final int MOST_LINES = 20_000;

  /** What became of a file. */
  public enum State implements Word {
    SHOWN,
    ADDED,
    CHANGED,
    REMOVED,
    NOT_TEXT,
    TOO_LARGE
  }

  /**
   * @param number in the newer file; in the older one for a line that was removed
   * @param kind {@code same}, {@code added}, {@code removed}, or {@code gap} between two changes
   */
  public record Line(int number, String kind, String text) {}

  /** Every file of a folder, shallow ones first, as far as a page has room. */
  public static List<Listing> of(Folder folder) {
    Room room = new Room();
    return folder.files().keySet().stream()
        .map(
            path ->
                folder
                    .text(path)
                    .map(
                        text ->
                            room.takes(text)
                                ? new Listing(
                                    path, State.SHOWN, numbered(text.lines().toList(), 0, "same"))
                                : unshown(path, State.TOO_LARGE))
                    .orElse(unshown(path, State.NOT_TEXT)))
        .toList();
  }

  public long count(String kind) {
    return lines.stream().filter(line -> line.kind().equals(kind)).count();
  }

  static Listing unshown(String path, State why) {
    return new Listing(path, why, List.of());
  }

  static List<Line> numbered(List<String> texts, int linesBefore, String kind) {
    return IntStream.range(0, texts.size())
        .mapToObj(index -> new Line(linesBefore + index + 1, kind, texts.get(index)))
        .toList();
  }

  /** What is left of a page. */
  static final class Room {
    private long characters = MOST_CHARACTERS;
    private long lines = MOST_LINES;

    boolean takes(String text) {
      long count = text.lines().count();
      if (text.length() > characters || count > lines) {
        return false;
      }
      characters -= text.length();
      lines -= count;
      return true;
    }
  }
}
