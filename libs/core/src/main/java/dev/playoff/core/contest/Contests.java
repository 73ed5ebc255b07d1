package dev.playoff.core.contest;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.document.YamlFile;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import dev.playoff.core.rubric.Rubric;
import dev.playoff.core.rubric.RubricReader;
import dev.playoff.core.script.ScriptReader;
import dev.playoff.core.script.ScriptedCheck;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a contest's folder: {@code contest.yaml}, and the prompts and rubrics that it names. */
public final class Contests {
  public static final List<String> BUNDLED = List.of("shooter", "blocks", "defense", "quick");
  private static final String INDEX = "contest.yaml";
  private static final int MOST_ROUNDS = 50;
  private static final int MOST_FILES = 20;
  private static final int LONGEST_PROMPT = 1_000_000;

  record Index(@Nullable String id, Genre genre, Duration timeLimit, List<RoundIndex> rounds) {}

  record RoundIndex(
      String id,
      @Nullable Duration timeLimit,
      List<Suite> suites,
      List<String> prompt,
      List<String> rubric,
      List<String> checks) {}

  private final ContestFolder folder;
  private final String language;
  private final YamlFile file;
  private final Index index;

  private Contests(ContestFolder folder, String language) {
    this.folder = folder;
    this.language = language.toLowerCase(Locale.ROOT);
    file = folder.yaml(INDEX, problem -> new BadInput("Not a contest: " + problem));
    index = file.read(Index.class);
  }

  /**
   * @param nameOrPath a bundled contest's name, or else a folder
   * @param baseFolder where a relative path starts
   * @param language takes the place of {@code {language}} in the names of the prompts' files
   */
  public static Contest load(String nameOrPath, Path baseFolder, String language) {
    String name = nameOrPath.toLowerCase(Locale.ROOT);
    if (BUNDLED.contains(name)) {
      if (Files.exists(baseFolder.resolve(nameOrPath).resolve(INDEX))) {
        throw new BadInput(
            "'%1$s' is both a bundled contest and a folder here. Write ./%1$s for the folder, or rename it."
                .formatted(nameOrPath));
      }
      return new Contests(new ContestFolder(ContestFolder.BUNDLED + name), language).read(name);
    }
    Path path = baseFolder.resolve(nameOrPath).normalize();
    if (!Files.isDirectory(path)) {
      throw new BadInput(
          "'%s' is neither a bundled contest nor a folder. %s"
              .formatted(nameOrPath, Suggestion.among(nameOrPath, BUNDLED)));
    }
    return new Contests(new ContestFolder(path.toString()), language)
        .read(String.valueOf(path.toAbsolutePath().getFileName()));
  }

  private Contest read(String folderName) {
    String id = name(requireNonNullElse(index.id(), folderName), "/id");
    if (index.rounds().isEmpty() || index.rounds().size() > MOST_ROUNDS) {
      throw file.error("/rounds", "'rounds' needs from 1 to " + MOST_ROUNDS + " rounds.");
    }
    List<Round> rounds = new ArrayList<>();
    for (RoundIndex round : index.rounds()) {
      String place = "/rounds/" + rounds.size();
      if (rounds.stream().anyMatch(other -> other.id().equalsIgnoreCase(round.id()))) {
        throw file.error(place + "/id", "there is already a round '" + round.id() + "'.");
      }
      rounds.add(round(round, place));
    }
    return new Contest(id, index.genre(), List.copyOf(rounds));
  }

  private Round round(RoundIndex round, String place) {
    Duration limit = requireNonNullElse(round.timeLimit(), index.timeLimit());
    if (limit.isZero()) {
      throw file.error(
          (round.timeLimit() == null ? "" : place) + "/time-limit", "'time-limit' cannot be 0.");
    }
    if (Stream.of(round.prompt(), round.rubric(), round.checks())
        .anyMatch(names -> names.size() > MOST_FILES)) {
      throw file.error(
          place, "'prompt', 'rubric' and 'checks' take at most " + MOST_FILES + " files each.");
    }
    ScriptReader reader = new ScriptReader();
    round
        .checks()
        .forEach(
            name ->
                reader.add(folder.yaml(name, problem -> file.error(place + "/checks", problem))));
    List<ScriptedCheck> script = reader.checks();
    // Whether a game is dead or playable is read from the desktop suite, so every game gets it.
    Set<Suite> wanted = EnumSet.of(Suite.DESKTOP);
    wanted.addAll(round.suites());
    List<Suite> suites =
        round.suites().isEmpty() && !script.isEmpty() ? List.of() : List.copyOf(wanted);
    return new Round(
        name(round.id(), place + "/id"),
        prompt(round.prompt(), place + "/prompt"),
        limit,
        suites,
        rubric(round.rubric(), new RubricReader(index.genre(), suites, script), place + "/rubric"),
        script);
  }

  private String prompt(List<String> names, String place) {
    if (names.isEmpty()) {
      throw file.error(place, "'prompt' needs a file.");
    }
    StringJoiner prompt = new StringJoiner("\n\n", "", "\n");
    for (String pattern : names) {
      String name = pattern.replace("{language}", language);
      String text = folder.text(name, problem -> file.error(place, problem));
      if (text.isEmpty()) {
        throw file.error(place, "the prompt " + name + " is empty.");
      }
      if (prompt.add(text).length() > LONGEST_PROMPT) {
        throw file.error(place, "the prompt is longer than the limit of 1,000,000 characters.");
      }
    }
    return prompt.toString();
  }

  private Rubric rubric(List<String> names, RubricReader reader, String place) {
    if (names.isEmpty()) {
      throw file.error(place, "'rubric' needs a file.");
    }
    names.forEach(name -> reader.add(folder.yaml(name, problem -> file.error(place, problem))));
    return reader.rubric(problem -> file.error(place, problem));
  }

  private String name(String name, String place) {
    if (!EntryId.NAME.matcher(name).matches()) {
      throw file.error(
          place, "'" + name + "' cannot be an id. Set 'id' to letters, digits, dots and hyphens.");
    }
    return name;
  }
}
