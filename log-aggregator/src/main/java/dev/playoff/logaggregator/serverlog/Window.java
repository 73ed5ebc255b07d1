package dev.playoff.logaggregator.serverlog;

import dev.playoff.core.document.Durations;
import dev.playoff.core.fault.BadInput;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The stretch of time whose requests count. */
public final class Window {

  private final Instant since;
  private final Instant until;
  private final LogClock clock;

  /**
   * @param since a time as a person types it; null for no bound
   * @param now gives the time zone of times that state none
   */
  public Window(@Nullable String since, @Nullable String until, ZonedDateTime now) {
    LogClock typed = new LogClock(now);
    this.since = since == null ? Instant.MIN : bound("--since", since, typed, now);
    this.until = until == null ? Instant.MAX : bound("--until", until, typed, now);
    if (!this.since.isBefore(this.until)) {
      throw new BadInput("--since must be earlier than --until.");
    }
    // The journal's dates have no year. They lie in the last one, unless an older time is asked
    // for.
    Instant asked = since == null ? this.until : this.since;
    boolean old = asked.isBefore(now.minusYears(1).toInstant());
    clock = old ? new LogClock(asked.atZone(now.getZone()).plusMonths(6)) : typed;
  }

  boolean isOpen() {
    return since.equals(Instant.MIN) && until.equals(Instant.MAX);
  }

  boolean holds(LogLine line) {
    if (isOpen()) {
      return true;
    }
    Instant time =
        clock
            .in(line.text())
            .orElseThrow(
                () ->
                    new BadInput(
                        "--since and --until need a clock, and this log has none. Read it through"
                            + " 'journalctl -o short-iso' or 'docker logs --timestamps'."));
    return !time.isBefore(since) && time.isBefore(until);
  }

  private static Instant bound(String option, String typed, LogClock clock, ZonedDateTime now) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    try {
      return switch (text) {
        case "today" -> now.toLocalDate().atStartOfDay(now.getZone()).toInstant();
        case "yesterday" -> now.toLocalDate().minusDays(1).atStartOfDay(now.getZone()).toInstant();
        default ->
            clock
                .typed(text)
                .orElseGet(
                    () -> now.minus(Durations.parse(text.replaceAll("^-| ago$", ""))).toInstant());
      };
    } catch (IllegalArgumentException notATime) {
      throw new BadInput(
          "%s: '%s' is not a time such as 2026-10-05, '2026-10-05 22:30', 22:30, yesterday or 12h."
              .formatted(option, typed),
          notATime);
    }
  }
}
