package dev.playoff.judge.worker;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.worker.Attempt;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** What a campaign's judging has cost so far, failed attempts included, across all its workers. */
final class Expenses {
  private final Map<String, Double> costsByKey = new ConcurrentHashMap<>();

  double total(Attempt attempt) {
    Bucket bucket = attempt.bucket();
    return bucket.list(prefix(attempt)).stream()
        .mapToDouble(
            listed ->
                costsByKey.computeIfAbsent(
                    listed.key(), key -> bucket.read(key, Double.class).orElseThrow()))
        .sum();
  }

  void add(Attempt attempt, double cost) {
    if (cost > 0) {
      attempt.bucket().write(prefix(attempt) + UUID.randomUUID() + ".json", cost);
    }
  }

  private static String prefix(Attempt attempt) {
    return "campaigns/" + attempt.campaign().name() + "/judge-costs/";
  }
}
