package dev.playoff.models.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.fault.Suggestion;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Any OpenAI-compatible server, as {@link ModelServers#connect} found it. The subclasses know the
 * engines that can do more: load, unload, and tell what is really loaded.
 */
public sealed class ModelServer permits LlamaServer, Ollama, LmStudio {
  /** Large models come from slow disks. */
  static final Duration LOADING = Duration.ofMinutes(10);

  final Connection connection;
  final String api;
  final String root;
  final List<JsonNode> listed;

  /**
   * @param api the address that {@code /chat/completions} follows
   */
  ModelServer(Connection connection, String api, List<JsonNode> listed) {
    this.connection = connection;
    this.api = api;
    this.root = api.replaceFirst("/v1$", "");
    this.listed = listed;
  }

  public Server server() {
    return connection.server();
  }

  public String kind() {
    return "an OpenAI-compatible server";
  }

  /** The ids of the models that can chat. */
  public List<String> models() {
    return listed.stream().map(model -> model.path("id").asText()).toList();
  }

  /** The listed id that a campaign means by a name. */
  public String resolve(String name) {
    List<String> ids = models();
    return Stream.concat(
            ids.stream().filter(name::equals),
            ids.stream().filter(id -> otherNames(id).anyMatch(name::equalsIgnoreCase)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    "%s has no model '%s'. %s"
                        .formatted(
                            server().url(),
                            name,
                            ids.isEmpty() ? "It lists none." : Suggestion.among(name, ids))));
  }

  /** Whether it loads models on request, so that one's turn can end another's. */
  public boolean swapsModels() {
    return false;
  }

  /** Returns once the model is ready. */
  public Loaded load(String id) throws ServerDown, InterruptedException {
    return new Loaded(contextInAdvance(id).orElse(null), Map.of());
  }

  /** The models that are in memory now, if it swaps them. */
  public List<String> resident() throws ServerDown, InterruptedException {
    return List.of();
  }

  /** Returns once a resident model's memory is free. */
  public void unload(String id) throws ServerDown, InterruptedException {}

  public final void unloadAll() throws ServerDown, InterruptedException {
    for (String id : resident()) {
      unload(id);
    }
  }

  /** The bytes that it says its resident models take, or 0 if it does not say. */
  public long reportedMemory() throws ServerDown, InterruptedException {
    return 0;
  }

  /** The arguments of the process that holds a resident model, if it tells them. */
  public Optional<String> processArguments(String id) throws ServerDown, InterruptedException {
    return Optional.empty();
  }

  /** Gives a model the server's memory to itself. */
  public final Loaded loadAlone(String id) throws ServerDown, InterruptedException {
    for (String other : resident()) {
      if (!other.equals(id)) {
        unload(other);
      }
    }
    return load(id);
  }

  /** The context size, if it can be told without loading the model. */
  public Optional<Integer> contextInAdvance(String id) throws ServerDown, InterruptedException {
    // The words of vLLM, OpenRouter and Groq.
    return Stream.of("max_model_len", "context_length", "context_window")
        .flatMap(field -> size(listing(id).path(field)).stream())
        .findFirst();
  }

  /** Whether, left alone, it loads a model with a context too small for an agent. */
  public boolean smallByDefault() {
    return false;
  }

  /** How the user gets a context of this size. */
  public String contextMend(String id, int size) {
    return "Serve it with a context of " + size;
  }

  /** Whether it is known to answer {@link #ping} while it generates. */
  public boolean answersWhileBusy() {
    return false;
  }

  /** Throws unless the server, and the model's process if it has its own, answers. */
  public void ping(String id, Duration patience) throws ServerDown, InterruptedException {
    connection.get(api + "/models", patience);
  }

  /** A chat request as this server must get it for this model. */
  public String chatRequest(String id, ObjectNode request) {
    // OpenAI's newer models refuse the older name.
    if (server().url().getHost().equals("api.openai.com") && request.has("max_tokens")) {
      request.set("max_completion_tokens", request.remove("max_tokens"));
    }
    return request.put("model", id).toString();
  }

  /** Sends a {@link #chatRequest}, and returns when the reply's headers have come. */
  public HttpResponse<InputStream> stream(String request) throws IOException, InterruptedException {
    return connection.stream(connection.request(chatUrl(), request));
  }

  /** Sends a {@link #chatRequest}, and returns the whole reply, whatever its status. */
  public HttpResponse<String> chat(String request, Duration patience)
      throws ServerDown, InterruptedException {
    return connection.send(connection.request(chatUrl(), request), patience);
  }

  /** Whether the model gets as far as one token. A refusal of the request itself counts. */
  public final boolean generates(String id, Duration patience)
      throws ServerDown, InterruptedException {
    int status = greet(id, patience);
    return status < 500 && status != 429;
  }

  /** The status of the reply to the simplest request for one token. */
  public final int greet(String id, Duration patience) throws ServerDown, InterruptedException {
    ObjectNode request = Json.MAPPER.createObjectNode();
    request.putArray("messages").addObject().put("role", "user").put("content", "Hello");
    return probe(id, request, patience);
  }

  /** The status of the reply to a request that is cut down to one token. */
  public final int probe(String id, ObjectNode request, Duration patience)
      throws ServerDown, InterruptedException {
    request.remove("max_completion_tokens");
    return chat(chatRequest(id, request.put("max_tokens", 1)), patience).statusCode();
  }

  /** A refusal in one line. */
  public String complaint(int status, String body) {
    return connection.complaint(status, body);
  }

  public String withoutKey(String text) {
    return connection.withoutKey(text);
  }

  /** Unloading returns at once, and goes on in the background. */
  final void awaitUnloaded(String id) throws ServerDown, InterruptedException {
    Instant deadline = Instant.now().plus(LOADING);
    while (resident().contains(id)) {
      if (Instant.now().isAfter(deadline)) {
        throw new OurFailure(
            "%s did not unload '%s' within %d minutes."
                .formatted(server().url(), id, LOADING.toMinutes()));
      }
      Thread.sleep(25);
    }
  }

  String chatUrl() {
    return api + "/chat/completions";
  }

  Stream<String> otherNames(String id) {
    return Stream.of(id);
  }

  JsonNode listing(String id) {
    return among(listed.stream(), "id", id);
  }

  static JsonNode among(Stream<JsonNode> items, String field, String value) {
    return items
        .filter(item -> item.path(field).asText().equals(value))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  static Optional<Integer> size(JsonNode number) {
    return Optional.of(number.asInt()).filter(size -> size > 0);
  }
}
