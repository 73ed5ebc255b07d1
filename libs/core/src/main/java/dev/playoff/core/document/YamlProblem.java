package dev.playoff.core.document;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.google.common.base.Throwables;
import com.google.common.primitives.Primitives;
import dev.playoff.core.fault.Suggestion;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Puts the parsers' complaints about a file into a user's words. */
final class YamlProblem {
  private static final Map<String, String> MENDS =
      Map.of(
          "mapping values",
          "a ':' is out of place. Mend the indentation, or put text that holds ': ' in quotes.",
          "expected ':'",
          "a key on this line or the one above lacks its ': ', with the space.",
          "expected ',' or",
          "a bracket is left open, or text inside brackets holds one of ?:[]{} and needs quotes.",
          "(TAB)",
          "indent with spaces, not with tabs.",
          "escape",
          "a backslash is special in double quotes. Use single ones.");

  private YamlProblem() {}

  static String explain(JsonMappingException error) {
    String key =
        error.getPath().stream()
            .map(JsonMappingException.Reference::getFieldName)
            .filter(Objects::nonNull)
            .reduce((outer, inner) -> inner)
            .map(name -> "'" + name + "'")
            .orElse("the file");
    if (error instanceof UnrecognizedPropertyException unknown) {
      return unknownKey(
          unknown.getPropertyName(),
          unknown.getKnownPropertyIds().stream().map(Object::toString).toList());
    }
    if (error instanceof InvalidNullException) {
      return key + " needs a value.";
    }
    if (error instanceof InvalidFormatException wrong
        && Word.class.isAssignableFrom(wrong.getTargetType())) {
      return key
          + " cannot be '"
          + wrong.getValue()
          + "'. "
          + Suggestion.among(
              wrong.getValue().toString(),
              Stream.of(wrong.getTargetType().getEnumConstants())
                  .map(constant -> ((Word) constant).word())
                  .toList());
    }
    if (error instanceof MismatchedInputException wrong && wrong.getTargetType() != null) {
      return key + " must be " + describe(Primitives.wrap(wrong.getTargetType())) + ".";
    }
    return String.valueOf(Throwables.getRootCause(error).getMessage())
        .lines()
        .findFirst()
        .orElse("");
  }

  static String explain(MarkedYAMLException error) {
    String problem = error.getProblem();
    return MENDS.entrySet().stream()
        .filter(mend -> problem.contains(mend.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(problem);
  }

  /** For what SnakeYAML refuses without saying where. */
  static String unreadable(YAMLException error) {
    if (error.getCause() instanceof CharacterCodingException) {
      return "not UTF-8 text. Save it as UTF-8.";
    }
    if (error instanceof ReaderException odd) {
      return "it holds the control character U+%04X. Take it out, and save the file as UTF-8."
          .formatted(odd.getCodePoint());
    }
    String message = String.valueOf(error.getMessage());
    return message.startsWith("Nesting Depth") ? YamlAliases.TOO_DEEP : message;
  }

  static String unknownKey(String key, List<String> known) {
    return "unknown key '" + key + "'. " + Suggestion.among(key, known);
  }

  private static String describe(Class<?> type) {
    if (type == Integer.class || type == Long.class) {
      return "a whole number";
    }
    if (Number.class.isAssignableFrom(type)) {
      return "a number";
    }
    if (Collection.class.isAssignableFrom(type)) {
      return "a list";
    }
    if (type.isRecord() || Map.class.isAssignableFrom(type)) {
      return "a set of 'key: value' lines";
    }
    return Map.<Class<?>, String>of(
            Boolean.class,
            "true or false",
            URI.class,
            "an address",
            Duration.class,
            "a time with its unit, such as 90s, 15m or 1h30m")
        .getOrDefault(type, "text, in quotes if it holds ': ' or begins with '{' or '['");
  }
}
