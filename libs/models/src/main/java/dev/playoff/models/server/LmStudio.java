package dev.playoff.models.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** LM Studio 0.4 or later, by its {@code /api/v1}. */
final class LmStudio extends ModelServer {
  private final JsonNode catalogue;

  LmStudio(ModelServer plain, JsonNode catalogue) {
    super(plain.connection, plain.api, plain.listed);
    this.catalogue = catalogue;
  }

  @Override
  public String kind() {
    return "LM Studio";
  }

  @Override
  public List<String> models() {
    return catalogue
        .valueStream()
        .filter(model -> model.path("type").asText().equals("llm"))
        .map(model -> model.path("key").asText())
        .toList();
  }

  @Override
  public boolean swapsModels() {
    return true;
  }

  @Override
  public Loaded load(String id) throws ServerDown, InterruptedException {
    // Loading it again would make a second instance.
    if (instances(id).isEmpty()) {
      connection.post(root + "/api/v1/models/load", Map.of("model", id), LOADING);
    }
    JsonNode model = among(current(), "key", id);
    return new Loaded(
        contextInAdvance(id).orElse(null),
        Map.of(
            "engine", "LM Studio",
            "quantisation", model.at("/quantization/name").asText(""),
            "thinking", model.at("/capabilities/reasoning/default").asText("")));
  }

  @Override
  public List<String> resident() throws ServerDown, InterruptedException {
    return current()
        .filter(model -> !model.path("loaded_instances").isEmpty())
        .map(model -> model.path("key").asText())
        .toList();
  }

  @Override
  public void unload(String id) throws ServerDown, InterruptedException {
    for (JsonNode instance : instances(id)) {
      connection.post(
          root + "/api/v1/models/unload", Map.of("instance_id", instance.path("id")), LOADING);
    }
  }

  @Override
  public Optional<Integer> contextInAdvance(String id) throws ServerDown, InterruptedException {
    return size(instances(id).at("/0/config/context_length"));
  }

  @Override
  public boolean smallByDefault() {
    return true;
  }

  @Override
  public String contextMend(String id, int size) {
    return "In LM Studio, eject it, and under My Models set its Context Length to " + size;
  }

  @Override
  public boolean answersWhileBusy() {
    return true;
  }

  private JsonNode instances(String id) throws ServerDown, InterruptedException {
    return among(current(), "key", id).path("loaded_instances");
  }

  private Stream<JsonNode> current() throws ServerDown, InterruptedException {
    return connection.get(root + "/api/v1/models").path("models").valueStream();
  }
}
