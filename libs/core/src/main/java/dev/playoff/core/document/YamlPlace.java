package dev.playoff.core.document;

import dev.playoff.core.fault.BadInput;

/**
 * A value in a user's file, to complain about.
 *
 * @param pointer such as {@code /areas/2}
 */
public record YamlPlace(YamlFile file, String pointer) {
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
}
