package dev.playoff.judge.photos;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Enums;
import dev.playoff.core.verdict.Verdict;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a model said about one check. Nothing in it has been confirmed.
 *
 * @param verdict null if it was none of the four
 * @param fault what makes it malformed, as a sentence
 */
record Claim(@Nullable Verdict verdict, String reason, List<Seen> seen, @Nullable String fault) {
  /** What is said to be in the photo of that name. */
  record Seen(String photo, String what) {
    static List<Seen> all(JsonNode list) {
      return list.valueStream()
          .map(item -> new Seen(name(item.path("photo")), text(item.path("what"))))
          .toList();
    }
  }

  static Claim read(JsonNode json) {
    Verdict verdict = verdict(json);
    List<Seen> seen = Seen.all(json.path("seen"));
    String reason = text(json.path("reason"));
    int confirmed = json.path("confirmed").asInt(0);
    int parts = json.path("of").asInt(0);
    String share = confirmed + " of " + parts;
    String fault = null;
    if (verdict == null) {
      fault = "Its verdict is not PASS, FAIL, BLOCKED or NA.";
    } else if (reason.isEmpty()) {
      fault = "It has no reason.";
    } else if (verdict != Verdict.BLOCKED
        && (seen.isEmpty()
            || seen.stream().anyMatch(one -> one.photo().isEmpty() || one.what().isEmpty()))) {
      fault = "It does not say what was seen in which photo.";
    } else if (verdict == Verdict.PASS && confirmed < parts) {
      fault = "It passes with only " + share + " parts confirmed.";
    }
    boolean partly = verdict == Verdict.BLOCKED && confirmed > 0 && confirmed < parts;
    return new Claim(verdict, partly ? share + " confirmed. " + reason : reason, seen, fault);
  }

  /** A model that answers one check in two ways has a pass held against it. */
  Claim alongside(Claim other) {
    Claim bolder = other.verdict == Verdict.PASS ? other : this;
    return equals(other)
        ? this
        : new Claim(bolder.verdict, bolder.reason, bolder.seen, "It has two answers.");
  }

  static @Nullable Verdict verdict(JsonNode json) {
    return Enums.getIfPresent(Verdict.class, name(json.path("verdict")).replace("/", "")).orNull();
  }

  static String name(JsonNode value) {
    return text(value).toUpperCase(Locale.ROOT);
  }

  /** A model's text on one line. The dots of the prompt's example, copied back, are no text. */
  static String text(JsonNode value) {
    String text = value.asText("").replaceAll("[\\s\\p{Cc}]+", " ").strip();
    return text.codePoints().anyMatch(Character::isLetterOrDigit) ? text : "";
  }
}
