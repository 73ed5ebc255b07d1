package dev.playoff.app.campaign;

import dev.playoff.app.node.Equipment;
import dev.playoff.app.node.Node;
import dev.playoff.app.node.NodeOptions;
import dev.playoff.app.node.Role;
import dev.playoff.app.terminal.Console;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.fault.OurFailure;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code playoff serve}. */
@Command(name = "serve", description = "Runs roles, for every campaign, until it is stopped.")
public final class ServeCommand implements Callable<Integer> {
  private static final Logger LOG = LoggerFactory.getLogger(ServeCommand.class);

  /** Workers hand jobs on themselves, so the sweep is in no hurry. */
  private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(2);

  private record Resting(Campaign campaign, Instant until) {}

  @Mixin private NodeOptions options = new NodeOptions();
  @Mixin private Console console = new Console();

  private final Map<String, Resting> resting = new HashMap<>();
  private int jobsSeen;

  @Override
  public Integer call() throws IOException, InterruptedException {
    options.validate();
    Equipment.require(options.roles());
    try (Node node = new Node(options, null)) {
      console.tell(
          "Serving %s at %s"
              .formatted(
                  options.roles().stream().map(Role::word).collect(Collectors.joining(", ")),
                  node.web()));
      Campaigns campaigns = new Campaigns(node.store().bucket());
      while (!node.stoppedBuilding()) {
        Instant began = Instant.now();
        jobsSeen = 0;
        try {
          campaigns.names().forEach(name -> advance(node, campaigns, name));
        } catch (OurFailure e) {
          LOG.warn("Waiting for the bucket or the broker: {}", e.getMessage());
        }
        Watch.pause(began, jobsSeen, SHORTEST_PAUSE);
      }
    }
    return 0;
  }

  /** One campaign that cannot be read must not hold up the others. */
  private void advance(Node node, Campaigns campaigns, String name) {
    try {
      campaigns.find(name).ifPresent(campaign -> advance(node, campaign));
    } catch (RuntimeException e) {
      LOG.warn("Campaign {} has to wait: {}", name, e.getMessage());
    }
  }

  private void advance(Node node, Campaign campaign) {
    Resting rest = resting.get(campaign.name());
    if (rest != null && rest.campaign().equals(campaign) && Instant.now().isBefore(rest.until())) {
      return;
    }
    jobsSeen += Watch.jobs(campaign);
    if (node.advance(campaign).finished()) {
      resting.put(
          campaign.name(), new Resting(campaign, Instant.now().plus(Watch.REST_WHEN_FINISHED)));
    }
  }
}
