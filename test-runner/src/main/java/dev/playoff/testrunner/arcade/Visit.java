package dev.playoff.testrunner.arcade;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Offers;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Slot;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Countdown;
import dev.playoff.testrunner.perception.Figure;
import dev.playoff.testrunner.perception.Words;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Key;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Referee;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A player at the machine, who pays, starts, loses, continues and waits. */
final class Visit {
  private static final int LONGEST_LIFE = 120 * Ticks.SECOND;
  static final int LONGEST_COUNTDOWN = 45 * Ticks.SECOND;
  private static final int USUAL_SECONDS = 10;

  /** For so long a machine may say that the game is over, before or after its countdown. */
  private static final int FAREWELL = 6 * Ticks.SECOND;

  private static final int MOST_REWINDS = 2;

  private final Game game;
  private final Cabinet cabinet;
  private final Screens screens;
  private final Wallet wallet;
  private Play play;
  private int born;
  private Optional<Action> continues = Optional.empty();

  /**
   * @param born the tick from which the play's frames are those of the present life
   */
  Visit(Game game, Play play, int born, int credits) {
    this.game = game;
    this.play = play;
    this.born = born;
    cabinet = Cabinet.of(game);
    screens = cabinet.screens();
    wallet = new Wallet(Till.of(game), credits);
  }

  Play play() {
    return play;
  }

  Wallet wallet() {
    return wallet;
  }

  boolean isAtTitle() {
    return screens.isTitle(play.frame());
  }

  void goBack(Moment moment) {
    play = game.stage().takeUp(moment).lookEvery(Runs.LOOK);
  }

  /** Inserts a coin on the title. */
  void pay(Action coin) {
    int from = play.tick();
    play.perform(Slot.unhurried(coin));
    wallet.inserted();
    wallet.readTitle(since(from));
  }

  /** The first seconds of the new game, with no input; none if it does not start. */
  List<Frame> start() {
    int from = play.perform(cabinet.start()).tick();
    play.run(Runs.WATCH);
    List<Frame> opening = screens.game(since(from));
    if (!opening.isEmpty()) {
      born = opening.get(0).tick();
      wallet.started();
      wallet.readPlay(opening);
    }
    return opening;
  }

  /** Plays badly. It is empty if no ending came, or the title came instead. */
  Optional<Stop> lose() {
    Bot bot = game.newBot();
    Referee referee = new Referee(play, screens.ending());
    int limit = play.tick() + LONGEST_LIFE;
    while (!screens.life(List.of(play.frame())).isEmpty()
        && referee.goesOn()
        && play.tick() < limit) {
      bot.playBadly(play);
    }
    play.lookEvery(Runs.LOOK).run(Math.floorMod(-play.tick(), Runs.LOOK));
    List<Frame> frames = play.recording().framesFrom(born);
    List<Frame> life = screens.life(frames);
    if (life.size() == frames.size() || screens.isTitle(frames.get(life.size()))) {
      return Optional.empty();
    }
    wallet.readPlay(life);
    Stop stop = awaitCountdown(life, frames.get(life.size()).tick());
    if (!stop.isContinueScreen() && screens.isEnding(play.frame())) {
      // The offer may come only once the ending has been dismissed.
      play.perform(Action.press(Key.ENTER));
      Stop next = awaitCountdown(life, play.tick());
      stop = next.offers() ? next : stop;
    }
    wallet.readStop(endings(stop.first().tick()));
    return Optional.of(stop);
  }

  private Stop awaitCountdown(List<Frame> life, int from) {
    Optional<Countdown> countdown = Optional.empty();
    while (countdown.isEmpty() && play.tick() < from + FAREWELL && !screens.isTitle(play.frame())) {
      play.run(2 * Runs.LOOK);
      countdown = countdownSince(from, life);
    }
    Recording run = play.recording();
    return new Stop(
        life, run.moment(from), play.now(), screens.offersToContinue(since(from - 1)), countdown);
  }

  private Optional<Countdown> countdownSince(int from, List<Frame> life) {
    List<Frame> last = life.subList(Math.max(0, life.size() - 1), life.size());
    return Countdown.in(
        since(from - 1).stream().takeWhile(frame -> !screens.isTitle(frame)).toList(),
        Figure.all(last));
  }

  /** Continues, after a coin if there is no credit or the screen's counter is not known yet. */
  Resumption resume(Stop stop, boolean mayPay) {
    Optional<Action> coin =
        cabinet.coin().filter(any -> mayPay && (wallet.credits() < 1 || wallet.atStop().isEmpty()));
    if (coin.isPresent()) {
      List<Frame> before = endings(stop.first().tick());
      Resumption atOnce = new ContinueTrial(play, screens, stop).insert(coin.get());
      wallet.inserted();
      if (atOnce.outcome() != Resumption.Outcome.REFUSED) {
        return note(atOnce);
      }
      wallet.learnStop(stop, before, endings(atOnce.before().tick() + 1));
      // A countdown that stands at its top could not be seen to begin anew.
      if (stop.secondsIn(play.frame()).equals(stop.countdown().map(Countdown::from))) {
        play.run(4 * Runs.LOOK);
      }
    }
    List<Action> offers = cabinet.toContinue(endings(stop.first().tick()));
    // Once a key is known to work, a button gets its turn, since it may have code of its own.
    return firstToResume(
        stop,
        continues
            .map(known -> Stream.concat(firstButton(offers), Stream.of(known)).distinct().toList())
            .orElse(offers));
  }

  private static Stream<Action> firstButton(List<Action> offers) {
    return offers.stream().filter(input -> new WayIn(input).usesMouse()).limit(1);
  }

  /** Tries to go on with no coin: as has worked, by a button, and as a new game is begun. */
  Resumption gatecrash(Stop stop) {
    List<Frame> screen = endings(stop.first().tick());
    return firstToResume(
        stop,
        Stream.of(
                Stream.of(continues.orElse(cabinet.start())),
                firstButton(cabinet.toContinue(screen)),
                Offers.named(screens.news(screen), Words.RESTART).stream().limit(2),
                Stream.of(Key.SPACE, Key.of('R')).map(Action::press))
            .flatMap(Function.identity())
            .filter(input -> !cabinet.isCoin(input))
            .distinct()
            .toList());
  }

  private Resumption firstToResume(Stop stop, List<Action> inputs) {
    Moment offered = play.now();
    Resumption last =
        new Resumption(Resumption.Outcome.REFUSED, Action.NONE, offered, offered, List.of(), false);
    int rewinds = 0;
    boolean penniless = wallet.credits() <= 0;
    for (Action input : inputs) {
      last = new ContinueTrial(play, screens, stop).press(input, wallet.atStop());
      if (cabinet.isCoin(input) && last.resumed()) {
        wallet.inserted();
      }
      if (last.outcome() == Resumption.Outcome.REFUSED && wallet.atStop().isPresent()) {
        // The input may have been a coin.
        wallet.readStop(endings(last.before().tick() + 1));
      }
      if (last.outcome() == Resumption.Outcome.LEFT || (penniless && wallet.credits() > 0)) {
        goBack(offered);
        wallet.readStop(endings(stop.first().tick()));
      }
      if (last.outcome() == Resumption.Outcome.LEFT
          ? ++rewinds > MOST_REWINDS
          : last.outcome() != Resumption.Outcome.REFUSED) {
        break;
      }
    }
    return note(last);
  }

  private Resumption note(Resumption resumption) {
    if (resumption.resumed()) {
      continues =
          continues.or(
              () -> Optional.of(resumption.input()).filter(input -> !cabinet.isCoin(input)));
      born = resumption.life().isEmpty() ? play.tick() : resumption.life().get(0).tick();
      wallet.continued(resumption);
      wallet.readPlay(resumption.life());
    }
    return resumption;
  }

  /** Lets the countdown run out. */
  Expiry sitOut(Stop stop) {
    double seconds = stop.secondsIn(play.frame()).orElse((double) USUAL_SECONDS);
    int limit =
        play.tick() + Math.min(LONGEST_COUNTDOWN, (int) (seconds * 1.5 * Ticks.SECOND) + FAREWELL);
    while (play.tick() < limit && !screens.isTitle(play.frame()) && !play.broken()) {
      play.run(Ticks.SECOND);
    }
    Optional<Countdown> countdown = countdownSince(stop.first().tick(), stop.life());
    boolean title = screens.isTitle(play.frame());
    if (title) {
      // A title may ignore input at first.
      int from = play.tick();
      play.run(3 * Runs.LOOK);
      wallet.readTitle(since(from));
    }
    return new Expiry(stop, countdown, title, play.now());
  }

  private List<Frame> since(int tick) {
    return play.recording().framesFrom(tick + 1);
  }

  private List<Frame> endings(int from) {
    List<Frame> frames = since(from - 1).stream().filter(screens::isEnding).toList();
    return frames.subList(Math.max(0, frames.size() - Ticks.SECOND / Runs.LOOK), frames.size());
  }
}
