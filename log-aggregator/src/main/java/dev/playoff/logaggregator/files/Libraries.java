package dev.playoff.logaggregator.files;

import com.google.common.base.Ascii;
import dev.playoff.logaggregator.references.Language;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises code that the model did not write. */
final class Libraries {

  /** A shorter file is one that a model could well have typed. */
  private static final int SHORTEST = 5_000;

  private static final int HEAD = 1_000;
  private static final Pattern PACKAGE =
      Pattern.compile("(.*?/)??(node_modules|bower_components|site-packages)/(@[^/]+/)?[^/]+");
  private static final Pattern BANNER =
      Pattern.compile("(/\\*!|@license|@preserve)[\\s*]*(.*?) *(\\*/|\\R|$)");
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)[.-]min\\.(js|css)$|(^|/)(phaser|three|pixi|p5|jquery|howler|matter|babylon|kaboom"
              + "|kaplay|gsap|lodash|react|react-dom|vue|bootstrap)([.-][\\w.-]*)?\\.(m?js|css)$");

  private Libraries() {}

  /** The folder of the installed package that holds a file. */
  static Optional<String> packageOf(String file) {
    Matcher folder = PACKAGE.matcher(file);
    return folder.lookingAt() ? Optional.of(folder.group()) : Optional.empty();
  }

  /** What gives a script or style sheet away as a library. */
  static Optional<String> sign(String file, String text) {
    if (text.length() < SHORTEST
        || Language.of(file)
            .filter(language -> language == Language.SCRIPT || language == Language.STYLE)
            .isEmpty()) {
      return Optional.empty();
    }
    Matcher banner = BANNER.matcher(text).region(0, HEAD);
    if (banner.find()) {
      return Optional.of("a licence banner: " + Ascii.truncate(banner.group(2), 100, "..."));
    }
    return NAME.matcher(file).find() ? Optional.of("named like a library") : Optional.empty();
  }
}
