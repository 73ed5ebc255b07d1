package dev.playoff.models.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Ollama. Its own API loads and describes a model; chat goes through its {@code /v1}. */
final class Ollama extends ModelServer {
  private static final Map<String, Double> USUAL_SAMPLING =
      Map.of("temperature", 0.8, "top_p", 0.9);

  private final String version;
  private final Map<String, Map<String, Double>> samplingById = new ConcurrentHashMap<>();

  Ollama(ModelServer plain, String version) {
    super(plain.connection, plain.api, plain.listed);
    this.version = version;
  }

  @Override
  public String kind() {
    return "Ollama";
  }

  @Override
  public List<String> models() {
    return super.models().stream().filter(id -> !id.contains("embed")).toList();
  }

  @Override
  public boolean swapsModels() {
    return true;
  }

  @Override
  public Loaded load(String id) throws ServerDown, InterruptedException {
    JsonNode shown = show(id);
    connection.post(
        root + "/api/generate", Map.of("model", id, "keep_alive", "30m", "stream", false), LOADING);
    Map<String, Double> sampling = new HashMap<>(USUAL_SAMPLING);
    sampling.replaceAll((name, usual) -> parameter(shown, name).orElse(usual));
    samplingById.put(id, sampling);
    JsonNode running = among(running(), "name", id);
    Map<String, String> conditions = new TreeMap<>();
    conditions.put("engine", "Ollama " + version);
    conditions.put("quantisation", shown.at("/details/quantization_level").asText());
    if (running.path("size").asLong() > 0) {
      long share = 100 * running.path("size_vram").asLong() / running.path("size").asLong();
      conditions.put("offload", share + "% on the GPU");
    }
    return new Loaded(
        size(running.path("context_length")).or(() -> ownContext(shown)).orElse(null), conditions);
  }

  @Override
  public List<String> resident() throws ServerDown, InterruptedException {
    return running().map(model -> model.path("name").asText()).toList();
  }

  @Override
  public long reportedMemory() throws ServerDown, InterruptedException {
    return running().mapToLong(model -> model.path("size").asLong()).sum();
  }

  @Override
  public void unload(String id) throws ServerDown, InterruptedException {
    connection.post(
        root + "/api/generate", Map.of("model", id, "keep_alive", 0, "stream", false), LOADING);
    awaitUnloaded(id);
  }

  @Override
  public Optional<Integer> contextInAdvance(String id) throws ServerDown, InterruptedException {
    Optional<Integer> loaded = size(among(running(), "name", id).path("context_length"));
    return loaded.isPresent() ? loaded : ownContext(show(id));
  }

  @Override
  public boolean smallByDefault() {
    return true;
  }

  @Override
  public String contextMend(String id, int size) {
    return ("Restart Ollama with OLLAMA_CONTEXT_LENGTH=%d (as a service: 'sudo systemctl edit"
            + " ollama', and add Environment=OLLAMA_CONTEXT_LENGTH=%d under [Service]); a model's"
            + " own num_ctx overrides that")
        .formatted(size, size);
  }

  @Override
  public boolean answersWhileBusy() {
    return true;
  }

  /** Where a request is silent, Ollama's /v1 samples at 1.0 and not by the model's preset. */
  @Override
  public String chatRequest(String id, ObjectNode request) {
    samplingById.getOrDefault(id, USUAL_SAMPLING).forEach(request::put);
    return super.chatRequest(id, request);
  }

  @Override
  Stream<String> otherNames(String id) {
    return Stream.of(id, id.replaceFirst(":latest$", ""));
  }

  private JsonNode show(String id) throws ServerDown, InterruptedException {
    return connection.post(root + "/api/show", Map.of("model", id), Duration.ofMinutes(1));
  }

  private Stream<JsonNode> running() throws ServerDown, InterruptedException {
    return connection.get(root + "/api/ps").path("models").valueStream();
  }

  private static Optional<Integer> ownContext(JsonNode shown) {
    return parameter(shown, "num_ctx").map(Double::intValue);
  }

  private static Optional<Double> parameter(JsonNode shown, String name) {
    return Pattern.compile("(?m)^" + name + "\\s+(\\d[\\d.e+-]*)$")
        .matcher(shown.path("parameters").asText())
        .results()
        .map(found -> Double.valueOf(found.group(1)))
        .findFirst();
  }
}
