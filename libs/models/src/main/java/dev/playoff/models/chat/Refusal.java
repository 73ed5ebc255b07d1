package dev.playoff.models.chat;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.models.reply.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;

/** A request that got no completion, and what the server's words for it mean. */
final class Refusal extends RuntimeException {
  static final int UNREACHABLE = 0;
  static final int TIMED_OUT = 1;

  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final String UNSUPPORTED = "(not support|unsupported|n't support|only supported)";
  private static final Pattern PICTURES =
      Pattern.compile(
          "(?is)(image|vision).{0,80}%1$s|%1$s.{0,80}(image|vision)|not a multimodal|mmproj"
              .formatted(UNSUPPORTED));
  private static final Pattern TOO_MANY_PICTURES =
      Pattern.compile("(?i)(at most|too many|maximum).{0,20}image");
  private static final Pattern TOOLS = Pattern.compile("(?i)tool");
  private static final Pattern SCHEMA = Pattern.compile("(?i)response_format|schema|grammar");

  private final int status;
  private final String body;
  private final String retryAfter;

  Refusal(int status, String body, String retryAfter) {
    super("HTTP " + status);
    this.status = status;
    this.body = body;
    this.retryAfter = retryAfter.strip();
  }

  int status() {
    return status;
  }

  String words() {
    return requireNonNullElse(Reply.parse(body).error(), body);
  }

  boolean tooLarge() {
    return status == 413 || (!busy() && Reply.parse(body).overflow()) || about(TOO_MANY_PICTURES);
  }

  boolean aboutPictures() {
    return about(PICTURES);
  }

  boolean aboutTools() {
    return about(TOOLS);
  }

  boolean aboutSchema() {
    return about(SCHEMA);
  }

  /** Whether the same request may succeed a little later. */
  boolean passing() {
    return (status <= TIMED_OUT || status == 408 || status >= 500 || busy())
        && !(tooLarge() || aboutPictures() || aboutTools() || aboutSchema())
        && asked().orElse(Duration.ZERO).compareTo(LONGEST_WAIT) <= 0;
  }

  /** How long to wait after so many attempts. */
  Duration delay(int attempts) {
    return asked()
        .orElse(Duration.ofMillis((long) ((busy() ? 2000 : 200) * Math.pow(3, attempts - 1))));
  }

  private boolean busy() {
    return status == 429 || status == 503 || status == 529;
  }

  private boolean about(Pattern subject) {
    return status >= 400 && !busy() && subject.matcher(words()).find();
  }

  private Optional<Duration> asked() {
    if (retryAfter.matches("\\d{1,9}(\\.\\d+)?")) {
      return Optional.of(Duration.ofMillis((long) (Double.parseDouble(retryAfter) * 1000)));
    }
    try {
      return Optional.of(
              Duration.between(
                  Instant.now(),
                  ZonedDateTime.parse(retryAfter, DateTimeFormatter.RFC_1123_DATE_TIME)))
          .filter(wait -> !wait.isNegative());
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
