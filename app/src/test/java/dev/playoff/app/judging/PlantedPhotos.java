package dev.playoff.app.judging;

import dev.playoff.core.document.Json;
import dev.playoff.core.table.TableWriter;
import dev.playoff.core.verdict.Catalogue;
import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A sheet whose answers are true by construction. Each planted defect gives a row that must fail,
 * and the same check of the unedited game one that must pass. The playtester only takes the photos.
 */
final class PlantedPhotos {
  private static final Path FIXTURES =
      Path.of(System.getProperty("playoff.root", ".."), "test-runner/src/test/fixtures/tuning");

  private record Fixture(Genre genre, Map<String, Verdict> expect, List<Variant> variants) {}

  private record Variant(String name, List<Edit> edits, Map<String, Verdict> expect) {}

  private record Edit(String file, String find, String replace) {}

  private final Path folder;
  private final Pattern wanted;
  private final Playtester playtester;
  private final List<List<String>> rows = new ArrayList<>();

  private PlantedPhotos(Path folder, Pattern wanted, Playtester playtester) {
    this.folder = folder;
    this.wanted = wanted;
    this.playtester = playtester;
    rows.add(List.of("id", "criterion", "kind", "shots", "expected"));
  }

  /**
   * @param wanted found in {@code game/variant/check}
   */
  static void write(Path sheet, Pattern wanted) throws IOException {
    try (Playtester playtester = new Playtester();
        Stream<Path> games = Files.list(FIXTURES)) {
      PlantedPhotos photos = new PlantedPhotos(sheet.getParent(), wanted, playtester);
      for (Path game : games.sorted().toList()) {
        photos.add(
            game, Json.read(Files.readAllBytes(game.resolve("fixture.json")), Fixture.class));
      }
      TableWriter.write(sheet, photos.rows);
    }
  }

  private void add(Path game, Fixture fixture) throws IOException {
    Set<String> planted = new TreeSet<>();
    for (Variant variant : fixture.variants()) {
      List<String> checks =
          variant.expect().keySet().stream()
              .filter(
                  id ->
                      variant.expect().get(id) == Verdict.FAIL
                          && fixture.expect().get(id) == Verdict.PASS)
              .filter(id -> Catalogue.find(id).orElseThrow().kind() != Catalogue.Kind.UNSEEN)
              .filter(
                  id -> wanted.matcher(game.getFileName() + "/" + variant.name() + "/" + id).find())
              .toList();
      planted.addAll(checks);
      photograph(game, fixture.genre(), variant, checks, Verdict.FAIL);
    }
    photograph(
        game, fixture.genre(), new Variant("unedited", List.of(), Map.of()), planted, Verdict.PASS);
  }

  private void photograph(
      Path game, Genre genre, Variant variant, Collection<String> checks, Verdict expected)
      throws IOException {
    if (checks.isEmpty()) {
      return;
    }
    String name = game.getFileName() + "/" + variant.name();
    Path copy = Files.createTempDirectory(folder, "game");
    FileUtils.copyDirectory(game.toFile(), copy.toFile());
    for (Edit edit : variant.edits()) {
      Path file = copy.resolve(edit.file());
      Files.writeString(file, Files.readString(file).replace(edit.find(), edit.replace()));
    }
    Set<Suite> suites = EnumSet.of(Suite.DESKTOP);
    Stream.of(Suite.values())
        .filter(suite -> checks.stream().anyMatch(id -> id.startsWith(suite.word())))
        .forEach(suites::add);
    for (Check check :
        playtester
            .play(copy, genre, suites, Files.createDirectories(folder.resolve(name)))
            .checks()) {
      if (checks.contains(check.id()) && !check.photos().isEmpty()) {
        Catalogue.Definition asked = Catalogue.find(check.id()).orElseThrow();
        String shots =
            check.photos().stream()
                .map(photo -> name + "/" + photo.file())
                .collect(Collectors.joining(";"));
        rows.add(
            List.of(
                name + "/" + check.id(),
                asked.criterion(),
                asked.kind().word(),
                shots,
                expected.name()));
      }
    }
    FileUtils.deleteDirectory(copy.toFile());
  }
}
