package dev.playoff.testrunner.genre.shooter;

import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.perception.Track;
import dev.playoff.testrunner.recording.Mark;
import dev.playoff.testrunner.recording.Recording;
import dev.playoff.testrunner.recording.Ticks;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Idling;
import dev.playoff.testrunner.scenario.Match;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules of a shooter in which the enemies come from above. */
public final class Shooter {
  private static final String ENEMIES = "shooter.enemies";
  private static final int LEAST_DESCENT = 8;

  private Shooter() {}

  public static List<Rule> rules() {
    return List.of(
        Rule.of(ENEMIES, Shooter::enemies).needing(Desktop.RUNS),
        Rule.of("shooter.kills", Shooter::kills).needing(ENEMIES).excusedBy(Desktop.ENDURANCE));
  }

  private static ShooterBot bot(Game game) {
    return (ShooterBot) Match.of(game).bot();
  }

  private static Finding enemies(Game game) {
    Match match = Match.of(game);
    Sky sky = bot(game).sky();
    Recording run = match.recording();
    List<Track> descending =
        sky.all().stream().filter(track -> track.descent() >= LEAST_DESCENT).toList();
    // Clouds come down too. An enemy is what can be shot, or what can end the game.
    Set<Integer> mortal =
        sky.kills().stream().map(track -> track.body().shape()).collect(Collectors.toSet());
    List<Track> enemies =
        descending.stream().filter(track -> mortal.contains(track.body().shape())).toList();
    if (enemies.isEmpty() && match.end().isPresent()) {
      enemies = descending.stream().filter(track -> track.body().box().shortSide() >= 14).toList();
    }
    if (!enemies.isEmpty()) {
      Track first =
          enemies.stream().limit(5).max(Comparator.comparingDouble(Track::descent)).orElseThrow();
      return Finding.pass("Enemies appear and come down.")
          .measured("enemies", enemies.size())
          .before(run.moment(first.first().tick()), "play", "An enemy appears")
          .after(run.moment(first.last().tick()), "play", "It has come down");
    }
    String played =
        Ticks.inWords(
            match.frames().size() < 2
                ? 0
                : match.frames().get(match.frames().size() - 1).tick() - game.way().ticks());
    boolean pixels =
        run.at(run.end()).marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.BLOB);
    Finding finding;
    if (!mortal.isEmpty() || match.end().isPresent() || pixels || run.breakdown().isPresent()) {
      finding = Finding.blocked("In %s of play, no enemy was seen to come down.", played);
    } else if (descending.isEmpty()) {
      finding = Finding.fail("In %s of play, no enemy comes down.", played);
    } else {
      finding =
          Finding.blocked("Things come down, but none of them could be shot or did any harm.");
    }
    return finding.shows(
        run.moment(game.way().ticks() + 10 * Ticks.SECOND), "play", "Ten seconds into play");
  }

  private static Finding kills(Game game) {
    ShooterBot bot = bot(game);
    Sky sky = bot.sky();
    Recording run = Match.of(game).recording();
    List<Track> kills = sky.kills();
    if (kills.size() >= 2 || (kills.size() == 1 && sky.hits().size() <= 4)) {
      int tick = kills.get(0).last().tick();
      return Finding.pass("Enemies that are shot disappear.")
          .measured("kills", kills.size())
          .before(run.moment(tick), "play", "A shot reaches an enemy")
          .after(run.moment(tick + 12), "play", "The enemy is gone");
    }
    if (bot.shotsAreHarmless()) {
      int tick = sky.hits().values().iterator().next().get(0);
      return Finding.fail("Shots reached %d enemies, and none of them died.", sky.hits().size())
          .before(run.moment(tick), "play", "A shot reaches an enemy")
          .after(run.moment(tick + 24), "play", "The enemy is still there");
    }
    return Finding.blocked(
            "%s",
            Weapon.of(game).isEmpty()
                ? "No input was seen to fire a shot upwards."
                : "The tester landed too few shots to tell.")
        .shows(Idling.of(game).later(), "play", "In play");
  }
}
