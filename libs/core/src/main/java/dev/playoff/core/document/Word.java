package dev.playoff.core.document;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that files and screens spell in lower case with hyphens: {@code timed-out}. */
public interface Word {
  String name();

  @JsonValue
  default String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
