package dev.playoff.app.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.playoff.app.cluster.Contestants.Asked;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.document.Json;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.result.Job;
import dev.playoff.core.result.Results;
import dev.playoff.scoreboard.standings.StandingsJson;
import dev.playoff.scoreboard.standings.StandingsReader;
import io.minio.ListObjectsArgs;
import io.minio.MinioClient;
import io.minio.SetBucketVersioningArgs;
import io.minio.messages.VersioningConfiguration;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** What must hold, whatever the faults were. */
final class Promises {
  private final Hub hub;
  private final List<Asked> asked;
  private final MinioClient store =
      MinioClient.builder()
          .endpoint(Hub.STORE.endpoint().toString())
          .credentials(Hub.STORE.accessKey(), Hub.STORE.secretKey())
          .build();

  /** Has the store keep every version from now on, so that a second write would show. */
  Promises(Hub hub, List<Asked> asked) throws Exception {
    this.hub = hub;
    this.asked = asked;
    store.setBucketVersioning(
        SetBucketVersioningArgs.builder()
            .bucket(Hub.STORE.name())
            .config(
                new VersioningConfiguration(
                    VersioningConfiguration.Status.ENABLED, null, null, null))
            .build());
  }

  void everyJobHasOneResult(Campaign campaign) throws Exception {
    Multiset<String> writes = HashMultiset.create();
    for (var version :
        store.listObjects(
            ListObjectsArgs.builder()
                .bucket(Hub.STORE.name())
                .prefix(Job.prefix(campaign.name()))
                .recursive(true)
                .includeVersions(true)
                .build())) {
      writes.add(version.get().objectName());
    }
    for (Job job : hub.plan(campaign).jobs()) {
      assertThat(writes.count(job.key() + "/" + Results.NAME)).as("results of %s", job).isOne();
    }
  }

  /** The entries of {@code status --json}, less the figures that are times. */
  List<JsonNode> standings(Campaign campaign) throws IOException {
    JsonNode all =
        Json.MAPPER.readTree(
            Json.write(StandingsJson.of(new StandingsReader(hub.bucket).read(hub.plan(campaign)))));
    List<JsonNode> entries = all.path("entries").valueStream().toList();
    for (JsonNode entry : entries) {
      ((ObjectNode) entry).remove(List.of("buildSeconds", "practicalRank"));
      ((ObjectNode) entry.path("metrics")).remove(List.of("seconds", "tokensPerSecond"));
      entry.path("checks").forEach(check -> ((ObjectNode) check).remove("reason"));
    }
    return entries;
  }

  void noFinishedBuildRanAgain(Campaign campaign) {
    for (EntryId entry : campaign.entries()) {
      Instant finished = new Results(hub.bucket).build(entry).finished();
      assertThat(asked)
          .filteredOn(request -> request.folder().equals(campaign.builds().folderOf(entry)))
          .as("the requests of %s, finished at %s", entry, finished)
          .isNotEmpty()
          .allMatch(request -> request.time().isBefore(finished));
    }
  }

  /** Once another run has asked the server, the earlier one never does again. */
  void noBuildsOverlapped() {
    List<String> turns = new ArrayList<>();
    for (Asked request : asked) {
      if (turns.isEmpty() || !turns.get(turns.size() - 1).equals(request.run())) {
        turns.add(request.run());
      }
    }
    assertThat(turns).doesNotHaveDuplicates();
  }
}
