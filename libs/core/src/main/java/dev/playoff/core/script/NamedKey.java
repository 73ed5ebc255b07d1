package dev.playoff.core.script;

import dev.playoff.core.document.Word;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that a step presses by name. Any other key is named by its character. */
public enum NamedKey implements Word {
  ENTER("return"),
  SPACE("spacebar"),
  ESCAPE("esc"),
  TAB(""),
  BACKSPACE(""),
  DELETE("del"),
  SHIFT(""),
  CONTROL("ctrl"),
  LEFT("←"),
  UP("↑"),
  RIGHT("→"),
  DOWN("↓"),
  HOME(""),
  END("");

  private final String alias;

  NamedKey(String alias) {
    this.alias = alias;
  }

  /** In any letter case, and with or without "arrow". */
  public static Optional<NamedKey> named(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replaceAll("arrow|[\\s_-]", "");
    return Stream.of(values())
        .filter(key -> !plain.isEmpty() && (key.word().equals(plain) || key.alias.equals(plain)))
        .findFirst();
  }

  /** Whether one key of a US keyboard writes it. */
  public static boolean isCharacter(String name) {
    return name.matches("[ -~]");
  }
}
