package dev.playoff.logaggregator.references;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The addresses in CSS. */
final class StyleReferences {

  private static final String STRING = "\"[^\"\\n]*+\"|'[^'\\n]*+'";

  // Comments, namespaces and other strings are matched so that nothing inside them is.
  private static final Pattern TOKEN =
      Pattern.compile(
          "/\\*(?:[^*]++|\\*(?!/))*+|@namespace[^;]*+|%1$s|(?:\\burl\\(|@import|image-set\\()\\s*+(?<quoted>%1$s)|\\burl\\((?<bare>[^)]*+)"
              .formatted(STRING),
          Pattern.CASE_INSENSITIVE);

  private StyleReferences() {}

  static List<Reference> in(Source source, boolean fromPage) {
    List<Reference> found = new ArrayList<>();
    Matcher token = TOKEN.matcher(source.text());
    while (token.find()) {
      String quoted = token.group("quoted");
      String target =
          quoted == null ? token.group("bare") : quoted.substring(1, quoted.length() - 1);
      if (target != null) {
        found.add(source.reference(token.start(), target, Reference.Use.LOAD, fromPage));
      }
    }
    return found;
  }
}
