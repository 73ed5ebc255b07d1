package dev.playoff.testrunner.browser;

import com.google.common.base.Ascii;
import com.google.gson.JsonObject;
import dev.playoff.core.verdict.Check;
import dev.playoff.testrunner.recording.Uncaught;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the browser's report of an uncaught exception. */
final class Errors {
  private static final Pattern PLACE =
      Pattern.compile("(" + Chromium.FOLDER_URL + "\\S*?):(\\d+):\\d+");
  private static final int LONGEST_MESSAGE = 300;

  private Errors() {}

  static Uncaught read(JsonObject details, int tick) {
    JsonObject value = details.has("exception") ? details.getAsJsonObject("exception") : details;
    String description =
        Stream.of("description", "value", "text", "type")
            .filter(name -> value.has(name) && value.get(name).isJsonPrimitive())
            .map(name -> value.get(name).getAsString())
            .findFirst()
            .orElse("");
    String message =
        Ascii.truncate(
            description.lines().findFirst().orElse("").replaceFirst("^Uncaught ", ""),
            LONGEST_MESSAGE,
            "…");
    Matcher place = PLACE.matcher(description);
    if (place.find()) {
      return new Uncaught(
          tick,
          new Check.Thrown(
              message, Chromium.fileOf(place.group(1)), Integer.parseInt(place.group(2))),
          false);
    }
    String url = details.has("url") ? details.get("url").getAsString() : "";
    int line = url.isEmpty() ? 0 : details.get("lineNumber").getAsInt() + 1;
    // A syntax error that running code causes, as with JSON.parse, has that code in its stack.
    return new Uncaught(
        tick,
        new Check.Thrown(message, Chromium.fileOf(url), line),
        message.startsWith("SyntaxError"));
  }

  /** Playwright's messages run to many lines, of which the browser's own complaint tells most. */
  static String gist(RuntimeException failure) {
    List<String> lines = String.valueOf(failure.getMessage()).lines().map(String::strip).toList();
    return lines.stream()
        .filter(line -> line.contains("[err]"))
        .findFirst()
        .or(() -> lines.stream().filter(line -> line.startsWith("message=")).findFirst())
        .orElse(String.valueOf(failure.getMessage()).strip());
  }
}
