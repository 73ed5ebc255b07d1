package dev.playoff.core.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.BuildRules.Limits;
import dev.playoff.core.campaign.CampaignKeys.LimitKeys;
import dev.playoff.core.campaign.CampaignKeys.ModelKeys;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.YamlFile;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.Suggestion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.jspecify.annotations.Nullable;

/** Reads a campaign file. Every complaint names the file, the line and the mend. */
public final class CampaignFile {
  /** The file that is read when a folder is given. */
  public static final String NAME = "campaign.yaml";

  private static final int MOST_REPEATS = 100;
  private static final int LEAST_CONTEXT = 256;

  private final Path folder;
  private final YamlFile file;
  private final CampaignKeys keys;

  private CampaignFile(Path given) {
    Path path = Files.isDirectory(given) ? given.resolve(NAME) : given;
    folder = path.toAbsolutePath().resolve("..").normalize();
    file = YamlFile.open(path);
    keys = file.read(CampaignKeys.class);
  }

  public static Campaign read(Path path) {
    return new CampaignFile(path).campaign(true);
  }

  /** Entries that were built elsewhere need no server and no models. */
  public static Campaign readForImport(Path path) {
    return new CampaignFile(path).campaign(false);
  }

  private Campaign campaign(boolean building) {
    CampaignBuilder campaign = Campaign.named(name(keys.name(), "/name"));
    Map<String, Server> servers = servers();
    if (building) {
      require(!servers.isEmpty(), "", "'server' needs an address, such as http://localhost:8080.");
      require(!keys.models().isEmpty(), "/models", "'models' needs at least one model.");
    }
    addModels(campaign, servers.isEmpty() ? Map.of("", Server.IMPORTED) : servers);
    contests().forEach(campaign::contest);
    int repeats = requireNonNullElse(keys.repeats(), 1);
    require(
        repeats >= 1 && repeats <= MOST_REPEATS,
        "/repeats",
        "'repeats' must be from 1 to " + MOST_REPEATS + ".");
    if (keys.coolDown() != null) {
      campaign.coolDown(keys.coolDown());
    }
    return campaign
        .repeats(repeats)
        .builds(rules())
        .judge(keys.judge())
        .blindReview(keys.review() == CampaignKeys.Review.BLIND)
        .forbidden(keys.forbidden())
        .notes(keys.notes())
        .build();
  }

  /** The servers by what the file calls them. Models that name none use the first. */
  private Map<String, Server> servers() {
    Map<String, Server> servers = new LinkedHashMap<>();
    if (keys.server() != null) {
      require(keys.servers().isEmpty(), "/servers", "give 'server' or 'servers', but not both.");
      servers.put(keys.server().url(), keys.server().server());
    }
    keys.servers()
        .forEach(
            (label, described) -> {
              String place = "/servers/" + label;
              require(described != null, place, "'" + label + "' needs an address.");
              Server server = described.server();
              require(
                  servers.values().stream().noneMatch(other -> other.name().equals(server.name())),
                  place,
                  "'" + label + "' has the host and port of an earlier server. List each once.");
              servers.put(label, server);
            });
    return servers;
  }

  private void addModels(CampaignBuilder campaign, Map<String, Server> servers) {
    List<Model> models = new ArrayList<>();
    for (ModelKeys described : keys.models()) {
      String place = "/models/" + models.size();
      String label = requireNonNullElse(described.server(), servers.keySet().iterator().next());
      Server server = servers.get(label);
      if (server == null) {
        throw file.error(
            place + "/server",
            "no server is called '" + label + "'. " + Suggestion.among(label, servers.keySet()));
      }
      Model model = model(described, server, models, place);
      models.add(model);
      campaign.model(server, model);
    }
  }

  private Model model(ModelKeys model, Server server, List<Model> earlier, String place) {
    require(!model.id().isEmpty(), place, "a model needs an id.");
    String alias = model.alias();
    if (alias == null) {
      require(
          earlier.stream()
              .noneMatch(
                  other -> other.id().equals(model.id()) && other.server().equals(server.name())),
          place,
          "'" + model.id() + "' is listed twice. Use 'repeats', or give each an 'alias'.");
      alias = Aliases.of(model.id(), earlier);
    }
    require(!Aliases.taken(alias, earlier), place, "the alias '" + alias + "' is taken.");
    require(
        server.budget() == null || model.price() != null,
        place,
        "'" + model.id() + "' needs a 'price', since its server has a budget.");
    require(
        model.engine() == null || server.parallel() == 1,
        place + "/engine",
        "an 'engine' needs its server to itself. Take 'parallel' out.");
    atLeast(1, model.maxOutput(), place + "/max-output");
    atLeast(LEAST_CONTEXT, model.context(), place + "/context");
    atLeast(LEAST_CONTEXT, keys.context(), "/context");
    return new Model(
        name(alias, place + "/alias"),
        model.id(),
        server.name(),
        model.price(),
        model.context() == null ? keys.context() : model.context(),
        model.maxOutput(),
        model.engine());
  }

  private List<Contest> contests() {
    require(
        !keys.contests().isEmpty(),
        "/contests",
        "'contests' needs a folder, or one of: " + String.join(", ", Contests.BUNDLED) + ".");
    require(
        keys.timeLimit() == null || !keys.timeLimit().isZero(),
        "/time-limit",
        "'time-limit' cannot be 0.");
    List<Contest> contests = new ArrayList<>();
    for (String name : keys.contests()) {
      String place = "/contests/" + contests.size();
      Contest contest = load(name, place);
      require(
          contests.stream().noneMatch(other -> other.id().equalsIgnoreCase(contest.id())),
          place,
          "the contest '" + contest.id() + "' is listed twice.");
      contests.add(contest);
    }
    List<String> known =
        contests.stream().flatMap(one -> one.rounds().stream()).map(Round::id).distinct().toList();
    for (String round : keys.rounds()) {
      require(
          known.stream().anyMatch(round::equalsIgnoreCase),
          "/rounds",
          "no contest has a round '" + round + "'. " + Suggestion.among(round, known));
    }
    return contests.stream().map(this::withChosenRounds).toList();
  }

  private Contest load(String name, String place) {
    try {
      return Contests.load(name, folder, requireNonNullElse(keys.language(), "en"));
    } catch (BadInput e) {
      throw file.error(place, String.valueOf(e.getMessage()));
    }
  }

  private Contest withChosenRounds(Contest contest) {
    List<Round> rounds =
        contest.rounds().stream()
            .filter(
                round ->
                    keys.rounds().isEmpty()
                        || keys.rounds().stream().anyMatch(round.id()::equalsIgnoreCase))
            .map(
                round ->
                    new Round(
                        round.id(),
                        round.prompt(),
                        requireNonNullElse(keys.timeLimit(), round.timeLimit()),
                        round.suites(),
                        round.rubric(),
                        round.checks()))
            .toList();
    require(!rounds.isEmpty(), "/rounds", "'" + contest.id() + "' has none of these rounds.");
    return new Contest(contest.id(), contest.genre(), rounds);
  }

  private BuildRules rules() {
    BuildRules usual = BuildRules.DEFAULT;
    BuildRules rules =
        new BuildRules(
            requireNonNullElse(keys.folder(), usual.folder()),
            requireNonNullElse(keys.network(), usual.network()),
            agent(),
            keys.limits() == null ? usual.limits() : limits(keys.limits(), usual.limits()));
    require(
        EntryId.NAME.matcher(rules.folderOf(new EntryId("c", "c", "r", "m", 1))).matches(),
        "/folder",
        "'folder' may hold letters, digits, '.', '-', '_', {campaign}, {contest}, {round}, {alias}"
            + " and {repeat}.");
    return rules;
  }

  private Limits limits(LimitKeys given, Limits usual) {
    atLeast(1, given.memoryMib(), "/limits/memory-mib");
    atLeast(1, given.diskMib(), "/limits/disk-mib");
    atLeast(1, given.outputMib(), "/limits/output-mib");
    atLeast(16, given.processes(), "/limits/processes");
    return new Limits(
        requireNonNullElse(given.memoryMib(), usual.memoryMib()),
        requireNonNullElse(given.diskMib(), usual.diskMib()),
        requireNonNullElse(given.outputMib(), usual.outputMib()),
        requireNonNullElse(given.processes(), usual.processes()));
  }

  private List<String> agent() {
    List<String> words = new ArrayList<>(keys.agent());
    if (words.size() == 1) {
      StringMatcherFactory matchers = StringMatcherFactory.INSTANCE;
      words =
          new ArrayList<>(
              new StringTokenizer(words.get(0), matchers.splitMatcher(), matchers.quoteMatcher())
                  .getTokenList());
    }
    if (words.isEmpty() || words.equals(List.of("opencode"))) {
      return List.of();
    }
    if (words.get(0).contains("/")) {
      words.set(0, folder.resolve(words.get(0)).normalize().toString());
    }
    return List.copyOf(words);
  }

  private String name(String name, String place) {
    require(
        EntryId.NAME.matcher(name).matches(),
        place,
        "'" + name + "' cannot be a name. Use up to 64 letters, digits, '.', '-' and '_'.");
    return name;
  }

  private void atLeast(int least, @Nullable Integer value, String place) {
    require(
        value == null || value >= least,
        place,
        "'%s' must be at least %d.".formatted(place.substring(place.lastIndexOf('/') + 1), least));
  }

  private void require(boolean holds, String place, String problem) {
    if (!holds) {
      throw file.error(place, problem);
    }
  }
}
