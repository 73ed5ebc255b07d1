package dev.playoff.testrunner.report;

import dev.playoff.core.verdict.Check;
import dev.playoff.core.verdict.Photo;
import dev.playoff.core.verdict.Verdict;
import dev.playoff.evidence.Links;
import dev.playoff.testrunner.batch.OutFolder;
import dev.playoff.testrunner.batch.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the templates show of a game that was played. */
public record Card(Outcome.Played played, OutFolder out) {
  /** The link from the overview to the game's folder. */
  public String base() {
    return Links.to(out.root().relativize(played.folder()) + "/");
  }

  /** The last part of the game's name, which is what tells most games apart. */
  public String shortName() {
    return played.game().name().substring(where().length());
  }

  /** The rest of its name. */
  public String where() {
    String name = played.game().name();
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  /** The clip, or else a photo. */
  public @Nullable String picture() {
    return Stream.concat(
            Stream.ofNullable(played.result().clip()),
            played.result().scenes().stream().map(Photo::file))
        .findFirst()
        .map(Links::to)
        .orElse(null);
  }

  public List<Check> firstFailures() {
    return played.checks(Verdict.FAIL).stream().limit(2).toList();
  }

  public Counts counts() {
    return Counts.of(played.result().checks());
  }

  /** The checks by the first part of their ids: a suite or a genre. */
  public Map<String, List<Check>> sections() {
    return played.result().checks().stream()
        .collect(
            Collectors.groupingBy(
                check -> check.id().split("\\.")[0], LinkedHashMap::new, Collectors.toList()));
  }
}
