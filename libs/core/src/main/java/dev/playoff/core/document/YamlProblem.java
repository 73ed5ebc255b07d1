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
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts Jackson's complaints about a file into a user's words. */
final class YamlProblem {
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
        .getOrDefault(type, "text");
  }
}
