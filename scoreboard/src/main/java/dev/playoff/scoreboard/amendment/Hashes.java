package dev.playoff.scoreboard.amendment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.playoff.core.contest.Round;
import dev.playoff.core.document.Json;

/**
 * SHA-256 of what a round asks and of how it is scored. A rubric's comments and layout do not
 * count.
 */
public final class Hashes {
  private Hashes() {}

  public static String prompt(Round round) {
    return sha256(round.prompt());
  }

  public static String rubric(Round round) {
    return sha256(Json.write(round.rubric()));
  }

  private static String sha256(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString();
  }
}
