package dev.playoff.testrunner.benchmark;

import dev.playoff.core.fault.BadInput;
import dev.playoff.core.verdict.Genre;
import dev.playoff.testrunner.batch.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The listed public games that the user has put into a folder. */
final class PublicGames {
  @Mixin Selection selection;

  @Option(
      names = "--games",
      defaultValue = "${env:PLAYOFF_GAMES:-games}",
      description = "Holds PART/NAME/index.html. Default: PLAYOFF_GAMES, else games.")
  Path folder;

  @Option(names = "--genre", description = "Plays all as this genre. Default: each as listed.")
  Genre genre;

  @Option(names = "--listed-as", split = ",", description = "Only games of these genres.")
  Set<Genre> listedAs = EnumSet.allOf(Genre.class);

  /** The chosen games, in the order of the draw, each with its row of the list. */
  Map<Game, PublicGame> choose() {
    List<PublicGame> listed =
        PublicGame.all().stream()
            .filter(row -> row.part() == selection.part && listedAs.contains(row.genre()))
            .toList();
    List<PublicGame> present = listed.stream().filter(row -> Files.isDirectory(path(row))).toList();
    if (present.isEmpty()) {
      throw new BadInput(folder + " holds none of the games. docs/accuracy.md gives its layout.");
    }
    Map<Game, PublicGame> games = new LinkedHashMap<>();
    for (PublicGame row : selection.choose(present, PublicGame::name)) {
      Genre playedAs = genre == null ? row.genre() : genre;
      games.put(new Game(row.name(), path(row), playedAs, selection.suites, ""), row);
    }
    Benchmarks.print(
        "%s part: %d listed, %d present, %d chosen",
        selection.part, listed.size(), present.size(), games.size());
    return games;
  }

  private Path path(PublicGame row) {
    return folder.resolve(row.part().word()).resolve(row.name());
  }
}
