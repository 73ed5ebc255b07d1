package dev.playoff.agentrunner.build;

import com.google.common.io.Resources;
import dev.playoff.agentrunner.agent.AgentSettings;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.BuildRules;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignBuilder;
import dev.playoff.core.contest.Contest;
import dev.playoff.core.contest.Contests;
import dev.playoff.core.contest.Round;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.lease.Leases;
import dev.playoff.core.lease.Pulse;
import dev.playoff.core.plan.Mark;
import dev.playoff.core.plan.Note;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.core.result.Step;
import dev.playoff.core.worker.Attempt;
import dev.playoff.embedded.EmbeddedS3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** An agent-runner on a real bucket, with no broker: a test hands it each build. */
final class Runner implements AutoCloseable {
  static final String PROMPT = "Build in {folder} as {alias}, {unknown} \"quoted\" $HOME.";
  private static final AtomicInteger CAMPAIGNS = new AtomicInteger();

  final Map<String, String> variables = new ConcurrentHashMap<>();
  final AgentSettings settings;
  final EmbeddedS3 s3;
  final Bucket bucket;
  final Path folder;
  private final BuildWork work;
  private final Map<EntryId, Integer> attempts = new ConcurrentHashMap<>();

  Runner(Path folder, Duration patience) throws IOException {
    this.folder = folder;
    s3 = new EmbeddedS3(folder.resolve("s3"));
    bucket = new Bucket(new BucketAddress(s3.endpoint(), "test", s3.accessKey(), s3.secretKey()));
    variables.put("PLAYOFF_ENGINES", folder.resolve("engines.yaml").toString());
    settings = new AgentSettings(variables, patience);
    work = new BuildWork(new Leases(bucket, Pulse.SHARED), folder, settings);
  }

  /** A campaign of one contest, with a name of its own and no cool-down. */
  static CampaignBuilder campaign(Duration limit, String... rounds) {
    Contest bundled = Contests.load("quick", Path.of("."), "en");
    Round like = bundled.rounds().get(0);
    return Campaign.named("campaign-" + CAMPAIGNS.incrementAndGet())
        .coolDown(Duration.ZERO)
        .contest(
            new Contest(
                "game",
                bundled.genre(),
                Stream.of(rounds)
                    .map(id -> new Round(id, PROMPT, limit, like.suites(), like.rubric()))
                    .toList()));
  }

  /** Rules whose agent is a shell script, which may call {@code chat} and {@code send}. */
  static BuildRules agent(String script) throws IOException {
    return agent(script, BuildRules.Limits.DEFAULT, BuildRules.Network.CLOSED);
  }

  static BuildRules agent(String script, BuildRules.Limits limits, BuildRules.Network network)
      throws IOException {
    String common =
        Resources.toString(Resources.getResource(Runner.class, "agent.sh"), StandardCharsets.UTF_8);
    return new BuildRules(
        BuildRules.DEFAULT.folder(),
        network,
        List.of("bash", "-c", common + script, "{prompt}"),
        limits);
  }

  BuildResult build(Campaign campaign) throws IOException, InterruptedException {
    return build(campaign, campaign.entries().get(0));
  }

  /** Makes the entry's next attempt, and stores its result. */
  BuildResult build(Campaign campaign, EntryId entry) throws IOException, InterruptedException {
    Job job = new Job(entry, Step.BUILD);
    int number = attempts.merge(entry, 1, Integer::sum);
    Attempt attempt =
        new Attempt(bucket, campaign, job, number, Files.createTempDirectory(folder, "attempt"));
    BuildResult result = work.run(attempt);
    attempt.store(result);
    return result;
  }

  /** Builds on another thread, which cancelling interrupts. */
  Future<BuildResult> start(Campaign campaign) {
    FutureTask<BuildResult> build = new FutureTask<>(() -> build(campaign));
    new Thread(build).start();
    return build;
  }

  /** What the first entry's latest attempt reports. */
  String doing(Campaign campaign) {
    EntryId entry = campaign.entries().get(0);
    return bucket
        .read(
            Mark.RUNNING.key(new Job(entry, Step.BUILD), attempts.getOrDefault(entry, 1)),
            Note.class)
        .map(Note::text)
        .orElse("");
  }

  List<Exchange> exchanges(EntryId entry, int attempt) {
    return bucket.list(new Job(entry, Step.BUILD).files(attempt) + Exchange.FOLDER).stream()
        .map(listed -> bucket.read(listed.key(), Exchange.class).orElseThrow())
        .toList();
  }

  /** A file of the entry's snapshot. */
  String file(EntryId entry, String name) throws IOException {
    Path unpacked = Files.createTempDirectory(folder, "snapshot");
    new Results(bucket).unpackSnapshot(entry, unpacked);
    return Files.readString(unpacked.resolve(name));
  }

  @Override
  public void close() throws IOException {
    bucket.close();
    s3.close();
  }
}
