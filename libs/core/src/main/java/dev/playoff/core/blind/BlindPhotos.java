package dev.playoff.core.blind;

import dev.playoff.core.bucket.Bucket;
import dev.playoff.core.result.PlaytestResult;
import dev.playoff.core.result.Stored;
import dev.playoff.core.verdict.Photo;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Photos of a game's redacted copy, which reviewers get in place of those that could show a {@link
 * Signature}.
 *
 * @param checks by the check's id
 */
public record BlindPhotos(List<Photo> scenes, Map<String, List<Photo>> checks) {
  /** Its name among the playtest's files. */
  public static final String FILE = "blind.json";

  public static final BlindPhotos NONE = new BlindPhotos(List.of(), Map.of());

  /** None where no copy was played, or it did not run. */
  public static BlindPhotos of(Bucket bucket, Stored<PlaytestResult> playtest) {
    return bucket.read(playtest.file(FILE), BlindPhotos.class).orElse(NONE);
  }

  public boolean holds(String file) {
    return Stream.concat(scenes.stream(), checks.values().stream().flatMap(List::stream))
        .anyMatch(photo -> photo.file().equals(file));
  }
}
