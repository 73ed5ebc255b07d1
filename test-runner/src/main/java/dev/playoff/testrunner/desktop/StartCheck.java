package dev.playoff.testrunner.desktop;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Entrance;
import dev.playoff.testrunner.discovery.WayIn;
import dev.playoff.testrunner.perception.Motion;
import dev.playoff.testrunner.perception.Signs;
import dev.playoff.testrunner.recording.Frame;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Whether a game starts. */
public final class StartCheck {
  private static final Pattern SCRIPT =
      Pattern.compile("(?i)<(script|iframe|a |embed|object)|\\son\\w+ ?=|http-equiv=.?refresh");

  private StartCheck() {}

  static Finding starts(Game game) {
    Entrance entrance = game.entrance();
    Recording idle = game.runs().idle(entrance.title());
    if (entrance.ways().isEmpty()) {
      WayIn tried =
          entrance.tried().stream()
              .max(Comparator.comparing(way -> !game.runs().idle(way).errors().isEmpty()))
              .orElse(entrance.title());
      return neverStarts(game, entrance, idle)
          .measured("tried", words(entrance.tried()))
          .before(idle.moment(entrance.title().ticks()), "title", "As it opens")
          .after(
              game.runs().idle(tried).moment(tried.ticks() + Ticks.SECOND),
              "title",
              "You " + tried.words());
    }
    Idling play = Idling.of(game);
    if (play.showsNothing()) {
      return unseen(play.recording())
          .map(StartCheck::outOfSight)
          .orElseGet(() -> Finding.fail("The screen goes empty when you %s.", play.way().words()))
          .before(play.recording().moment(entrance.title().ticks()), "title", "The title")
          .after(play.later(), "title", "You " + play.way().words());
    }
    if (!entrance.main().needsInput()) {
      return Finding.pass("The game starts by itself.")
          .shows(play.later(), "play", "With no input");
    }
    return Finding.pass("The game starts when you %s.", entrance.main().words())
        .measured("waysIn", words(entrance.ways()))
        .before(play.recording().moment(entrance.title().ticks()), "title", "The title")
        .after(play.later(), "play", "You " + play.way().words());
  }

  public static String words(List<WayIn> ways) {
    return ways.stream().map(WayIn::words).distinct().limit(12).collect(Collectors.joining("; "));
  }

  /** Why no way leads in, on the game's device. */
  public static Finding neverStarts(Game game, Entrance entrance, Recording idle) {
    List<Recording> runs =
        game.stage().recordings().stream().filter(run -> run.device() == idle.device()).toList();
    Optional<Notice> breakdown = runs.stream().flatMap(run -> run.breakdown().stream()).findFirst();
    if (breakdown.isPresent()) {
      return Finding.fail("The game %s before play begins.", breakdown.get().text());
    }
    Optional<String> unseen = unseen(idle);
    if (unseen.isPresent()) {
      return outOfSight(unseen.get());
    }
    List<Frame> title = idle.framesFrom(entrance.title().ticks());
    boolean broken = runs.stream().anyMatch(run -> !run.errors().isEmpty());
    boolean brokenByInput = idle.errors().isEmpty() && broken && Motion.in(title) != Motion.CLEAR;
    if (entrance.doubtful() && !brokenByInput) {
      return Finding.blocked(
          "The screen answers to input, but none of it could be recognised as play.");
    }
    if (title.stream().allMatch(Signs::isBlank)) {
      return Finding.fail("The screen stays empty, whatever the input.");
    }
    if (!game.codeMentions(SCRIPT)) {
      return Finding.fail("The page has no script, and nothing on it answers to input.");
    }
    if (broken
        || !Signs.prompts(title).isEmpty()
        || Signs.linesIn(title).stream().anyMatch(Signs::invites)) {
      return Finding.fail("None of %d ways in leaves the first screen.", entrance.tried().size());
    }
    return Finding.blocked(
        "Nothing that was tried had an effect, and the screen does not say how to start.");
  }

  static Finding outOfSight(String place) {
    return Finding.blocked("The game runs in %s, which the tester cannot follow.", place);
  }

  static Optional<String> unseen(Recording run) {
    return run.notices(Notice.Kind.UNSEEN).stream()
        .map(Notice::text)
        .findFirst()
        .or(
            () ->
                run.at(run.end()).marks().stream()
                    .filter(
                        mark -> mark.kind() == Mark.Kind.FOREIGN && mark.box().shortSide() > 200)
                    .map(mark -> "a frame")
                    .findFirst());
  }
}
