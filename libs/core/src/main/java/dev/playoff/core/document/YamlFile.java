package dev.playoff.core.document;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import dev.playoff.core.fault.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * A YAML file that a user wrote, read into records. Every complaint names the file and the line.
 *
 * <p>Keys are the components' names in kebab case, in any letter case. A component is required
 * unless it is {@code @Nullable}, a list or a map. A constructor refuses a value by throwing {@link
 * IllegalArgumentException}.
 */
public final class YamlFile {
  private static final int MOST_BYTES = 1 << 20;

  private final String name;
  private final byte[] content;
  private final Map<String, Integer> lines = new HashMap<>();

  /**
   * @param name what messages call the file
   */
  public YamlFile(String name, byte[] content) {
    this.name = name;
    this.content = content.clone();
    try (JsonParser parser = YamlRecords.MAPPER.createParser(content)) {
      while (parser.nextToken() != null) {
        lines.putIfAbsent(
            parser.getParsingContext().pathAsPointer().toString().toLowerCase(Locale.ROOT),
            parser.currentTokenLocation().getLineNr());
      }
    } catch (JsonProcessingException e) {
      throw new BadInput(name + ":" + lineOf(e) + ": not valid YAML: " + syntaxProblem(e), e);
    } catch (IOException e) {
      throw new BadInput(name + ": not valid YAML: " + e.getMessage(), e);
    }
  }

  public static YamlFile open(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] content = in.readNBytes(MOST_BYTES + 1);
      if (content.length > MOST_BYTES) {
        throw new BadInput(file + ": larger than the limit of 1 MiB.");
      }
      return new YamlFile(file.toString(), content);
    } catch (NoSuchFileException e) {
      throw new BadInput(file + ": no such file.", e);
    } catch (IOException e) {
      throw new BadInput(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  public <T> T read(Class<T> type) {
    try {
      T value = lines.isEmpty() ? null : YamlRecords.MAPPER.readValue(content, type);
      if (value == null) {
        throw new BadInput(name + ": the file is empty.");
      }
      return value;
    } catch (JsonMappingException e) {
      String pointer =
          e.getPath().stream()
              .map(
                  part ->
                      "/"
                          + (part.getFieldName() == null
                              ? Integer.toString(part.getIndex())
                              : part.getFieldName()))
              .collect(Collectors.joining());
      throw misspellingBehind(e, pointer).orElseGet(() -> error(pointer, YamlProblem.explain(e)));
    } catch (IOException e) {
      throw new BadInput(name + ": " + e.getMessage(), e);
    }
  }

  /** A complaint about the value at a JSON pointer such as {@code /models/2}. */
  public BadInput error(String pointer, String problem) {
    String place = pointer.toLowerCase(Locale.ROOT);
    while (!place.isEmpty() && !lines.containsKey(place)) {
      place = place.substring(0, place.lastIndexOf('/'));
    }
    return new BadInput(name + ":" + lines.getOrDefault(place, 1) + ": " + problem);
  }

  /** Jackson misses a required key before it meets the misspelt one beside it. */
  private Optional<BadInput> misspellingBehind(JsonMappingException error, String pointer) {
    if (!(error instanceof InvalidNullException)
        || error.getPath().isEmpty()
        || !(error.getPath().get(error.getPath().size() - 1).getFrom() instanceof Class<?> owner)
        || !owner.isRecord()) {
      return Optional.empty();
    }
    String parent = pointer.substring(0, pointer.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    List<String> known = YamlRecords.keysOf(owner);
    return lines.keySet().stream()
        .filter(place -> place.startsWith(parent))
        .map(place -> place.substring(parent.length()))
        .filter(key -> !key.contains("/") && !known.contains(key))
        .sorted()
        .findFirst()
        .map(key -> error(parent + key, YamlProblem.unknownKey(key, known)));
  }

  private static int lineOf(JsonProcessingException error) {
    if (error.getCause() instanceof MarkedYAMLException marked) {
      return marked.getProblemMark().getLine() + 1;
    }
    return error.getLocation() == null ? 1 : error.getLocation().getLineNr();
  }

  private static String syntaxProblem(JsonProcessingException error) {
    return error.getCause() instanceof MarkedYAMLException marked
        ? marked.getProblem()
        : error.getOriginalMessage().lines().findFirst().orElse("");
  }
}
