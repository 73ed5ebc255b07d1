package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Frame;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Recognises the screen that ends a game.
 *
 * @param furniture the wordings that are there during play as well, such as help
 */
public record Ending(Set<String> furniture) {
  private static final int LONGEST_ANNOUNCEMENT = 60;

  /** What was on screen in every one of a game's first frames is furniture. */
  public static Ending after(List<Frame> opening) {
    Set<String> furniture =
        new HashSet<>(Signs.wordingsIn(opening.subList(0, Math.min(1, opening.size()))));
    return new Ending(furniture);
  }

  /** The words by which this frame says that the game is over. */
  public Optional<Line> in(Frame frame) {
    List<Line> news =
        Line.in(frame).stream().filter(line -> !furniture.contains(line.wording())).toList();
    if (news.stream().noneMatch(Line::hasLetters)) {
      return Optional.empty();
    }
    Optional<Line> plain =
        news.stream().filter(line -> line.says(Words.OVER) && !isHelp(line)).findFirst();
    if (plain.isPresent()
        || news.stream().anyMatch(line -> line.says(Words.PAUSE) && Signs.isHeadline(line))) {
      return plain;
    }
    // Under any other words, an ending is known by its offer of another game.
    Optional<Line> headline =
        Signs.central(List.of(frame)).filter(news::contains).filter(Signs::isHeadline).findFirst();
    boolean again = news.stream().anyMatch(line -> line.says(Words.RESTART));
    boolean outcome =
        headline.filter(line -> line.says(Words.OUTCOME) && !line.says(Words.PROGRESS)).isPresent()
            && news.stream().anyMatch(Signs::isPrompt);
    if (news.stream().anyMatch(line -> line.says(Words.RESUME)) && !outcome) {
      return Optional.empty();
    }
    return again || outcome
        ? headline.or(
            () ->
                news.stream().filter(line -> line.says(Words.RESTART) && !isHelp(line)).findFirst())
        : Optional.empty();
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
