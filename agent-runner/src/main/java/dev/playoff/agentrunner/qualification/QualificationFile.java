package dev.playoff.agentrunner.qualification;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Model;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.campaign.ServerKeys;
import dev.playoff.core.document.YamlFile;
import java.io.IOException;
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
      List<String> models,
      @Nullable Integer context,
      @Nullable Integer repeats,
      List<Requirement> requirements) {}

  record Bundled(List<Requirement> requirements) {}

  private QualificationFile() {}

  /** The bundled requirements, as a part of a file. */
  public static String bundledText() throws IOException {
    return Resources.toString(
        Resources.getResource(QualificationFile.class, "requirements.yaml"), UTF_8);
  }

  public static Qualification read(Path path) throws IOException {
    Map<Model, Server> models = new LinkedHashMap<>();
    if (Files.isDirectory(path) || YamlFile.open(path).read(JsonNode.class).has("contests")) {
      Campaign campaign = CampaignFile.read(path);
      campaign.models().forEach(model -> models.put(model, campaign.server(model)));
      return new Qualification(models, bundled(), USUAL_REPEATS);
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
    for (String id : keys.models()) {
      models.put(new Model(id, id, server.name(), null, keys.context(), null, null), server);
    }
    return new Qualification(models, names.isEmpty() ? bundled() : keys.requirements(), repeats);
  }

  private static List<Requirement> bundled() throws IOException {
    return new YamlFile("requirements.yaml", bundledText().getBytes(UTF_8))
        .read(Bundled.class)
        .requirements();
  }
}
