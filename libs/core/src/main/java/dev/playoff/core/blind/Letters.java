package dev.playoff.core.blind;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.EntryId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * The letters that stand for a round's entries until the reviews are closed. The order comes from a
 * random seed, so the campaign file does not give it away, and it is new in every round.
 */
public final class Letters {
  private static final int ALPHABET = 26;

  private final Campaign campaign;
  private final String seed;

  Letters(Campaign campaign, String seed) {
    this.campaign = campaign;
    this.seed = seed;
  }

  /** Every process gets the same letters: the first to ask draws the seed. */
  public static Letters read(Bucket bucket, Campaign campaign) {
    String key = "campaigns/" + campaign.name() + "/letters.json";
    bucket.create(key, UUID.randomUUID().toString());
    return new Letters(campaign, bucket.read(key, String.class).orElseThrow());
  }

  /** A round's entries by letter: A to Z, then AA, AB and so on, in that order. */
  public Map<String, EntryId> ofRound(String contest, String round) {
    Map<String, EntryId> letters = new LinkedHashMap<>();
    campaign.entries().stream()
        .filter(entry -> entry.contest().equals(contest) && entry.round().equals(round))
        .map(entry -> Map.entry(lot(entry), entry))
        .sorted(Map.Entry.comparingByKey())
        .forEachOrdered(drawn -> letters.put(letter(letters.size()), drawn.getValue()));
    return letters;
  }

  private long lot(EntryId entry) {
    return Hashing.sha256().hashString(seed + entry.path(), UTF_8).asLong();
  }

  private static String letter(int index) {
    return (index < ALPHABET ? "" : letter(index / ALPHABET - 1)) + (char) ('A' + index % ALPHABET);
  }
}
