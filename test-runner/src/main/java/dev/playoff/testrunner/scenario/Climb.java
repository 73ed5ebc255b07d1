package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.StageNumber;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import java.util.Optional;

/**
 * Good play, from the first stage into a later one if the game lets it.
 *
 * @param play the page, which was left at {@code reached} with no key held
 * @param rose whether the stage number went up
 * @param earned what was done that should have raised it, such as "a boss is beaten"
 * @param contrast how the later stage compares with the first, if that could be measured
 */
public record Climb(
    Play play, Moment reached, boolean rose, Optional<String> earned, Optional<Contrast> contrast) {
  private static final int LONGEST = 90 * Ticks.SECOND;

  /**
   * @param words what was measured, as a sentence
   */
  public record Contrast(boolean harder, String words) {}

  /** Empty for a game that shows no stage. */
  public static Optional<Climb> of(Game game) {
    return stageNumber(game)
        .map(number -> game.once(Climb.class, () -> game.newBot().climb(game, number)));
  }

  public static Optional<StageNumber> stageNumber(Game game) {
    record Found(Optional<StageNumber> number) {}
    return game.once(Found.class, () -> new Found(StageNumber.find(Idling.of(game).frames())))
        .number();
  }

  /** With a bot that cannot tell what earns a stage, nor how hard one is. */
  static Climb blindly(Game game, Bot bot, StageNumber number) {
    Ending ending = game.ending();
    Play play = game.runs().enter(Idling.of(game).way());
    Referee referee = new Referee(play, ending);
    int began = play.tick();
    boolean rose = false;
    while (!rose && referee.goesOn() && play.tick() < began + LONGEST) {
      bot.playWell(play);
      rose =
          number.isUpIn(play.frame())
              && number.rise(play.recording().framesFrom(began)).isPresent();
    }
    return new Climb(play, play.photo(), rose, Optional.empty(), Optional.empty());
  }
}
