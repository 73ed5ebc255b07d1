package dev.playoff.testrunner.benchmark;

import dev.playoff.core.document.Json;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.testrunner.batch.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A game whose right verdicts are known: as it was written, or with one variant's edits. */
record Fixture(Path source, Labels labels, Variant variant) {
  private static final String FILE = "fixture.json";
  private static final Variant UNEDITED = new Variant("", List.of(), Map.of(), List.of());
  private static final Path ROOT =
      Path.of(System.getProperty("playoff.root", ".."), "test-runner/src/test/fixtures");

  /** What {@code fixture.json} holds. */
  record Labels(Genre genre, Map<String, Verdict> expect, List<Variant> variants) {}

  /**
   * Edits, and what they change.
   *
   * @param unsure checks that are not compared; {@code *} stands for all that are not expected here
   */
  record Variant(String name, List<Edit> edits, Map<String, Verdict> expect, List<String> unsure) {}

  record Edit(String file, String find, String replace) {}

  /** Each game of the part, followed by its variants. */
  static List<Fixture> all(Selection.Part part) {
    try (Stream<Path> folders = Files.list(ROOT.resolve(part.word()))) {
      List<Fixture> all = new ArrayList<>();
      for (Path source : folders.filter(Files::isDirectory).sorted().toList()) {
        Labels labels = Json.read(Files.readAllBytes(source.resolve(FILE)), Labels.class);
        all.add(new Fixture(source, labels, UNEDITED));
        labels.variants().forEach(variant -> all.add(new Fixture(source, labels, variant)));
      }
      return all;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Such as {@code comet} or {@code comet/swapped-keys}. */
  String name() {
    return source.getFileName() + (isEdited() ? "/" + variant.name() : "");
  }

  boolean isEdited() {
    return !variant.equals(UNEDITED);
  }

  boolean isHarmlessEdit() {
    return isEdited() && variant.expect().isEmpty();
  }

  Fixture unedited() {
    return new Fixture(source, labels, UNEDITED);
  }

  boolean isSureOf(String check) {
    return variant.expect().containsKey(check)
        || !(variant.unsure().contains("*") || variant.unsure().contains(check));
  }

  Map<String, Verdict> expected() {
    Map<String, Verdict> expected = new LinkedHashMap<>(labels.expect());
    expected.putAll(variant.expect());
    expected.keySet().removeIf(check -> !isSureOf(check));
    return expected;
  }

  /** Writes the game, without its labels, into a new folder under {@code parent}. */
  Game write(Path parent, Set<Suite> suites) {
    try {
      Path folder = Files.createTempDirectory(parent, "game");
      FileUtils.copyDirectory(source.toFile(), folder.toFile());
      Files.delete(folder.resolve(FILE));
      for (Edit edit : variant.edits()) {
        Path file = folder.resolve(edit.file());
        String text = Files.readString(file);
        int at = text.indexOf(edit.find());
        if (at < 0 || at != text.lastIndexOf(edit.find())) {
          throw new IllegalStateException(name() + ": this must occur once: " + edit.find());
        }
        Files.writeString(file, text.replace(edit.find(), edit.replace()));
      }
      return new Game(name(), folder, labels.genre(), suites, "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
