package dev.playoff.models.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** llama.cpp's server with one model. */
sealed class LlamaServer extends ModelServer permits LlamaRouter {
  private static final Pattern QUANTISATION =
      Pattern.compile(
          "(?i)(?<![a-z0-9])((UD-)?[IT]?Q\\d(_[A-Z0-9]{1,3}){1,3}|B?F16|F32|MXFP4)(?![a-z0-9])");

  LlamaServer(ModelServer plain) {
    super(plain.connection, plain.api, plain.listed);
  }

  @Override
  public String kind() {
    return "llama.cpp";
  }

  @Override
  public Loaded load(String id) throws ServerDown, InterruptedException {
    JsonNode properties = connection.get(propertiesUrl(id));
    String file = fileName(properties.path("model_path").asText());
    Map<String, String> conditions = new TreeMap<>();
    conditions.put("engine", ("llama.cpp " + properties.path("build_info").asText()).strip());
    conditions.put("file", file);
    Matcher quantisation = QUANTISATION.matcher(file);
    if (quantisation.find()) {
      conditions.put("quantisation", quantisation.group());
    }
    thinking(id).ifPresent(mode -> conditions.put("thinking", mode));
    return new Loaded(context(properties).orElse(null), conditions);
  }

  @Override
  public Optional<Integer> contextInAdvance(String id) throws ServerDown, InterruptedException {
    return context(connection.get(propertiesUrl(id)));
  }

  @Override
  public String contextMend(String id, int size) {
    return "Start llama-server with --ctx-size " + size + " --parallel 1";
  }

  @Override
  public boolean answersWhileBusy() {
    return true;
  }

  @Override
  public void ping(String id, Duration patience) throws ServerDown, InterruptedException {
    connection.get(propertiesUrl(id), patience);
  }

  @Override
  Stream<String> otherNames(String id) {
    return Stream.concat(
        Stream.of(id, fileName(id), fileName(id).replaceFirst("\\.gguf$", "")),
        listing(id).path("aliases").valueStream().map(JsonNode::asText));
  }

  String propertiesUrl(String id) {
    return root + "/props";
  }

  Optional<String> thinking(String id) {
    return Optional.empty();
  }

  /** One request's share, which with several slots is less than --ctx-size. */
  private static Optional<Integer> context(JsonNode properties) {
    return size(properties.at("/default_generation_settings/n_ctx"));
  }

  private static String fileName(String path) {
    return path.replaceFirst(".*[/\\\\]", "");
  }
}
