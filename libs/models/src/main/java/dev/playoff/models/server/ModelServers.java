package dev.playoff.models.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds out what kind of server is at an address. */
public final class ModelServers {
  /** Where llama.cpp, Ollama and LM Studio listen unless told otherwise. */
  public static final List<URI> USUAL =
      Stream.of(8080, 11434, 1234).map(port -> URI.create("http://localhost:" + port)).toList();

  private ModelServers() {}

  public static ModelServer connect(Server server) throws ServerDown, InterruptedException {
    return connect(server, System.getenv());
  }

  /**
   * @param variables where the server's key is looked up
   */
  public static ModelServer connect(Server server, Map<String, String> variables)
      throws ServerDown, InterruptedException {
    Connection connection = new Connection(server, variables);
    for (String api : candidates(server.url())) {
      HttpResponse<String> response =
          connection.send(connection.request(api + "/models").build(), Connection.PROMPTLY);
      if (response.statusCode() != 404) {
        JsonNode body = connection.accepted(response);
        JsonNode models = body.isArray() ? body : body.path("data");
        // An Ollama with no models lists null.
        if (models.isArray() || models.isNull()) {
          return identify(new ModelServer(connection, api, models.valueStream().toList()));
        }
      }
    }
    throw new OurFailure(
        server.url()
            + " answers, but lists no models at /v1/models. Give the address of an"
            + " OpenAI-compatible server.");
  }

  /** The first of these addresses that has a server with a model. */
  public static Optional<ModelServer> first(List<URI> addresses) throws InterruptedException {
    for (URI address : addresses) {
      try {
        ModelServer server = connect(Server.at(address));
        if (!server.models().isEmpty()) {
          return Optional.of(server);
        }
      } catch (ServerDown | OurFailure expected) {
        // Nothing listens there, or something else does.
      }
    }
    return Optional.empty();
  }

  private static List<String> candidates(URI url) {
    String given = url.toString().replaceFirst("(/chat/completions)?/*$", "");
    return url.getPath().matches(".*/v\\d.*") ? List.of(given) : List.of(given + "/v1", given);
  }

  private static ModelServer identify(ModelServer plain) throws ServerDown, InterruptedException {
    Connection connection = plain.connection;
    if (plain.listed.stream()
        .anyMatch(model -> model.path("owned_by").asText().equals("llamacpp"))) {
      // Unlike the list, this needs the key, and a model that has finished loading.
      connection.get(plain.root + "/props");
      return plain.listed.get(0).has("status") ? new LlamaRouter(plain) : new LlamaServer(plain);
    }
    JsonNode version = connection.find(plain.root + "/api/version").path("version");
    if (version.isTextual() && connection.find(plain.root + "/api/ps").has("models")) {
      return new Ollama(plain, version.asText());
    }
    JsonNode catalogue = connection.find(plain.root + "/api/v1/models").path("models");
    return catalogue.path(0).has("loaded_instances") ? new LmStudio(plain, catalogue) : plain;
  }
}
