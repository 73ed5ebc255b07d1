package dev.playoff.models.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.net.PercentEscaper;
import com.google.common.primitives.Ints;
import dev.playoff.core.fault.OurFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * llama.cpp's server in router mode. Every request says {@code autoload=false}: one that loaded a
 * model could kill another in mid-reply, and one that reloaded a crashed model would hide that.
 */
final class LlamaRouter extends LlamaServer {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration CHILD_START = Duration.ofMinutes(1);
  private static final int NO_CHILD = 500;
  private static final String UNLOADED = "unloaded";

  LlamaRouter(ModelServer plain) {
    super(plain);
  }

  @Override
  public String kind() {
    return "llama.cpp in router mode";
  }

  @Override
  public boolean swapsModels() {
    return true;
  }

  @Override
  public Loaded load(String id) throws ServerDown, InterruptedException {
    // The router may go on calling a model loaded whose process has died or frozen.
    boolean broken = state(id).equals("loaded") && childStatus(id) != 200;
    if (broken) {
      unload(id);
    }
    // An order to stop that found no process ends the next one instead.
    if (!loads(id) && !(broken && loads(id))) {
      unload(id);
      throw new OurFailure(
          "%s could not load '%s'. The server's log says why.".formatted(server().url(), id));
    }
    return super.load(id);
  }

  @Override
  public List<String> resident() throws ServerDown, InterruptedException {
    return current()
        .filter(model -> !model.at("/status/value").asText().equals(UNLOADED))
        .map(model -> model.path("id").asText())
        .toList();
  }

  @Override
  public Optional<String> processArguments(String id) throws ServerDown, InterruptedException {
    return among(current(), "id", id)
        .at("/status/args")
        .valueStream()
        .skip(1)
        .map(JsonNode::asText)
        .reduce((first, second) -> first + " " + second);
  }

  @Override
  public void unload(String id) throws ServerDown, InterruptedException {
    try {
      connection.post(root + "/models/unload", Map.of("model", id), LOADING);
    } catch (OurFailure refused) {
      if (!state(id).equals(UNLOADED)) {
        throw refused;
      }
    }
    awaitUnloaded(id);
  }

  @Override
  public Optional<Integer> contextInAdvance(String id) {

    // The server rounds up to a multiple of 256, and 0 stands for the model's own size.
    return size(listing(id).at("/meta/n_ctx"))
        .or(
            () ->
                argument(listing(id), "--ctx-size")
                    .map(Ints::tryParse)
                    .filter(size -> size > 0)
                    .map(size -> (size + 255) / 256 * 256));
  }

  @Override
  public String contextMend(String id, int size) {
    return "Set 'ctx-size = %d' and 'parallel = 1' under [%s] in the router's preset file"
        .formatted(size, id);
  }

  @Override
  String chatUrl() {
    return super.chatUrl() + "?autoload=false";
  }

  @Override
  String propertiesUrl(String id) {
    return root + "/props?autoload=false&model=" + new PercentEscaper("-_.", false).escape(id);
  }

  @Override
  Optional<String> thinking(String id) {
    return Stream.of("--reasoning", "--reasoning-budget", "--chat-template-kwargs")
        .flatMap(name -> argument(listing(id), name).map(value -> name + " " + value).stream())
        .reduce((first, second) -> first + " " + second);
  }

  private static Optional<String> argument(JsonNode model, String name) {
    return model
        .at("/status/args")
        .valueStream()
        .map(JsonNode::asText)
        .dropWhile(word -> !word.equals(name))
        .skip(1)
        .findFirst();
  }

  /** A model whose process dies as it loads may be listed as loading for ever. */
  private boolean loads(String id) throws ServerDown, InterruptedException {
    if (state(id).equals(UNLOADED)) {
      connection.post(root + "/models/load", Map.of("model", id), LOADING);
    }
    Instant start = Instant.now();
    boolean listened = false;
    while (state(id).equals("loading")) {
      Duration waited = Duration.between(start, Instant.now());
      int status = childStatus(id);
      boolean dead = status == NO_CHILD && (listened || waited.compareTo(CHILD_START) > 0);
      if (dead || waited.compareTo(LOADING) > 0) {
        return false;
      }
      listened |= status == 503;
      Thread.sleep(POLL.toMillis());
    }
    return !state(id).equals(UNLOADED);
  }

  /** What the model's own process answers: 503 while it loads, and 0 for nothing in time. */
  private int childStatus(String id) throws InterruptedException {
    try {
      return connection
          .send(connection.request(propertiesUrl(id)).build(), Connection.PROMPTLY)
          .statusCode();
    } catch (ServerDown silent) {
      return 0;
    }
  }

  private String state(String id) throws ServerDown, InterruptedException {
    return among(current(), "id", id).at("/status/value").asText(UNLOADED);
  }

  private Stream<JsonNode> current() throws ServerDown, InterruptedException {
    // A host that is paging a model in can be slow to answer.
    return connection.get(root + "/models", Duration.ofMinutes(1)).path("data").valueStream();
  }
}
