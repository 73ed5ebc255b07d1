package dev.playoff.core.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text that ships beside a class: a prompt, or a word list. */
public final class Resource {
  private Resource() {}

  public static String text(Class<?> owner, String name) {
    try {
      return Resources.toString(Resources.getResource(owner, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Matches any of the file's lines, each a regular expression or a {@code #} comment, in any
   * letter case.
   */
  public static Pattern anyOf(Class<?> owner, String name) {
    return Pattern.compile(
        text(owner, name)
            .lines()
            .filter(line -> !line.matches("\\s*(#.*)?"))
            .collect(Collectors.joining("|")),
        Pattern.CASE_INSENSITIVE);
  }
}
