package dev.playoff.testrunner.mobile;

import dev.playoff.testrunner.browser.Play;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.recording.Action;
import dev.playoff.testrunner.recording.Box;
import dev.playoff.testrunner.recording.Device;
import dev.playoff.testrunner.recording.Gestures;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.scenario.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The title and the play as they lie on a phone, and then fingers that try to move the page.
 *
 * @param play empty if touch does not start the game
 * @param handled after the fingers; at the first that moved the page, if any did
 */
record Inspection(Screen title, Optional<Screen> play, Moment handled, Optional<Notice> moved) {
  /** Long enough for a title to fade. */
  private static final int SETTLED = 6 * Runs.LOOK;

  static Inspection of(Game phone) {
    return phone.once(Inspection.class, () -> play(phone));
  }

  private static Inspection play(Game phone) {
    Entrance entrance = phone.entrance();
    if (entrance.ways().isEmpty()) {
      Screen title = Screen.of(phone.runs().enter(entrance.title()), Mobile.TITLE);
      return new Inspection(title, Optional.empty(), title.moment(), Optional.empty());
    }
    Action way = phone.way().action();
    int lasts = Math.max(Runs.LOOK, (phone.opening().size() - 1) * Runs.LOOK);
    List<Action> gestures = gestures(TouchTrial.within(phone));
    // A start button may be disabled until a coin is in.
    int ready =
        entrance.title().ticks() + entrance.slot().map(slot -> slot.coin().ticks()).orElse(0);
    int seen = Math.min(ready, way.ticks());
    Play play = phone.stage().play(Device.PHONE, 1).lookEvery(Runs.LOOK);
    Screen title = Screen.of(play.perform(way.part(0, seen)), Mobile.TITLE);
    play.perform(way.part(seen, way.ticks())).run(Math.min(SETTLED, lasts));
    Screen playing = Screen.of(play, Mobile.PLAY);
    int began = play.tick();
    Optional<Notice> moved = Optional.empty();
    for (int index = 0; index < gestures.size() && moved.isEmpty(); index++) {
      moved =
          play
              .perform(gestures.get(index).with(Action.waiting(Runs.LOOK)))
              .recording()
              .notices(Notice.Kind.SCROLLED, Notice.Kind.ZOOMED)
              .stream()
              .filter(notice -> notice.tick() >= began)
              .findFirst();
    }
    return new Inspection(title, Optional.of(playing), play.photo(), moved);
  }

  /** The page is at its top left, so it can only go up and to the left. */
  private static List<Action> gestures(Box area) {
    int x = area.across(0.5);
    int y = area.down(0.55);
    return List.of(
        Gestures.swipe(x, area.down(0.7), x, area.down(0.35)),
        Gestures.swipe(area.across(0.7), y, area.across(0.3), y),
        Gestures.spread(x, y, area.height() * 3 / 10));
  }

  /** The play, the title and the end, as far as touch reaches them. */
  static List<Screen> screens(Game game) {
    Inspection seen = of(game.onPhone());
    return seen.play.isEmpty()
        ? List.of(seen.title)
        : Stream.concat(Stream.of(seen.play.get(), seen.title), Screen.atTheEnd(game).stream())
            .toList();
  }
}
