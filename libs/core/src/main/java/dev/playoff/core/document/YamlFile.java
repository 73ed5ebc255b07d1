package dev.playoff.core.document;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import dev.playoff.core.fault.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A YAML file that a user wrote, read into records. Every complaint names the file and the line.
 *
 * <p>Keys are the components' names in kebab case, in any letter case. A component is required
 * unless it is {@code @Nullable}, a list or a map. A constructor refuses a value by throwing {@link
 * IllegalArgumentException}.
 */
public final class YamlFile {
  private final YamlTree tree;

  /**
   * @param name what messages call the file
   */
  public YamlFile(String name, byte[] content) {
    tree = new YamlTree(name, content);
  }

  public static YamlFile open(Path file) {
    return new YamlFile(file.toString(), UserFile.read(file, UserFile.TEXT_MIB));
  }

  public <T> T read(Class<T> type) {
    try {
      return YamlRecords.MAPPER.readValue(tree.text(), type);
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
    } catch (JsonProcessingException e) {
      throw error("", e.getOriginalMessage());
    }
  }

  /** A complaint about the value at a JSON pointer such as {@code /models/2}. */
  public BadInput error(String pointer, String problem) {
    return tree.error(pointer, problem);
  }

  /** The value at a pointer, if it is a text with no quotes around it; "" for a key alone. */
  Optional<String> unquoted(String pointer) {
    return tree.unquoted(pointer);
  }

  /** Jackson misses a required key before it meets the misspelt one beside it. */
  private Optional<BadInput> misspellingBehind(JsonMappingException error, String pointer) {
    if (!(error instanceof InvalidNullException)
        || error.getPath().isEmpty()
        || !(error.getPath().get(error.getPath().size() - 1).getFrom() instanceof Class<?> owner)
        || !owner.isRecord()) {
      return Optional.empty();
    }
    String parent = pointer.substring(0, pointer.lastIndexOf('/') + 1);
    List<String> known = YamlRecords.keysOf(owner);
    return tree.keysAt(parent).stream()
        .filter(key -> !known.contains(key))
        .findFirst()
        .map(key -> error(parent + key, YamlProblem.unknownKey(key, known)));
  }
}
