package dev.playoff.testrunner.scripted;

import dev.playoff.core.script.ScriptedCheck;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A text that a script looks for. Letter case and spacing make no difference, and it is not found
 * inside a longer word or number: "Score: 1" is not in "Score: 10".
 */
final class Phrase {
  private static final String NUMBER = "-?\\d+(?:[.,]\\d+)*";

  /** Korean, Chinese and Japanese join their words, so those have no edges to respect. */
  private static final String SPACED_LETTER = "[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}]";

  private final Pattern pattern;

  Phrase(String text) {
    String plain = plain(text);
    String edges = plain.replace(ScriptedCheck.ANY_NUMBER, "0");
    String body =
        Stream.of(plain.split(ScriptedCheck.ANY_NUMBER, -1))
            .map(Phrase::looselySpaced)
            .collect(Collectors.joining(" ?" + NUMBER + " ?"));
    String before = "";
    if (edges.matches("\\d.*")) {
      before = "(?<!\\d|\\d[.,]|(?:^|[ :=(])-)";
    } else if (edges.matches(SPACED_LETTER + ".*")) {
      before = "(?<!" + SPACED_LETTER + ")";
    }
    String after = "";
    if (edges.matches(".*\\d")) {
      after = "(?![.,]?\\d)";
    } else if (edges.matches(".*" + SPACED_LETTER)) {
      after = "(?!" + SPACED_LETTER + ")";
    }
    pattern = Pattern.compile(before + body + after);
  }

  boolean isIn(String text) {
    return pattern.matcher(plain(text)).find();
  }

  boolean isAllOf(String text) {
    return pattern.matcher(plain(text)).matches();
  }

  /** A space may come or go anywhere but between two letters or two digits. */
  private static String looselySpaced(String text) {
    StringBuilder pattern = new StringBuilder();
    int last = ' ';
    boolean spaced = false;
    for (int next : text.strip().codePoints().toArray()) {
      if (next == ' ') {
        spaced = true;
        continue;
      }
      boolean alike =
          (Character.isDigit(last) && Character.isDigit(next))
              || (Character.toString(last) + Character.toString(next)).matches(SPACED_LETTER + "+");
      if (!pattern.isEmpty()) {
        pattern.append(alike ? (spaced ? " " : "") : " ?");
      }
      pattern.append(Pattern.quote(Character.toString(next)));
      last = next;
      spaced = false;
    }
    return pattern.toString();
  }

  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[‘’]", "'")
        .replaceAll("[“”]", "\"")
        .replace('−', '-')
        .replaceAll("\\s+", " ")
        .strip();
  }
}
