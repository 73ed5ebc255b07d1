package dev.playoff.testrunner.scenario;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.perception.Ending;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Score;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One game from start to end: played for points, then to lose, and then begun again.
 *
 * @param frames those of the play, up to any ending
 * @param scored the end of the good play, if the game lasted until then
 * @param end the first sight of the ending
 */
public record Match(
    Recording recording,
    Bot bot,
    List<Frame> frames,
    Optional<Score> score,
    Optional<Moment> scored,
    Optional<Moment> end,
    Optional<Rematch> rematch) {
  private static final int LONGEST_GOOD_PLAY = 40 * Ticks.SECOND;
  private static final int LONGEST_BAD_PLAY = 180 * Ticks.SECOND;

  private static final int STILLS = 8;
  private static final int MOST_FALSE_ALARMS = 3;

  /** After this long without a change, whatever the input, a game has stopped. */
  public static final int STANDSTILL = 8 * Ticks.SECOND;

  public static Match of(Game game) {
    return game.once(Match.class, () -> play(game, game.newBot(), LONGEST_GOOD_PLAY));
  }

  /** One by another bot, which gives up on points sooner. */
  public static Match brief(Game game, Bot bot) {
    return play(game, bot, LONGEST_GOOD_PLAY / 4);
  }

  private static Match play(Game game, Bot bot, int goodPlay) {
    Ending ending = game.ending();
    Play play = game.runs().enter(Idling.of(game).way());
    Match match = playOn(game, bot, goodPlay, play, ending);
    for (int alarms = 0; alarms < MOST_FALSE_ALARMS && match.wentOn(ending); alarms++) {
      ending = ending.ignoring(match.end.orElseThrow().frame());
      match = playOn(game, bot, goodPlay, play, ending);
    }
    match.scoreAgain(game, play, ending);
    return match;
  }

  /**
   * A page's text is rewritten only when the score changes, so a new game may show 0 and still hold
   * the old total. Its first points tell.
   */
  private void scoreAgain(Game game, Play play, Ending ending) {
    List<Frame> second = rematch.map(Rematch::frames).orElse(List.of());
    if (second.isEmpty()
        || recording.device() != Device.DESKTOP
        || bot.earnedPoints().isEmpty()
        || score.filter(known -> known.isInTheDocument(second.get(0))).isEmpty()) {
      return;
    }
    Bot again = game.newBot();
    Referee referee = new Referee(play, ending);
    int limit = play.tick() + LONGEST_GOOD_PLAY / 4;
    while (referee.goesOn()
        && play.tick() < limit
        && score.orElseThrow().rise(recording.framesFrom(second.get(0).tick())).isEmpty()) {
      again.playWell(play);
    }
  }

  /** Whether what looked like the end was a passing message, as of a lost life. */
  private boolean wentOn(Ending ending) {
    if (end.isEmpty()
        || frames.isEmpty()
        || rematch.filter(next -> next.inputs().isEmpty() && !next.frames().isEmpty()).isEmpty()
        || ending.in(end.get().frame()).filter(line -> line.says(Words.FINAL)).isPresent()) {
      return false;
    }
    Frame before = frames.get(frames.size() - 1);
    Frame after = rematch.orElseThrow().frames().get(0);
    return score
        .filter(known -> known.value(after).orElse(0) < known.value(before).orElse(0))
        .isEmpty();
  }

  private static Match playOn(Game game, Bot bot, int goodPlay, Play play, Ending ending) {
    Optional<Score> known = Score.find(game.opening());
    Idling idling = Idling.of(game);
    int shortestLife = idling.ended() ? idling.frames().size() * Runs.LOOK : Integer.MAX_VALUE;
    int began = game.way().ticks();
    Referee referee = new Referee(play, ending);
    double first = known.map(score -> score.value(play.frame()).orElse(0)).orElse(0.0);
    Predicate<Frame> scored =
        frame ->
            known
                .map(score -> score.value(frame).orElse(0) > first)
                .orElse(frame.tick() > began + 15 * Ticks.SECOND);
    while (referee.goesOn()
        && play.tick() < began + goodPlay
        && !(bot.hasSeenEnough() && scored.test(play.frame()))) {
      bot.playWell(play);
      film(play, began, game.area());
    }
    Optional<Moment> afterGoodPlay =
        referee.goesOn() ? Optional.of(play.photo()) : Optional.empty();
    // Where no word could be read so far, the ending will hardly be read either.
    int limit = play.tick() + (game.help().isEmpty() ? LONGEST_BAD_PLAY / 3 : LONGEST_BAD_PLAY);
    while (referee.goesOn() && play.tick() < limit && bot.earnedDefeat().isEmpty()) {
      bot.playBadly(play);
      film(play, began, game.area());
    }

    Optional<Moment> end = referee.end();
    if (end.isEmpty()) {
      // It is cited, and a replay of minutes would cost as much as the match.
      play.photo();
    }
    List<Frame> frames =
        play.recording().frames(began, end.map(moment -> moment.tick() - 1).orElse(play.tick()));
    Optional<Score> score = known.filter(Score::named).or(() -> Score.find(frames));
    return new Match(
        play.recording(),
        bot,
        frames,
        score,
        afterGoodPlay,
        end,
        end.map(
            moment ->
                Rematch.play(
                    play,
                    ending,
                    game.entrance(),
                    shortestLife,
                    Motion.in(game.opening()) == Motion.CLEAR)));
  }

  private static void film(Play play, int began, Box area) {
    if (play.recording().device() == Device.DESKTOP
        && play.tick() >= began + Ticks.SECOND / 2
        && play.recording().film().size() < STILLS) {
      play.film(area);
    }
  }
}
