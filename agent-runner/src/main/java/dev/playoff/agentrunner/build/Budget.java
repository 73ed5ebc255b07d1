package dev.playoff.agentrunner.build;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Price;
import dev.playoff.core.campaign.Server;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.fault.OurFailure;
import dev.playoff.core.worker.Attempt;
import dev.playoff.models.reply.Reply;
import dev.playoff.models.reply.Usage;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.DoubleAdder;
import org.jspecify.annotations.Nullable;

/**
 * What a campaign has spent on a server, over all attempts and runners. Each attempt keeps its sum
 * in the name of an empty object, so that one listing gives the total.
 */
final class Budget {
  private final Bucket bucket;
  private final Server server;
  private final @Nullable Price price;
  private final String prefix;
  private final String spender = UUID.randomUUID().toString();
  private final DoubleAdder spent = new DoubleAdder();
  private volatile double spentByOthers;
  private String savedKey;

  Budget(Attempt attempt) {
    bucket = attempt.bucket();
    server = attempt.campaign().server(attempt.entry());
    price = attempt.campaign().model(attempt.entry()).price();
    prefix = "campaigns/" + attempt.campaign().name() + "/spending/" + server.name() + "/";
    savedKey = key();
  }

  /** Counts at once, since the agent's next request does not wait for the bucket. */
  void charge(Exchange exchange) {
    if (price != null) {
      Usage usage = Reply.parse(exchange.reply()).usageOrEstimate(exchange.request());
      spent.add(price.of(usage.prompt(), usage.generated()));
    }
  }

  synchronized void save() {
    String key = key();
    if (!key.equals(savedKey)) {
      bucket.put(key, new byte[0]);
      bucket.delete(savedKey);
      savedKey = key;
      refresh();
    }
  }

  void refresh() {
    if (server.budget() != null) {
      Map<String, Double> sums = new HashMap<>();
      for (Bucket.Listed listed : bucket.list(prefix)) {
        String[] name = listed.key().substring(prefix.length()).split("_");
        sums.merge(name[0], Double.valueOf(name[1]), Math::max);
      }
      sums.remove(spender);
      spentByOthers = sums.values().stream().mapToDouble(Double::doubleValue).sum();
    }
  }

  /** A build that the budget cuts short is our error, since the model had no fair turn. */
  void requireSomeLeft() {
    double total = spentByOthers + spent.sum();
    if (server.budget() != null && total >= server.budget()) {
      throw new OurFailure(
          String.format(
              Locale.ROOT,
              "The budget for %s is used up: %.2f of %.2f. Raise 'budget', and retry.",
              server.url(),
              total,
              server.budget()));
    }
  }

  private String key() {
    return prefix + String.format(Locale.ROOT, "%s_%.6f", spender, spent.sum());
  }
}
