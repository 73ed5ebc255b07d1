package dev.playoff.core.document;

import dev.playoff.core.fault.BadInput;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value in a user's file, to complain about.
 *
 * @param pointer such as {@code /areas/2}
 */
public record YamlPlace(YamlFile file, String pointer) {
  /** The whole file. */
  public YamlPlace(YamlFile file) {
    this(file, "");
  }

  public YamlPlace at(String child) {
    return new YamlPlace(file, pointer + "/" + child);
  }

  public BadInput error(String problem) {
    return file.error(pointer, problem);
  }

  public void require(boolean holds, String problem) {
    if (!holds) {
      throw error(problem);
    }
  }

  /** For a key that may be absent. */
  public void requireAtLeast(int least, @Nullable Integer value) {
    String key = pointer.substring(pointer.lastIndexOf('/') + 1);
    require(value == null || value >= least, "'" + key + "' must be at least " + least + ".");
  }

  /** Refuses a text that could have been meant otherwise, unless quotes say that it was not. */
  public void requireQuotesAround(Pattern doubtful, String problem) {
    require(file.unquoted(pointer).filter(doubtful.asMatchPredicate()).isEmpty(), problem);
  }
}
