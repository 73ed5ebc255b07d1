package dev.playoff.core.campaign;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.Stored;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The campaigns in the bucket. A changed campaign is a new version, and the old ones stay. */
public final class Campaigns {
  private static final String ROOT = "campaigns/";

  /** A campaign as it was started or resumed at one time. */
  public record Version(int format, Instant saved, Campaign campaign) {}

  private final Bucket bucket;
  private final Map<String, Version> versionsByKey = new ConcurrentHashMap<>();

  public Campaigns(Bucket bucket) {
    this.bucket = bucket;
  }

  /** Makes this the campaign's current version, unless it already is. */
  public void save(Campaign campaign) {
    List<Version> history = history(campaign.name());
    if (!history.isEmpty() && history.get(history.size() - 1).campaign().equals(campaign)) {
      return;
    }
    String key =
        prefix(campaign.name()) + String.format(Locale.ROOT, "%06d.json", history.size() + 1);
    if (!bucket.create(key, new Version(Stored.FORMAT, Instant.now(), campaign))) {
      throw new OurFailure(
          "Another process is changing campaign '" + campaign.name() + "'. Try again.");
    }
  }

  public List<String> names() {
    return bucket.folders(ROOT);
  }

  public Optional<Campaign> find(String name) {
    return history(name).stream().reduce((older, newer) -> newer).map(Version::campaign);
  }

  /** Every version, oldest first. */
  public List<Version> history(String name) {
    return bucket.list(prefix(name)).stream()
        .map(listed -> versionsByKey.computeIfAbsent(listed.key(), this::read))
        .toList();
  }

  private Version read(String key) {
    Version version = bucket.read(key, Version.class).orElseThrow();
    Stored.requireReadable(version.format(), key);
    return version;
  }

  private static String prefix(String name) {
    return ROOT + name + "/versions/";
  }
}
