package dev.playoff.core.blind;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a file's comments, which neither run nor reach the screen. What is in doubt is none. */
public final class Comments {
  private static final Pattern SCRIPT = Pattern.compile("(?i)\\.([cm]?js|css)$");
  private static final Pattern PAGE = Pattern.compile("(?i)\\.html?$");
  // Strings are matched too, so that what only looks like a comment inside one is passed over.
  private static final Pattern IN_SCRIPT =
      Pattern.compile(
          "(?s)\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?|`(?:[^`\\\\]++|\\\\.)*+`?"
              + "|(?<!\\S)(?:(//[^\\r\\n]*+|/\\*.*?\\*/)|/\\*.*)");
  private static final Pattern IN_PAGE =
      Pattern.compile("(?is)<!--.*?(?:-->|\\z)|<(script|style)\\b.*?(?:</\\1|\\z)");

  private Comments() {}

  public static String replace(String path, String text, UnaryOperator<String> comment) {
    if (PAGE.matcher(path).find()) {
      return IN_PAGE
          .matcher(text)
          .replaceAll(
              found ->
                  Matcher.quoteReplacement(
                      found.group(1) == null
                          ? comment.apply(found.group())
                          : inScript(found.group(), comment)));
    }
    return SCRIPT.matcher(path).find() ? inScript(text, comment) : text;
  }

  private static String inScript(String text, UnaryOperator<String> comment) {
    return IN_SCRIPT
        .matcher(text)
        .replaceAll(
            found ->
                found.group(1) == null
                    ? "$0"
                    : Matcher.quoteReplacement(comment.apply(found.group())));
  }
}
