package dev.playoff.scoreboard.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.playoff.core.bucket.Bucket;
import java.security.MessageDigest;
import java.util.UUID;
import java.util.function.Supplier;

/** Makes paths that nobody can guess, so that having the link is the permission. */
public final class Signatures {
  private static final String KEY = "scoreboard/links.json";
  private static final int LENGTH = 24;

  private final Supplier<HashFunction> mac;

  /** Every scoreboard on one bucket signs alike. */
  public Signatures(Bucket bucket) {
    mac =
        Suppliers.memoize(
            () -> {
              bucket.create(KEY, UUID.randomUUID());
              return Hashing.hmacSha256(bucket.get(KEY).orElseThrow());
            });
  }

  /** The folder's path with its signature as one more folder. Both end in a slash. */
  public String sign(String folder) {
    return folder + of(folder) + "/";
  }

  /** The signature alone, which tells nothing of the text. */
  public String of(String text) {
    return mac.get().hashString(text, UTF_8).toString().substring(0, LENGTH);
  }

  public boolean holds(String text, String signature) {
    return MessageDigest.isEqual(of(text).getBytes(UTF_8), signature.getBytes(UTF_8));
  }
}
