package dev.playoff.agentrunner.build;

import dev.playoff.agentrunner.agent.Placeholders;
import dev.playoff.core.contest.Round;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;

/** A round's prompt as one model gets it. */
final class Prompt {
  // The zone of the sandbox's own clock.
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private Prompt() {}

  static String of(Round round, String alias, String folder, Instant start) {
    return Placeholders.fill(
        round.prompt(),
        Map.of(
            "alias",
            alias,
            "folder",
            folder,
            "start",
            TIME.format(start),
            "deadline",
            TIME.format(start.plus(round.timeLimit()))));
  }
}
