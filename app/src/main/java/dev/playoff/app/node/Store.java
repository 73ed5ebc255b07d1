package dev.playoff.app.node;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.BucketAddress;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.campaign.CampaignFile;
import dev.playoff.core.campaign.Campaigns;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.BadInput;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.fault.Suggestion;
import dev.playoff.core.lease.Pulse;
import dev.playoff.embedded.EmbeddedS3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The open bucket, and the server behind it if that runs in this process. */
public final class Store implements AutoCloseable {
  private final Bucket bucket;
  private final @Nullable EmbeddedS3 server;

  private Store(Bucket bucket, @Nullable EmbeddedS3 server) {
    this.bucket = bucket;
    this.server = server;
  }

  /**
   * Several processes may serve the same folder at once: its writes are atomic renames and links.
   */
  static Store embedded(Path folder, String name) throws IOException {
    EmbeddedS3 server = new EmbeddedS3(folder);
    return new Store(
        new Bucket(
            new BucketAddress(server.endpoint(), name, server.accessKey(), server.secretKey())),
        server);
  }

  static Store outside(BucketAddress address) {
    Bucket bucket = new Bucket(address);
    String probe = "probes/" + UUID.randomUUID() + ".json";
    boolean conditional = bucket.create(probe, "first") && !bucket.create(probe, "second");
    Duration skew = Duration.between(bucket.list(probe).get(0).modified(), Instant.now()).abs();
    bucket.delete(probe);
    if (skew.compareTo(Pulse.SHARED.beat().multipliedBy(2)) > 0) {
      throw new OurFailure(
          "This machine's clock is "
              + skew.toSeconds()
              + " s off that of "
              + address.endpoint()
              + ", so live workers would be taken for dead. Synchronise both, with NTP.");
    }
    if (!conditional) {
      throw new OurFailure(
          "The store at "
              + address.endpoint()
              + " ignores conditional writes (If-None-Match), so results could be overwritten. Use a current MinIO or S3.");
    }
    return new Store(bucket, null);
  }

  public Bucket bucket() {
    return bucket;
  }

  /** A started campaign, by its name or its file. Without either, the only one. */
  public Campaign campaign(@Nullable String nameOrFile) {
    Campaigns campaigns = new Campaigns(bucket);
    List<String> names = campaigns.names();
    if (names.isEmpty()) {
      throw new BadInput("No campaign has been started here. Is --data right?");
    }
    if (nameOrFile == null && names.size() > 1) {
      throw new BadInput("Name a campaign: " + String.join(", ", names) + ".");
    }
    String name =
        nameOrFile == null
            ? names.get(0)
            : !names.contains(nameOrFile) && isFile(nameOrFile)
                ? CampaignFile.readForImport(Path.of(nameOrFile)).name()
                : nameOrFile;
    return Optional.of(name)
        .filter(names::contains)
        .flatMap(campaigns::find)
        .orElseThrow(
            () ->
                new BadInput(
                    "No campaign called '"
                        + name
                        + "' has been started. "
                        + Suggestion.among(name, names)));
  }

  /** A file that is not there still counts, so that the complaint is about the file. */
  public static boolean isFile(String argument) {
    Path path = Path.of(argument);
    return Files.isRegularFile(path)
        || Files.isRegularFile(path.resolve(CampaignFile.NAME))
        || !EntryId.NAME.matcher(argument).matches()
        || argument.matches("(?i).*\\.ya?ml");
  }

  @Override
  public void close() throws IOException {
    bucket.close();
    if (server != null) {
      server.close();
    }
  }
}
