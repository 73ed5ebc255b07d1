package dev.playoff.scoreboard.transcript;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.entry.Exchange;
import dev.playoff.core.result.BuildResult;
import dev.playoff.core.result.Stored;
import java.util.List;

/** Reads the recordings of builds, a few requests at a time. */
public final class Transcripts {
  private final Bucket bucket;
  private final Cache<String, List<String>> recordings =
      CacheBuilder.newBuilder().maximumSize(32).build();
  private final Cache<String, Turn> turns =
      CacheBuilder.newBuilder()
          .maximumWeight(8_000_000)
          .weigher(
              (String key, Turn turn) ->
                  turn.passages().stream().mapToInt(passage -> passage.text().length()).sum() + 500)
          .build();

  public Transcripts(Bucket bucket) {
    this.bucket = bucket;
  }

  /** The keys of a build's requests, in order. */
  public List<String> requests(Stored<BuildResult> build) {
    return recordings
        .asMap()
        .computeIfAbsent(
            build.file(Exchange.FOLDER),
            prefix -> bucket.list(prefix).stream().map(Bucket.Listed::key).toList());
  }

  public List<Turn> read(List<String> requests) {
    return requests.parallelStream()
        .map(
            key ->
                turns
                    .asMap()
                    .computeIfAbsent(
                        key, absent -> Turn.of(bucket.read(key, Exchange.class).orElseThrow())))
        .toList();
  }
}
