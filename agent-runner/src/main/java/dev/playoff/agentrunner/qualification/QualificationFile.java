package dev.playoff.agentrunner.qualification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.campaign.ServerKeys;
import dev.playoff.core.document.Resource;
import dev.playoff.core.document.YamlFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads requirements and the models to hold to them. A campaign file gets the bundled ones. */
public final class QualificationFile {
  private static final int USUAL_REPEATS = 3;
  private static final int MOST_REPEATS = 100;

  record Keys(
      @Nullable String name,
      ServerKeys server,
      List<ModelKeys> models,
      @Nullable Integer context,
      @Nullable Integer repeats,
      List<Requirement> requirements) {}

  /** A model: its id alone, or with the engine that it needs. */
  record ModelKeys(String id, @Nullable String engine) {

    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    ModelKeys {
      id = id.strip();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static ModelKeys of(String id) {
      return new ModelKeys(id, null);
    }
  }

  record Bundled(List<Requirement> requirements) {}

  private QualificationFile() {}

  /** The bundled requirements, as a part of a file. */
  public static String bundledText() {
    return Resource.text(QualificationFile.class, "requirements.yaml");
  }

  public static Qualification of(Campaign campaign) {
    return new Qualification(
        Maps.toMap(campaign.models(), campaign::server), bundled(), USUAL_REPEATS);
  }

  public static Qualification read(Path path) {
    if (Files.isDirectory(path) || YamlFile.open(path).read(JsonNode.class).has("contests")) {
      return of(CampaignFile.read(path));
    }
    YamlFile file = YamlFile.open(path);
    Keys keys = file.read(Keys.class);
    int repeats = requireNonNullElse(keys.repeats(), USUAL_REPEATS);
    if (repeats < 1 || repeats > MOST_REPEATS) {
      throw file.error("/repeats", "'repeats' must be from 1 to " + MOST_REPEATS + ".");
    }
    if (keys.models().isEmpty()) {
      throw file.error("/models", "'models' needs at least one model.");
    }
    Set<String> names = new HashSet<>();
    for (Requirement requirement : keys.requirements()) {
      if (!names.add(requirement.name())) {
        throw file.error(
            "/requirements/" + names.size(), "'" + requirement.name() + "' is listed twice.");
      }
    }
    Server server = keys.server().server();
    Map<Model, Server> models = new LinkedHashMap<>();
    for (ModelKeys model : keys.models()) {
      models.put(
          new Model(
              model.id(), model.id(), server.name(), null, keys.context(), null, model.engine()),
          server);
    }
    return new Qualification(models, names.isEmpty() ? bundled() : keys.requirements(), repeats);
  }

  private static List<Requirement> bundled() {
    return new YamlFile("requirements.yaml", bundledText().getBytes(UTF_8))
        .read(Bundled.class)
        .requirements();
  }
}
