package dev.playoff.app.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.io.Resources;
import dev.playoff.agentrunner.agent.Placeholders;
import dev.playoff.agentrunner.qualification.QualificationFile;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.campaign.ServerKeys;
import dev.playoff.core.document.Json;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import dev.playoff.models.server.ServerDown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff init}. */
@Command(
    name = "init",
    description = "Writes a campaign to edit, with the models that the server lists.")
@SuppressWarnings("NullAway.Init")
public final class InitCommand implements Callable<Integer> {
  /** A hosted server lists hundreds, and each would cost money. */
  private static final int MOST_SWITCHED_ON = 15;

  @Mixin private Console console = new Console();

  @Parameters(paramLabel = "DIR", description = "Gets campaign.yaml and qualification.yaml.")
  private Path folder;

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "Default: llama.cpp, Ollama or LM Studio at its usual port on this machine.")
  private @Nullable String address;

  @Option(
      names = "--key-variable",
      paramLabel = "NAME",
      description = "The environment variable that holds the server's key.")
  private @Nullable String keyVariable;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path campaign = folder.resolve(CampaignFile.NAME).normalize();
    Path qualification = folder.resolve("qualification.yaml");
    if (Files.isRegularFile(folder) || Files.exists(campaign)) {
      throw new BadInput(
          (Files.exists(campaign) ? campaign : folder) + " exists. Choose another folder.");
    }
    Optional<ModelServer> found =
        address == null ? ModelServers.first(ModelServers.USUAL) : Optional.of(connect(address));
    List<String> ids = found.map(ModelServer::models).orElse(List.of());
    String server =
        yaml(found.map(ModelServer::server).orElse(Server.at(ModelServers.USUAL.get(0))));
    String models = yaml(ids.isEmpty() ? List.of("your-model") : ids);
    String template =
        Resources.toString(Resources.getResource(InitCommand.class, "campaign.template"), UTF_8);
    Files.createDirectories(folder);
    Files.writeString(
        campaign,
        Placeholders.fill(template, Map.of("name", name(), "server", server, "models", models)),
        StandardOpenOption.CREATE_NEW);
    if (!Files.exists(qualification)) {
      Files.writeString(
          qualification,
          "# For playoff qualify. See docs/qualification.md.\nserver: %s\nmodels:\n%s\n%s"
              .formatted(server, models, QualificationFile.bundledText()));
    }

    console.println(
        ids.isEmpty()
            ? "Found no model. Wrote %s: fill in 'server' and 'models'.".formatted(campaign)
            : "Found %s with %d model%s. Wrote %s."
                .formatted(
                    found.orElseThrow().kind(), ids.size(), ids.size() == 1 ? "" : "s", campaign));
    console.println("Edit it, and then run: playoff check " + campaign);

    return 0;
  }

  private ModelServer connect(String typed) throws InterruptedException {
    try {
      return ModelServers.connect(new ServerKeys(typed, keyVariable, null, null).server());
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()), e);
    } catch (ServerDown e) {
      throw new OurFailure(e.getMessage() + " Start it, or mend --server.", e);
    }
  }

  private String name() {
    String name =
        String.valueOf(folder.toAbsolutePath().normalize().getFileName())
            .replaceAll("[^\\p{L}\\p{N}._-]+", "-")
            .replaceFirst("^[._-]+", "");
    return Json.write(name.isEmpty() ? "campaign" : Ascii.truncate(name, 60, ""));
  }

  private static String yaml(Server server) {
    String url = Json.write(server.url());
    return server.keyVariable() == null
        ? url
        : "{url: " + url + ", key: " + server.keyVariable() + "}";
  }

  /** A JSON string is valid YAML, whatever a server calls its models. */
  private static String yaml(List<String> ids) {
    return IntStream.range(0, ids.size())
        .mapToObj(
            index ->
                (index == 0 || ids.size() <= MOST_SWITCHED_ON ? "  - " : "  # - ")
                    + Json.write(ids.get(index)))
        .collect(Collectors.joining("\n"));
  }
}
