package dev.playoff.scoreboard.standings;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.EntryId;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.result.Stored;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** People's decisions in the bucket. Each is written once, under its entry's next number. */
public final class DecisionLog {
  private final Bucket bucket;
  private final Map<String, Decision> byKey = new ConcurrentHashMap<>();

  public DecisionLog(Bucket bucket) {
    this.bucket = bucket;
  }

  void add(EntryId entry, IntFunction<Decision> numbered) {
    String folder = prefix(entry.campaign()) + entry.path() + "/";
    int number = bucket.list(folder).size() + 1;
    while (!bucket.create(
        folder + String.format(Locale.ROOT, "%06d.json", number), numbered.apply(number))) {
      number++;
    }
  }

  /** Oldest first. */
  public Map<EntryId, List<Decision>> read(String campaign) {
    return bucket.list(prefix(campaign)).parallelStream()
        .map(listed -> byKey.computeIfAbsent(listed.key(), this::fetch))
        .collect(Collectors.groupingBy(Decision::entry));
  }

  /** Oldest first. */
  public List<Decision> read(EntryId entry) {
    return bucket.list(prefix(entry.campaign()) + entry.path() + "/").stream()
        .map(listed -> byKey.computeIfAbsent(listed.key(), this::fetch))
        .toList();
  }

  private Decision fetch(String key) {
    Decision decision = bucket.read(key, Decision.class).orElseThrow();
    if (decision.format() > Stored.FORMAT) {
      throw new OurFailure(key + " was stored by a newer Playoff. Upgrade this one.");
    }
    return decision;
  }

  private static String prefix(String campaign) {
    return "campaigns/" + campaign + "/decisions/";
  }
}
