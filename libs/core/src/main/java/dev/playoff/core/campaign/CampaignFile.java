package dev.playoff.core.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.contest.Contest;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.document.YamlPlace;
import dev.playoff.core.entry.EntryId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a campaign file. Every complaint names the file, the line and the mend. */
public final class CampaignFile {
  /** The file that is read when a folder is given. */
  public static final String NAME = "campaign.yaml";

  private static final int MOST_REPEATS = 100;
  private static final int MOST_ENTRIES = 100_000;

  private static final Pattern SEVERAL = Pattern.compile("[^,]*+,.*");

  private CampaignFile() {}

  public static Campaign read(Path path) {
    return read(path, true);
  }

  /** Entries that were built elsewhere need no server and no models. */
  public static Campaign readForImport(Path path) {
    return read(path, false);
  }

  private static Campaign read(Path given, boolean building) {
    Path path = Files.isDirectory(given) ? given.resolve(NAME) : given;
    Path folder = path.toAbsolutePath().resolve("..").normalize();
    YamlFile file = YamlFile.open(path);
    YamlPlace top = new YamlPlace(file);
    CampaignKeys keys = file.read(CampaignKeys.class);
    for (String key : List.of("models", "contests", "rounds", "forbidden")) {
      top.at(key)
          .requireQuotesAround(
              SEVERAL,
              "put several in brackets, as in [a, b], or one that holds a comma in quotes.");
    }
    CampaignBuilder campaign = Campaign.named(name(keys.name(), top.at("name")));
    new RosterReader(keys, top).addTo(campaign, building);
    List<Contest> contests = new ContestsReader(keys, top, folder).contests();
    int repeats = requireNonNullElse(keys.repeats(), 1);
    top.at("repeats")
        .require(
            repeats >= 1 && repeats <= MOST_REPEATS,
            "'repeats' must be from 1 to " + MOST_REPEATS + ".");
    long rounds = contests.stream().mapToLong(contest -> contest.rounds().size()).sum();
    top.at("models")
        .require(
            keys.models().size() * rounds * repeats <= MOST_ENTRIES,
            "models x rounds x repeats is more than the limit of 100,000 entries.");
    if (keys.coolDown() != null) {
      campaign.coolDown(keys.coolDown());
    }
    return campaign
        .contests(contests)
        .repeats(repeats)
        .builds(BuildRulesReader.read(keys, top, folder))
        .judge(keys.judge())
        .blindReview(keys.review() == CampaignKeys.Review.BLIND)
        .forbidden(keys.forbidden())
        .notes(keys.notes())
        .build();
  }

  static String name(String name, YamlPlace place) {
    place.require(
        EntryId.NAME.matcher(name).matches(),
        "'" + name + "' cannot be a name. Use up to 64 letters, digits, '.', '-' and '_'.");
    return name;
  }
}
