package dev.playoff.core.campaign;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.CampaignKeys.ModelKeys;
import dev.playoff.core.document.YamlPlace;
import dev.playoff.core.fault.Suggestion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the servers and the models of a campaign file. */
final class RosterReader {
  private static final int MOST_MODELS = 500;
  private static final int LEAST_CONTEXT = 256;

  private final CampaignKeys keys;
  private final YamlPlace top;
  private final List<Model> models = new ArrayList<>();

  RosterReader(CampaignKeys keys, YamlPlace top) {
    this.keys = keys;
    this.top = top;
  }

  /**
   * @param building false for an import, which needs neither servers nor models
   */
  void addTo(CampaignBuilder campaign, boolean building) {
    Map<String, Server> servers = servers();
    if (servers.isEmpty()) {
      top.require(!building, "'server' needs an address, such as http://localhost:8080.");
      servers.put("", Server.IMPORTED);
    }
    top.at("models")
        .require(!building || !keys.models().isEmpty(), "'models' needs at least one model.");
    top.at("models")
        .require(
            keys.models().size() <= MOST_MODELS,
            "there can be at most " + MOST_MODELS + " models.");
    top.at("context").requireAtLeast(LEAST_CONTEXT, keys.context());
    for (ModelKeys described : keys.models()) {
      YamlPlace place = top.at("models/" + models.size());
      String label = requireNonNullElse(described.server(), servers.keySet().iterator().next());
      Server server = servers.get(label);
      if (server == null) {
        throw place
            .at("server")
            .error(
                "no server is called '"
                    + label
                    + "'. "
                    + Suggestion.among(label, servers.keySet()));
      }
      Model model = model(described, server, place);
      models.add(model);
      campaign.model(server, model);
    }
  }

  /** The servers by what the file calls them. Models that name none use the first. */
  private Map<String, Server> servers() {
    Map<String, Server> servers = new LinkedHashMap<>();
    if (keys.server() != null) {
      top.at("servers")
          .require(keys.servers().isEmpty(), "give 'server' or 'servers', but not both.");
      servers.put(keys.server().url(), keys.server().server());
    }
    Set<String> names = new HashSet<>();
    keys.servers()
        .forEach(
            (label, described) -> {
              Server server = described.server();
              top.at("servers/" + label)
                  .require(
                      names.add(server.name()),
                      "'"
                          + label
                          + "' has the host and port of an earlier server. List each once.");
              servers.put(label, server);
            });
    return servers;
  }

  private Model model(ModelKeys model, Server server, YamlPlace place) {
    place.require(
        model.id().codePoints().anyMatch(letter -> letter != '/' && letter != '\\'),
        "a model needs an id.");
    String alias = model.alias();
    if (alias == null) {
      place.require(
          models.stream()
              .noneMatch(
                  other -> other.id().equals(model.id()) && other.server().equals(server.name())),
          "'" + model.id() + "' is listed twice. Use 'repeats', or give each an 'alias'.");
      alias = Aliases.of(model.id(), models);
    }
    place.require(!Aliases.taken(alias, models), "the alias '" + alias + "' is taken.");
    place.require(
        server.budget() == null || model.price() != null,
        "'" + model.id() + "' needs a 'price', since its server has a budget.");
    place
        .at("engine")
        .require(
            model.engine() == null || server.parallel() == 1,
            "an 'engine' needs its server to itself. Take 'parallel' out.");
    place.at("max-output").requireAtLeast(1, model.maxOutput());
    place.at("context").requireAtLeast(LEAST_CONTEXT, model.context());
    return new Model(
        CampaignFile.name(alias, place.at("alias")),
        model.id(),
        server.name(),
        model.price(),
        model.context() == null ? keys.context() : model.context(),
        model.maxOutput(),
        model.engine());
  }
}
