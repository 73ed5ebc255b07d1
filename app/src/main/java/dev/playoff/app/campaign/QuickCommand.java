package dev.playoff.app.campaign;

import dev.playoff.app.node.Addresses;
import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Pipeline;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.models.server.ModelServer;
import dev.playoff.models.server.ModelServers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code playoff quick}. */
@Command(
    name = "quick",
    description =
        "Gives a first answer in 20 minutes: one short round on a local server, with no file to write.")
public final class QuickCommand implements Callable<Integer> {
  /** At five minutes each, with loading and cooling down. */
  private static final int MODELS_IN_20_MINUTES = 3;

  @Parameters(paramLabel = "MODEL", description = "Default: the first three that the server lists.")
  private List<String> models = new ArrayList<>();

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "Default: llama.cpp, Ollama or LM Studio at its usual port on this machine.")
  private @Nullable String address;

  @Mixin private Outcome outcome = new Outcome();
  @Mixin private NodeOptions options = new NodeOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<URI> addresses =
        address == null ? ModelServers.USUAL : List.of(Addresses.of("--server", address));
    ModelServer server =
        ModelServers.first(addresses)
            .orElseThrow(
                () ->
                    new OurFailure(
                        "No model server answers at "
                            + addresses.stream()
                                .map(URI::toString)
                                .collect(Collectors.joining(", "))
                            + ". Start one, or give its address with --server."));
    List<String> chosen =
        models.isEmpty()
            ? server.models().stream()
                .filter(id -> !id.toLowerCase(Locale.ROOT).contains("embed"))
                .limit(MODELS_IN_20_MINUTES)
                .toList()
            : models.stream().distinct().toList();
    if (chosen.isEmpty()) {
      throw new OurFailure(server.server().url() + " lists no chat model.");
    }
    String name =
        "quick-"
            + LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss"));
    Campaign campaign =
        Campaign.named(name)
            .judge(Terms.judge(null, null))
            .coolDown(Duration.ofSeconds(10))
            .models(server.server().url(), chosen.toArray(String[]::new))
            .contest(Contests.load("quick", Path.of("."), "en"))
            .build();
    new ServerCheck(options, campaign).run();
    outcome
        .console()
        .tell(
            "Found %s at %s. Running %s."
                .formatted(server.kind(), server.server().url(), String.join(", ", chosen)));
    try (Pipeline pipeline = Pipeline.open(options, name)) {
      new Campaigns(pipeline.store().bucket()).save(campaign);
      return new CampaignRun(pipeline, campaign, outcome).seeThrough();
    }
  }
}
