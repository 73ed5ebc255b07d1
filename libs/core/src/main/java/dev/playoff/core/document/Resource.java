package dev.playoff.core.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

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

  /** The lines that are neither empty nor a {@code #} comment. */
  public static List<String> lines(Class<?> owner, String name) {
    return text(owner, name).lines().filter(line -> !line.matches("\\s*(#.*)?")).toList();
  }

  /** Matches any of the file's lines, each a regular expression, in any letter case. */
  public static Pattern anyOf(Class<?> owner, String name) {
    return Pattern.compile(String.join("|", lines(owner, name)), Pattern.CASE_INSENSITIVE);
  }
}
