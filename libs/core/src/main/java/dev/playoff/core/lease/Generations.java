package dev.playoff.core.lease;

import com.fasterxml.jackson.databind.JsonNode;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.Bucket.Listed;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The objects of one lease. The last key in order says who holds it, or that nobody does. */
final class Generations {
  private static final String HELD = ".held";
  private static final String RELEASED = ".released";

  private final Bucket bucket;
  private final String prefix;

  Generations(Bucket bucket, String lease) {
    this.bucket = bucket;
    this.prefix = "leases/" + lease + "/";
  }

  /**
   * What a lease's objects hold.
   *
   * @param lock the identity of the host lock that goes with the lease
   */
  record Holder(String purpose, String lock) {}

  /** One holder's turn. */
  final class Generation {
    private final String stem;
    private final Holder holder;

    private Generation(long number, Holder holder) {
      this.stem = prefix + String.format(Locale.ROOT, "%012d", number);
      this.holder = holder;
    }

    /** Returns false if a later generation has taken over. */
    boolean renew() {
      bucket.write(stem + HELD, holder);
      return isLatest();
    }

    void release() {
      bucket.write(stem + RELEASED, holder);
    }

    private boolean isLatest() {
      return last(bucket.list(prefix))
          .filter(listed -> listed.key().equals(stem + HELD))
          .isPresent();
    }
  }

  /**
   * @param inForce whether a lease that was last renewed at that time still is
   */
  Optional<Generation> claimNext(Predicate<Instant> inForce, Holder holder) {
    List<Listed> earlier = bucket.list(prefix);
    Optional<Listed> last = last(earlier);
    if (last.filter(
            listed ->
                listed.key().endsWith(HELD)
                    && inForce.test(listed.modified())
                    && !abandoned(listed, holder))
        .isPresent()) {
      return Optional.empty();
    }
    Generation next = new Generation(last.map(this::number).orElse(0L) + 1, holder);
    // A slow claimant can create a generation that has since been tidied away, hence the second
    // look.
    if (!bucket.create(next.stem + HELD, holder) || !next.isLatest()) {
      return Optional.empty();
    }
    earlier.forEach(listed -> bucket.delete(listed.key()));
    return Optional.of(next);
  }

  void releaseIfAbandoned(Holder holder) {
    last(bucket.list(prefix))
        .filter(listed -> listed.key().endsWith(HELD) && abandoned(listed, holder))
        .ifPresent(listed -> new Generation(number(listed), holder).release());
  }

  /** Whoever has the host lock that went with a lease knows that its holder is gone. */
  private boolean abandoned(Listed held, Holder successor) {
    return bucket
        .read(held.key(), JsonNode.class)
        .filter(holder -> holder.path("lock").asText().equals(successor.lock()))
        .isPresent();
  }

  private long number(Listed listed) {
    return Long.parseLong(listed.key().substring(prefix.length(), listed.key().lastIndexOf('.')));
  }

  private static Optional<Listed> last(List<Listed> objects) {
    return objects.stream().max(Comparator.comparing(Listed::key));
  }
}
