package dev.playoff.testrunner.desktop;

import com.google.common.base.Ascii;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.discovery.Runs;
import dev.playoff.testrunner.discovery.Search;
import dev.playoff.testrunner.recording.Moment;
import dev.playoff.testrunner.recording.Notice;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.recording.Uncaught;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the browser reports of a page: whether it loads, throws, asks for files and makes sound. */
final class PageChecks {
  private static final Pattern AUDIO =
      Pattern.compile(
          "AudioContext|new Audio\\b|<audio|createElement\\(.audio|\\.(mp3|wav|ogg)\\b");

  private PageChecks() {}

  static Finding loads(Game game) {
    Recording run = game.runs().idle(Search.FIRST_SIGHT);
    Moment opened = run.moment(Search.FIRST_SIGHT.ticks());
    String page = game.files().page().toString();
    Optional<Notice> breakdown = run.breakdown().filter(notice -> notice.tick() == 0);
    if (breakdown.isPresent()) {
      return Finding.fail("The page %s as it opens.", breakdown.get().text());
    }
    Optional<Uncaught> unparsed = run.errors().stream().filter(Uncaught::unparsed).findFirst();
    List<Notice> refused = run.notices(Notice.Kind.BLOCKED_SCRIPT);
    String html = game.files().pageText().toLowerCase(Locale.ROOT);
    Finding finding;
    if (unparsed.isPresent()) {
      finding =
          Finding.fail("A script cannot be read: %s", unparsed.get().thrown().message())
              .thrown(unparsed.get().thrown());
    } else if (html.isBlank()) {
      finding = Finding.fail("%s is empty.", page);
    } else if (endsInsideScript(html)) {
      finding =
          Finding.fail("%s breaks off in the middle of a script, so that script never runs.", page);
    } else if (!refused.isEmpty() && run.notices(Notice.Kind.OUTSIDE).isEmpty()) {
      finding =
          Finding.fail(
              "It loads a module (%s), which a browser refuses on a page opened from disk.",
              refused.get(0).text());
    } else {
      return Finding.pass("%s opens from disk, and its scripts parse.", page);
    }
    return finding.shows(opened, "title", "The page as it opens");
  }

  private static boolean endsInsideScript(String html) {
    int opened = html.lastIndexOf("<script");
    return opened > html.lastIndexOf("</script")
        && opened > html.lastIndexOf("-->")
        && !html.substring(opened).matches("(?s)[^>]*>\\s*(</\\w+>\\s*)*");
  }

  static Finding noErrors(Game game) {
    List<Recording> runs = game.stage().recordings();
    if (runs.stream().allMatch(run -> run.end() == 0 && run.errors().isEmpty())) {
      return Finding.blocked("The game could not be played.");
    }
    long kinds =
        runs.stream()
            .flatMap(run -> run.errors().stream())
            .map(Uncaught::thrown)
            .distinct()
            .count();
    for (Recording run : runs) {
      if (!run.errors().isEmpty()) {
        Uncaught first = run.errors().get(0);
        return Finding.fail("The game throws %s", first.thrown().message())
            .thrown(first.thrown())
            .measured("differentErrors", kinds)
            .seenAt(run.moment(first.tick() + Runs.WATCH));
      }
    }
    return Finding.pass("Nothing was thrown in %d scenarios.", runs.size())
        .measured("gameSeconds", runs.stream().mapToInt(Recording::end).sum() / Ticks.SECOND);
  }

  static Finding offline(Game game) {
    List<String> outside = noticed(game, Notice.Kind.OUTSIDE);
    List<String> missing = noticed(game, Notice.Kind.MISSING);
    if (!outside.isEmpty()) {
      return Finding.fail("It asks for %s, which is outside its folder.", outside.get(0))
          .measured("outside", String.join(" ", outside));
    }
    if (!missing.isEmpty()) {
      return Finding.fail("It asks for %s, which is missing.", missing.get(0))
          .measured("missing", String.join(" ", missing));
    }
    return game.stage().recordings().isEmpty()
        ? Finding.blocked("The page could not be opened.")
        : Finding.pass("All that it asks for is in its folder.");
  }

  private static List<String> noticed(Game game, Notice.Kind kind) {
    return game.stage().recordings().stream()
        .flatMap(run -> run.notices(kind).stream())
        .map(notice -> Ascii.truncate(notice.text(), 200, "…"))
        .distinct()
        .sorted()
        .limit(10)
        .toList();
  }

  static Finding sound(Game game) {
    int began = game.way().ticks() - Runs.LOOK;
    for (Recording run : game.stage().recordings()) {
      Optional<Notice> heard =
          run.notices(Notice.Kind.SOUND).stream()
              .filter(sound -> sound.tick() >= began)
              .findFirst();
      if (heard.isPresent()) {
        return Finding.pass("Play makes %s sound.", heard.get().text())
            .seenAt(run.moment(heard.get().tick()));
      }
    }
    if (!game.codeMentions(AUDIO)) {
      return Finding.notOffered("The game has no audio code.");
    }
    Match match = Match.of(game);
    boolean eventful =
        match.end().isPresent()
            || match.score().flatMap(score -> score.rise(match.frames())).isPresent();
    Finding finding =
        eventful && noticed(game, Notice.Kind.SOUND).isEmpty()
            ? Finding.fail("The game has audio code, but a whole game was silent.")
            : Finding.blocked(
                "No sound came in play, though perhaps nothing happened that would make one.");
    return finding.seenAt(match.recording().moment(match.recording().end()));
  }
}
