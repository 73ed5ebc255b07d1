package dev.playoff.agentrunner.agent;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in {@code {names}}, in one pass. Every other byte stays, unknown names included. */
public final class Placeholders {
  private static final Pattern NAME = Pattern.compile("\\{([a-z-]+)}");

  private Placeholders() {}

  public static String fill(String template, Map<String, ?> values) {
    return NAME.matcher(template)
        .replaceAll(
            found -> {
              Object value = values.get(found.group(1));
              return Matcher.quoteReplacement(value == null ? found.group() : value.toString());
            });
  }
}
