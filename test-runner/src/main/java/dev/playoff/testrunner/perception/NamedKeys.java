package dev.playoff.testrunner.perception;

import dev.playoff.testrunner.recording.Key;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keys that a screen or a README names for a purpose. */
public final class NamedKeys {
  private static final Pattern CLAUSES = Pattern.compile("[·•|;,，、。\\n]|\\. |\\s{2,}|\\s/\\s");
  private static final Pattern SYMBOL =
      Pattern.compile(
          "(?<![A-Za-z0-9'’])([A-Z]|(?<=(?i:press |key |hit )|[\\[('\"])[a-z0-9]|\\d(?= ?[키键キ:\\]]))(?![A-Za-z0-9’])");
  private static final Pattern MARKED =
      Pattern.compile("[`|:：=–—]|\\*\\*|\\S - |\\b[A-Z] (to|pauses)\\b|(?i:\\besc)");
  private static final List<Map.Entry<Pattern, Key>> NAMES =
      List.of(
          name("(?<![a-z])(enter|return)(?![a-z])|엔터|回车|エンター", Key.ENTER),
          name("(?<![a-z])space(bar|key)?(?![a-z])|스페이스|空格|スペース", Key.SPACE),
          name("\\besc", Key.ESCAPE),
          name("shift", Key.SHIFT),
          name("ctrl", Key.CONTROL),
          name("(?<!n)arrow|\\bup\\b|↑|방향|方向|矢印", Key.UP),
          name("(?<!n)arrow|→|방향|方向|矢印", Key.RIGHT));

  private NamedKeys() {}

  private static Map.Entry<Pattern, Key> name(String pattern, Key key) {
    return Map.entry(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), key);
  }

  public static List<Key> in(List<Line> lines, Words purpose) {
    return in(lines.stream().map(Line::text).collect(Collectors.joining("\n")), purpose);
  }

  /** Only from lines that mark a key as one, since prose has "A pause" and "when you return". */
  public static List<Key> marked(String text, Words purpose) {
    return in(
        text.lines()
            .filter(line -> Words.KEY.in(line) || MARKED.matcher(line).find())
            .collect(Collectors.joining("\n")),
        purpose);
  }

  /** In a Markdown table, one cell of a row has the purpose and another the key. */
  public static List<Key> inTables(String text, Words purpose) {
    String rows =
        text.lines()
            .filter(line -> line.startsWith("|"))
            .map(row -> row.replaceAll("[|`*]\\s*(\\w)\\s*(?=[|`*])", "[$1]"))
            .map(row -> CLAUSES.matcher(row).replaceAll(" ").replaceAll("\\s+", " "))
            .collect(Collectors.joining("\n"));
    return in(rows, purpose);
  }

  public static List<Key> in(String text, Words purpose) {
    return CLAUSES
        .splitAsStream(text)
        .filter(clause -> clause.length() < 200 && purpose.in(clause))
        .flatMap(
            clause ->
                Stream.concat(
                    SYMBOL.matcher(clause).results().map(found -> Key.of(found.group().charAt(0))),
                    NAMES.stream()
                        .filter(name -> name.getKey().matcher(clause).find())
                        .map(Map.Entry::getValue)))
        .distinct()
        .limit(4)
        .toList();
  }
}
