package dev.playoff.core.blind;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out of a file the comments, which never reach the screen. What is in doubt stays. */
final class Comments {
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

  static String strip(String path, String text) {
    if (PAGE.matcher(path).find()) {
      return IN_PAGE
          .matcher(text)
          .replaceAll(
              found ->
                  found.group(1) == null ? "" : Matcher.quoteReplacement(ofScript(found.group())));
    }
    return SCRIPT.matcher(path).find() ? ofScript(text) : text;
  }

  private static String ofScript(String text) {
    return IN_SCRIPT.matcher(text).replaceAll(found -> found.group(1) == null ? "$0" : "");
  }
}
