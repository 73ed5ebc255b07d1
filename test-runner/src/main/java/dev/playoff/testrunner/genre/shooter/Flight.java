package dev.playoff.testrunner.genre.shooter;

import com.google.common.math.IntMath;
import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.browser.Stage;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.perception.Line;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Referee;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game played to survive. After a crash it goes back by replay, and tries another move. */
final class Flight {
  /** One fewer for each minute played, since replays grow longer. */
  private static final int RETRIES = 4;

  private static final int STEP_BACK = 8 * Pilot.MOVE;

  /** A replay takes about this part of the time that play does. */
  private static final double REPLAY_COST = 0.4;

  /** Opening the page takes about as long as playing so many ticks. */
  private static final int OPENING_COST = 3 * Ticks.SECOND;

  private final Stage stage;
  private final Craft craft;
  private final List<Pilot.Taboo> taboos = new ArrayList<>();
  private final Snapper snapper;
  private Play play;
  private Sky sky;
  private Referee referee;
  private int spent;

  private Flight(Stage stage, Craft craft, Play play, Snapper snapper) {
    this.stage = stage;
    this.craft = craft;
    this.play = play;
    this.snapper = snapper;
    sky = new Sky(craft, play.recording());
    referee = new Referee(play, craft.ending());
  }

  static Flight start(Game game, int seed, Snapper snapper) {
    return start(game, Craft.of(game), seed, snapper);
  }

  static Flight start(Game game, Craft craft, int seed, Snapper snapper) {
    Action wayIn = Idling.of(game).way().action();
    return new Flight(game.stage(), craft, game.stage().play(seed).perform(wayIn), snapper);
  }

  /** Takes up an earlier flight at one of its moments, with all that it had seen by then. */
  static Flight from(Game game, Moment moment) {
    return new Flight(game.stage(), Craft.of(game), game.stage().takeUp(moment), new Snapper());
  }

  /** The first tick from this one on at which a move ends, and so no key is down. */
  static int betweenMoves(int tick) {
    return IntMath.divide(tick, Pilot.MOVE, RoundingMode.CEILING) * Pilot.MOVE;
  }

  /** Makes one move, and looks. */
  static void step(Play play, Sky sky, Action action) {
    play.lookEvery(Sky.LOOK).runTo(betweenMoves(play.tick()));
    play.perform(action.with(Action.waiting(Pilot.MOVE)));
    sky.watch();
  }

  /** Now and then, an answer to a screen that waits between two lives or two stages. */
  static Action answer(Play play) {
    if (play.tick() % (2 * Ticks.SECOND) >= 2 * Pilot.MOVE) {
      return Action.NONE;
    }
    List<Line> prompts = Signs.prompts(List.of(play.frame()));
    return prompts.stream()
        .filter(line -> line.control() && line.says(Words.RESUME))
        .findFirst()
        .map(button -> Offers.click(button).with(Action.waiting(2 * Pilot.MOVE)))
        .orElse(
            prompts.isEmpty()
                ? Action.NONE
                : Action.press(Key.SPACE).then(Action.press(Key.ENTER)));
  }

  Sky sky() {
    return sky;
  }

  Play play() {
    return play;
  }

  /** The ticks played, with the replays' share. */
  int spent() {
    return spent;
  }

  /** Makes a move that the caller has chosen. False if the game has ended or stopped. */
  boolean make(Action move) {
    step(play, sky, move);
    spent += Pilot.MOVE;
    return referee.goesOn();
  }

  /** Plays well for a while. False if the flight cannot go on. */
  boolean fly(int ticks, Pilot.Temper temper) {
    for (int flown = 0; flown < ticks; flown += Pilot.MOVE) {
      boolean empty = sky.present().stream().noneMatch(flyer -> flyer.track().speedDown() != 0);
      Action answer = empty ? answer(play) : Action.NONE;
      if (make(answer.steps().isEmpty() ? Pilot.move(sky, temper, taboos) : answer)) {
        snapper.consider(play, sky);
      } else if (!goBack()) {
        return false;
      }
    }
    return true;
  }

  private boolean goBack() {
    if (sky.end().isEmpty()
        || sky.shipPlaces().isEmpty()
        || taboos.size() >= RETRIES - sky.ticks() / (60 * Ticks.SECOND)) {
      return false;
    }
    int crash = Crash.in(sky).map(Crash::tick).orElse(sky.shipPlaces().lastKey());
    long earlier =
        taboos.stream().filter(taboo -> Math.abs(taboo.tick() - crash) < STEP_BACK).count();
    taboos.add(
        new Pilot.Taboo(
            Optional.ofNullable(sky.shipPlaces().floorEntry(crash))
                .map(Map.Entry::getValue)
                .orElse(sky.ship()),
            crash));
    int tick = betweenMoves(Math.max(craft.began(), crash - STEP_BACK * (int) (earlier + 1)));
    play = stage.takeUp(sky.moment(tick));
    sky = new Sky(craft, play.recording());
    referee = new Referee(play, craft.ending());
    spent += OPENING_COST + (int) (tick * REPLAY_COST);
    return true;
  }
}
