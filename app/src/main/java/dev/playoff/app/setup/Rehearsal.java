package dev.playoff.app.setup;

import dev.playoff.agentrunner.agent.AgentRun;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.agentrunner.agent.Opencode;
import dev.playoff.agentrunner.agent.Workspace;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.JudgeSettings;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.verdict.Genre;
import dev.playoff.core.verdict.Suite;
import dev.playoff.models.chat.Cache;
import dev.playoff.models.chat.Consultant;
import dev.playoff.models.chat.Endpoint;
import dev.playoff.models.chat.Meter;
import dev.playoff.models.chat.Panel;
import dev.playoff.models.server.Context;
import dev.playoff.models.server.ModelServers;
import dev.playoff.scripted.Answer;
import dev.playoff.scripted.ScriptedServer;
import dev.playoff.testrunner.playtest.Playtester;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** Tries the parts of a campaign for real. Each says what it found, or throws the problem. */
final class Rehearsal {
  private static final String JUDGE_KEY = "PLAYOFF_JUDGE_KEY";

  /** An hour's recording, the snapshot and the photos, with room to spare. */
  private static final long MIB_AN_ENTRY = 100;

  private final Campaign campaign;

  Rehearsal(Campaign campaign) {
    this.campaign = campaign;
  }

  String schedule() {
    Duration longest =
        campaign.servers().stream()
            .map(
                server ->
                    campaign.entries().stream()
                        .filter(entry -> campaign.server(entry).equals(server))
                        .map(entry -> campaign.round(entry).timeLimit().plus(campaign.coolDown()))
                        .reduce(Duration.ZERO, Duration::plus)
                        .dividedBy(server.parallel()))
            .max(Comparator.naturalOrder())
            .orElse(Duration.ZERO);
    int builds = campaign.entries().size();
    return "%d build%s: %s at the most"
        .formatted(
            builds,
            builds == 1 ? "" : "s",
            DurationFormatUtils.formatDurationWords(
                longest.plusSeconds(59).truncatedTo(ChronoUnit.MINUTES).toMillis(), true, true));
  }

  /** Runs the campaign's agent in its sandbox, against a script. */
  String agent() throws IOException, InterruptedException {
    Path root = Files.createTempDirectory("playoff-check");
    try (ScriptedServer script = new ScriptedServer(Map.of("m", request -> Answer.say("Done.")));
        Workspace workspace = new Workspace(root, "check");
        AgentRun run =
            new AgentRun(
                AgentSettings.ofThisMachine(),
                campaign.builds(),
                workspace,
                new AgentRun.Seat(ModelServers.connect(Server.at(script.url())), "m"),
                unkept -> {})) {
      String agent =
          run.run(Context.of(campaign.models().get(0), null), "Say: done.", Duration.ofMinutes(1))
              .agent();
      boolean unpinned = campaign.builds().agent().isEmpty() && !agent.endsWith(Opencode.VERSION);
      return agent
          + " reaches the gateway"
          + (unpinned ? ", but Playoff is tested with " + Opencode.VERSION : "");
    } finally {
      FileUtils.deleteQuietly(root.toFile());
    }
  }

  String browser() throws IOException {
    Path root = Files.createTempDirectory("playoff-check");
    try (Playtester playtester = new Playtester()) {
      Path entry = Files.createDirectory(root.resolve("entry"));
      Files.writeString(entry.resolve("index.html"), "<h1>Check</h1>");
      playtester.play(entry, Genre.ANY, Set.of(Suite.DESKTOP), root.resolve("photos"));
      return "Chromium plays a page";
    } finally {
      FileUtils.deleteQuietly(root.toFile());
    }
  }

  String judge(Path data) throws IOException, InterruptedException {
    JudgeSettings judge = JudgeSettings.orFromEnvironment(campaign.judge(), System.getenv());
    if (judge == null) {
      return "none, so what playing cannot settle stays open";
    }
    Map<String, String> variables = System.getenv();
    Panel panel = new Panel(judge, variables, Cache.in(data), new Meter(null, 0, endpoint -> {}));
    List<Endpoint> endpoints =
        Stream.concat(
                Stream.of(panel.indexer(), panel.reader(), panel.describer(), panel.decider()),
                panel.reviewers().stream())
            .map(Consultant::endpoint)
            .toList();
    Map<String, String> found = new LinkedHashMap<>();
    for (Endpoint endpoint : endpoints) {
      String model = endpoint.model() + " at " + endpoint.url();
      if (!found.containsKey(model)) {
        found.put(model, model + listed(endpoint, endpoint.key(judge, variables)));
      }
    }
    return String.join(", ", found.values());
  }

  private static String listed(Endpoint endpoint, Optional<String> key)
      throws IOException, InterruptedException {
    if (endpoint.anthropic()) {
      return key.isPresent() ? " (not asked)" : " (not asked, and it has no key)";
    }
    URI url = endpoint.url();
    try {
      ModelServers.connect(
              new Server(Server.nameOf(url), url, 1, key.isPresent() ? JUDGE_KEY : null, null),
              Map.of(JUDGE_KEY, key.orElse("")))
          .resolve(endpoint.model());
    } catch (OurFailure e) {
      throw key.isPresent()
          ? e
          : new OurFailure(e.getMessage() + " A judge's key goes in " + JUDGE_KEY + ".", e);
    }
    return "";
  }

  String disk(Path data) throws IOException {
    long free = Files.getFileStore(data).getUsableSpace() >> 20;
    long atOnce = campaign.servers().stream().mapToLong(Server::parallel).sum();
    long needed =
        atOnce * campaign.builds().limits().diskMib() + MIB_AN_ENTRY * campaign.entries().size();
    if (free < needed) {
      throw new OurFailure(
          "%s has %d MiB free, and the campaign may need %d. Free some, or choose another --data."
              .formatted(data, free, needed));
    }
    return "%d GiB free in %s".formatted(free >> 10, data);
  }
}
