package dev.playoff.testrunner.playtest;

import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Suite;
import dev.playoff.testrunner.arcade.Arcade;
import dev.playoff.testrunner.check.Evaluator;
import dev.playoff.testrunner.check.Finding;
import dev.playoff.testrunner.check.Rule;
import dev.playoff.testrunner.desktop.Desktop;
import dev.playoff.testrunner.mobile.Mobile;
import dev.playoff.testrunner.scenario.Game;
import dev.playoff.testrunner.scenario.Match;
import dev.playoff.testrunner.scripted.Scripted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entry's playtest: the verdicts, and then their photos and the clip. */
final class Playtest {

  private static final List<String> ORDER =
      Catalogue.all().stream().map(Catalogue.Definition::id).toList();

  private Playtest() {}

  private static List<Rule> rules(Genre genre, Set<Suite> suites, List<ScriptedCheck> script) {
    List<Rule> rules = new ArrayList<>();

    if (suites.contains(Suite.MOBILE)) {
      rules.addAll(Mobile.rules());
    }
    if (suites.contains(Suite.ARCADE)) {
      rules.addAll(Arcade.rules());
    }
    rules.addAll(Scripted.rules(script));
    if (suites.contains(Suite.DESKTOP)) {
      return Desktop.rules(Genres.rules(genre), rules);
    }
    return suites.isEmpty() ? Desktop.ofAnyPage(rules) : rules;
  }

  static PlaytestResult withoutPage(Genre genre, Set<Suite> suites, List<ScriptedCheck> script) {
    List<Check> checks = new ArrayList<>();
    for (Rule rule : rules(genre, suites, script)) {
      Finding finding =
          rule.id().equals(Desktop.LOADS)
              ? Finding.fail("There is no index.html, nor any other page.")
              : Finding.hiddenBy(Desktop.LOADS);
      checks.add(finding.toCheck(rule.id(), List.of()));
    }
    return new PlaytestResult(genre, sorted(checks), List.of(), null, 0);
  }

  static PlaytestResult run(
      Game plain, @Nullable Genre genre, Set<Suite> suites, List<ScriptedCheck> script, Path out)
      throws IOException {
    Instant began = Instant.now();
    Game game = plain.as(genre != null ? genre : suites.isEmpty() ? Genre.ANY : Genres.tell(plain));
    Map<String, Finding> findings = Evaluator.evaluate(rules(game.genre(), suites, script), game);
    Album album = new Album(game.stage(), Files.createDirectories(out));
    album.take(findings.values().stream().flatMap(finding -> finding.exhibits().stream()).toList());
    List<Check> checks = new ArrayList<>();
    for (Map.Entry<String, Finding> entry : findings.entrySet()) {
      checks.add(
          entry.getValue().toCheck(entry.getKey(), album.photos(entry.getValue().exhibits())));
    }
    Optional<byte[]> clip = game.ifPlayed(Match.class).map(Match::recording).flatMap(Clip::of);
    if (clip.isPresent()) {
      Files.write(out.resolve(Clip.FILE), clip.get());
    }
    double seconds = Duration.between(began, Instant.now()).toMillis() / 1000.0;
    return new PlaytestResult(
        game.genre(), sorted(checks), scenes(checks), clip.isPresent() ? Clip.FILE : null, seconds);
  }

  /** The first photo of each scene. */
  private static List<Photo> scenes(List<Check> checks) {
    Map<String, Photo> scenes = new LinkedHashMap<>();
    checks.stream()
        .flatMap(check -> check.photos().stream())
        .forEach(
            photo ->
                scenes.putIfAbsent(
                    photo.scene(),
                    new Photo(photo.file(), photo.scene(), Photo.Role.SHOWS, photo.caption())));
    return List.copyOf(scenes.values());
  }

  /** As in the catalogue, and then as in the script. */
  private static List<Check> sorted(List<Check> checks) {
    return checks.stream()
        .sorted(
            Comparator.comparingInt(
                check -> Math.floorMod(ORDER.indexOf(check.id()), ORDER.size() + 1)))
        .toList();
  }
}
