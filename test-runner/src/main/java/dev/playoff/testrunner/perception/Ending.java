package dev.playoff.testrunner.perception;

import com.google.common.collect.Sets;
import dev.playoff.testrunner.recording.Frame;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Recognises the screen that ends a game.
 *
 * @param furniture the wordings that are there during play as well, such as help
 * @param leftovers those of the first frame, which may be the title's
 */
public record Ending(Set<String> furniture, Set<String> leftovers) {
  private static final int LOOKS_OF_A_FADE = 6;
  private static final int LONGEST_ANNOUNCEMENT = 60;
  private static final int LONGEST_OFFER = 20;

  /**
   * What a game shows from its start, and still shows a second later, is furniture. A title may
   * take that long to fade.
   */
  public static Ending after(List<Frame> opening) {
    int size = opening.size();
    Set<String> first = Signs.wordingsIn(opening.subList(0, Math.min(1, size)));
    Set<String> furniture = new HashSet<>(first);
    furniture.retainAll(
        Signs.wordingsIn(opening.subList(Math.min(LOOKS_OF_A_FADE, size / 2), size)));
    return new Ending(furniture, first);
  }

  /** The same, but for the words of a frame that turned out not to end the game. */
  public Ending ignoring(Frame frame) {
    Set<String> said = Signs.wordingsIn(List.of(frame));
    return new Ending(furniture, Set.copyOf(Sets.union(leftovers, said)));
  }

  /** The words by which this frame says that the game is over. */
  public Optional<Line> in(Frame frame) {
    List<Line> news =
        Line.in(frame).stream().filter(line -> !leftovers.contains(line.wording())).toList();
    if (news.stream().noneMatch(Line::hasLetters)) {
      return Optional.empty();
    }
    Optional<Line> plain =
        news.stream().filter(line -> line.says(Words.OVER) && !isHelp(line)).findFirst();
    if (plain.isPresent()
        || news.stream().anyMatch(line -> line.says(Words.PAUSE) && Signs.isHeadline(line))) {
      return plain;
    }
    Optional<Line> offer = news.stream().filter(line -> offersToContinue(line, news)).findFirst();
    if (offer.isPresent()) {
      return offer;
    }
    // Under any other words, an ending is known by its offer of another game.
    List<Line> central = Signs.central(List.of(frame)).filter(news::contains).toList();
    Optional<Line> headline =
        central.stream()
            .filter(
                line ->
                    Signs.isHeadline(line) && !line.says(Words.PROGRESS) && !line.says(Words.START))
            .findFirst();
    if (headline.filter(line -> line.says(Words.OUTCOME)).isPresent()
        && news.stream().anyMatch(Signs::isPrompt)) {
      return headline;
    }
    if (news.stream().anyMatch(line -> line.says(Words.RESUME))) {
      return Optional.empty();
    }
    return (headline.isPresent() ? news : central)
        .stream()
            .filter(line -> line.says(Words.RESTART) && !isHelp(line))
            .findFirst()
            .map(headline::orElse);
  }

  /** An arcade machine need not say that the game is over before it asks for a credit. */
  private static boolean offersToContinue(Line line, List<Line> news) {
    return line.text().length() <= LONGEST_OFFER
        && (line.says(Words.CONTINUE)
            || (line.says(Words.RESUME)
                && Signs.isHeadline(line)
                && news.stream().anyMatch(other -> other.says(Words.CREDIT))))
        && news.stream().noneMatch(other -> other.says(Words.PAUSE) && !other.control());
  }

  private static boolean isHelp(Line line) {
    return line.text().length() > LONGEST_ANNOUNCEMENT
        && !Words.OVER.pattern().matcher(line.text()).lookingAt();
  }

  public Optional<Frame> first(List<Frame> frames) {
    return frames.stream().filter(frame -> in(frame).isPresent()).findFirst();
  }

  /** The frames that come before any ending. */
  public List<Frame> before(List<Frame> frames) {
    return frames.stream().takeWhile(frame -> in(frame).isEmpty()).toList();
  }

  /** Whether it shows a prompt that play does not. */
  public boolean asksForInput(Frame frame) {
    return Signs.prompts(List.of(frame)).stream()
        .anyMatch(line -> !furniture.contains(line.wording()));
  }
}
