package dev.playoff.testrunner.genre.defense;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Bot;
import dev.playoff.testrunner.scenario.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Defends by the tactic that did best, or calls wave after wave and lets them through. */
public final class DefenseBot implements Bot {
  private static final int GRACE = 5 * Ticks.SECOND;

  private final Scouting twin;
  private final Commander commander;
  private final Tactic.Hand hand;
  private final List<Frame> defended = new ArrayList<>();
  private Optional<Recording> run = Optional.empty();
  private int lifeless;

  public DefenseBot(Game game) {
    twin = Scouting.of(game);
    hand = Siege.best(game).tactic().newHand(true);
    commander = new Commander(game);
  }

  @Override
  public void playWell(Play play) {
    int began = play.tick();
    commander.move(play, hand);
    run = Optional.of(play.recording());
    defended.addAll(play.recording().framesFrom(began + 1));
  }

  @Override
  public void playBadly(Play play) {
    int began = play.tick();
    commander.move(play, (same, field, deadline) -> {});
    boolean none = Scouting.lives(twin.scenery()) > 0 && Scouting.lives(play.frame()) <= 0;
    lifeless =
        none && commander.quietFor(play) <= Ticks.SECOND ? lifeless + play.tick() - began : 0;
  }

  @Override
  public boolean hasSeenEnough() {
    return true;
  }

  @Override
  public Optional<Moment> earnedPoints() {
    Toll toll = Toll.of(twin, defended);
    return run.filter(played -> toll.isDeadly())
        .map(played -> played.moment(toll.kills().get(0).last().tick()));
  }

  @Override
  public Optional<String> earnedDefeat() {
    return lifeless >= GRACE ? Optional.of("the last life is lost") : Optional.empty();
  }
}
