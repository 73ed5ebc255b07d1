package dev.playoff.scoreboard.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.playoff.core.campaign.Campaign;
import dev.playoff.core.entry.Folder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;

/** Finds what must not be published: secrets, home paths and a campaign's forbidden words. */
final class Leaks {
  private static final Pattern SECRET_VARIABLE =
      Pattern.compile("(?i)PLAYOFF_JUDGE_KEY_.*|.*(KEY|TOKEN|SECRET|PASSWORD|PASSWD)(_ID)?");
  private static final int SHORTEST_SECRET = 8;
  private static final int SHORTEST_FOUND_WITHIN_WORDS = 5;
  private static final Pattern KEY =
      Pattern.compile(
          "(?<![A-Za-z0-9])(sk-(?=[\\w-]*\\d)[\\w-]{20,}|[sr]k_live_\\w{16,}|gh[pousr]_\\w{30,}|github_pat_\\w{30,}|glpat-[\\w-]{20,}|hf_[A-Za-z0-9]{30,}"
              + "|(AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9+/])|xox[abps]-[\\w-]{10,}|AIzaSy[\\w-]{33})|-----BEGIN [A-Z ]*PRIVATE KEY-----");
  private static final Pattern HOME =
      Pattern.compile(
          "(?<![\\w.~+-])(/(home|Users)/[\\p{L}_][\\p{L}\\p{N}._-]*|[A-Za-z]:[\\\\/]+Users[\\\\/]+[\\p{L}_][\\p{L}\\p{N}._-]*)(?<!\\.)");
  private static final String SANDBOX_HOME = "/home/agent";
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:[nrt]|u00[0-3]\\p{XDigit})");

  /**
   * @param secret whether a match must not be repeated in a message
   */
  private record Rule(String name, Pattern pattern, boolean secret) {}

  private final List<Rule> rules = new ArrayList<>();
  private final List<String> allowed;

  /**
   * @param allowed home paths and words that are no leak, though a rule finds them
   */
  Leaks(Campaign campaign, Map<String, String> environment, List<String> allowed) {
    this.allowed = Stream.concat(Stream.of(SANDBOX_HOME), allowed.stream()).toList();
    environment.forEach(
        (name, value) -> {
          boolean holdsKey =
              SECRET_VARIABLE.matcher(name).matches()
                  || campaign.servers().stream()
                      .anyMatch(server -> name.equals(server.keyVariable()));
          if (holdsKey && value.strip().length() >= SHORTEST_SECRET) {
            rules.add(
                new Rule(
                    "the value of " + name, Pattern.compile(value.strip(), Pattern.LITERAL), true));
          }
        });
    rules.add(new Rule("a key or token", KEY, true));
    rules.add(new Rule("a home path", HOME, false));
    String home = environment.getOrDefault("HOME", "").replaceFirst("/$", "");
    if (!home.isEmpty() && !HOME.matcher(home).matches()) {
      rules.add(
          new Rule(
              "a home path",
              Pattern.compile("(?<![\\w.~+-])" + Pattern.quote(home) + "(?=/)"),
              false));
    }
    campaign.forbidden().stream()
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .forEach(word -> rules.add(new Rule("a forbidden word", spelling(word), false)));
  }

  /** One line for each thing found in a file or in its name, with the place. */
  List<String> in(String path, byte[] content) {
    List<String> found = new ArrayList<>();
    String text = new String(content, UTF_8);
    String read = path.endsWith(".html") ? unescaped(text) : text;
    // In JSON, the letter of an escaped line break joins the word after it.
    List<String> readings =
        Stream.of(
                read,
                ESCAPE.matcher(read).replaceAll(escape -> " ".repeat(escape.group().length())))
            .distinct()
            .toList();
    // Compressed pictures and sounds spell short words by chance.
    int shortest = Folder.isText(content) ? 0 : SHORTEST_SECRET;
    for (Rule rule : rules) {
      first(rule, path, 0)
          .ifPresent(match -> found.add(path + ": its name holds " + describe(rule, match)));
      readings.stream()
          .flatMap(reading -> first(rule, reading, shortest).stream())
          .findFirst()
          .ifPresent(
              match ->
                  found.add(
                      path
                          + ":"
                          + (CharMatcher.is('\n').countIn(read.subSequence(0, match.start())) + 1)
                          + ": "
                          + describe(rule, match)));
    }
    return found;
  }

  private Optional<MatchResult> first(Rule rule, String text, int shortest) {
    return rule.pattern()
        .matcher(text)
        .results()
        .filter(
            match ->
                match.group().length() >= shortest
                    && allowed.stream().noneMatch(match.group()::equalsIgnoreCase))
        .findFirst();
  }

  private static String unescaped(String page) {
    return Parser.unescapeEntities(page, false);
  }

  private static String describe(Rule rule, MatchResult match) {
    return rule.secret() ? rule.name() : rule.name() + ", '" + match.group() + "'";
  }

  /** A short Latin word counts alone or as a part of a camelCaseName: "art" is not in "start". */
  private static Pattern spelling(String word) {
    String letters =
        "(?iu:"
            + Stream.of(word.split("\\s+"))
                .map(Pattern::quote)
                .collect(Collectors.joining("[\\s_-]*"))
            + ")";
    return Pattern.compile(
        word.length() < SHORTEST_FOUND_WITHIN_WORDS && CharMatcher.ascii().matchesAllOf(word)
            ? "(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))" + letters + "(?![a-z]|(?<=[A-Z])[A-Z])"
            : letters);
  }
}
