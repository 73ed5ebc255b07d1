package dev.playoff.core.worker;

import com.google.common.base.Throwables;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.Job;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeFeaturesOptions;
import org.apache.kafka.clients.admin.FinalizedVersionRange;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.TopicExistsException;

/** Names Playoff's topics, and creates them with their share groups. */
public final class Topics implements AutoCloseable {
  public static final String METRICS = "metrics";
  public static final String PLAYTESTS = "playtests";
  public static final String JUDGINGS = "judgings";

  /** Carries the key of each job whose attempt has ended, for whoever shows results. */
  public static final String RESULTS = "results";

  private static final String SHARE_FEATURE = "share.version";
  private static final int TIMEOUT_MILLIS = 15_000;

  /** The broker may be starting too, on a machine that is busy starting both. */
  private static final int START_MILLIS = 60_000;

  private final Broker broker;
  private final Admin admin;
  private final Set<String> prepared = ConcurrentHashMap.newKeySet();

  public Topics(Broker broker) {
    this.broker = broker;
    try {
      admin =
          Admin.create(
              broker.with(
                  Map.of(
                      AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS,
                      AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS,
                      AdminClientConfig.RETRY_BACKOFF_MS_CONFIG, 20)));
    } catch (KafkaException e) {
      throw failure(e);
    }
  }

  public static String builds(Server server) {
    return "builds." + server.name();
  }

  public static String of(Campaign campaign, Job job) {
    return switch (job.step()) {
      case BUILD -> builds(campaign.server(job.entry()));
      case METRICS -> METRICS;
      case PLAYTEST -> PLAYTESTS;
      case JUDGING -> JUDGINGS;
    };
  }

  static String shareGroup(String topic) {
    return "playoff." + topic;
  }

  /** Fails, by name, on a broker that is away or has no share groups. */
  public void requireShareGroups() {
    FinalizedVersionRange share =
        await(
                admin
                    .describeFeatures(new DescribeFeaturesOptions().timeoutMs(START_MILLIS))
                    .featureMetadata())
            .finalizedFeatures()
            .get(SHARE_FEATURE);
    if (share == null || share.maxVersionLevel() < 1) {
      throw new OurFailure(
          "Kafka at "
              + broker
              + " has no share groups. Use Kafka 4.2 or later, with "
              + SHARE_FEATURE
              + "=1.");
    }
  }

  /** Makes sure that the topic exists, and that its workers will read it from the start. */
  public void prepare(String topic) {
    if (prepared.contains(topic)) {
      return;
    }
    KafkaFuture<Void> group =
        admin
            .incrementalAlterConfigs(
                Map.of(
                    new ConfigResource(ConfigResource.Type.GROUP, shareGroup(topic)),
                    List.of(
                        set("share.auto.offset.reset", "earliest"),
                        set("share.record.lock.duration.ms", "15000"))))
            .all();
    try {
      await(
          admin.createTopics(List.of(new NewTopic(topic, Optional.of(1), Optional.empty()))).all());
    } catch (OurFailure e) {
      if (!(Throwables.getRootCause(e) instanceof TopicExistsException)) {
        throw e;
      }
    }
    await(group);
    prepared.add(topic);
  }

  /** How many messages of a topic its workers have yet to finish; 0 if the broker cannot say. */
  long backlog(String topic) {
    String group = shareGroup(topic);
    try {
      return await(
              admin
                  .listShareGroupOffsets(Map.of(group, new ListShareGroupOffsetsSpec()))
                  .partitionsToOffsetInfo(group))
          .values()
          .stream()
          .filter(Objects::nonNull)
          .mapToLong(partition -> partition.lag().orElse(0L))
          .sum();
    } catch (OurFailure noSuchGroup) {
      return 0;
    }
  }

  /** The broker may have been wiped, so the next {@link #prepare} asks it again. */
  void doubt(String topic) {
    prepared.remove(topic);
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }

  private static AlterConfigOp set(String name, String value) {
    return new AlterConfigOp(new ConfigEntry(name, value), AlterConfigOp.OpType.SET);
  }

  private <T> T await(KafkaFuture<T> answer) {
    try {
      return answer.toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw failure(e);
    }
  }

  private OurFailure failure(Exception cause) {
    return new OurFailure(
        "Kafka at " + broker + " failed: " + Throwables.getRootCause(cause).getMessage(), cause);
  }
}
