package dev.playoff.core.lease;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.bucket.Bucket.Listed;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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

  /** One holder's turn. */
  final class Generation {
    private final String stem;
    private final String purpose;

    private Generation(long number, String purpose) {
      this.stem = prefix + String.format(Locale.ROOT, "%012d", number);
      this.purpose = purpose;
    }

    /** Returns false if a later generation has taken over. */
    boolean renew() {
      bucket.write(stem + HELD, purpose);
      return isLatest();
    }

    void release() {
      bucket.write(stem + RELEASED, purpose);
    }

    private boolean isLatest() {
      return last(bucket.list(prefix))
          .filter(listed -> listed.key().equals(stem + HELD))
          .isPresent();
    }
  }

  Optional<Generation> claimNext(Pulse pulse, String purpose) {
    List<Listed> earlier = bucket.list(prefix);
    Optional<Listed> last = last(earlier);
    if (last.filter(
            listed -> listed.key().endsWith(HELD) && pulse.alive(listed.modified(), Instant.now()))
        .isPresent()) {
      return Optional.empty();
    }
    Generation next = new Generation(last.map(this::number).orElse(0L) + 1, purpose);
    // A slow claimant can create a generation that has since been tidied away, hence the second
    // look.
    if (!bucket.create(next.stem + HELD, purpose) || !next.isLatest()) {
      return Optional.empty();
    }
    earlier.forEach(listed -> bucket.delete(listed.key()));
    return Optional.of(next);
  }

  private long number(Listed listed) {
    return Long.parseLong(listed.key().substring(prefix.length(), listed.key().lastIndexOf('.')));
  }

  private static Optional<Listed> last(List<Listed> objects) {
    return objects.stream().max(Comparator.comparing(Listed::key));
  }
}
