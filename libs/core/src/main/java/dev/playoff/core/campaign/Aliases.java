package dev.playoff.core.campaign;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.stream.Stream;

/** Short names for models whose ids, such as {@code org/Model:Q4}, cannot be part of a path. */
final class Aliases {
  private static final int LONGEST = 60;

  private Aliases() {}

  /** Only earlier models count, so that adding one to a campaign renames no other. */
  static String of(String id, List<Model> earlier) {
    String brief = tidy(id.substring(id.lastIndexOf('/') + 1));
    return Stream.concat(
            Stream.of(brief, tidy(id)), Stream.iterate(2, n -> n + 1).map(n -> brief + "-" + n))
        .filter(alias -> !taken(alias, earlier))
        .findFirst()
        .orElseThrow();
  }

  static boolean taken(String alias, List<Model> earlier) {
    return earlier.stream().anyMatch(model -> model.alias().equalsIgnoreCase(alias));
  }

  private static String tidy(String id) {
    String alias =
        id.replaceAll("(\\.gguf|:latest)$", "")
            .replaceAll("[^\\p{L}\\p{N}._-]+", "-")
            .replaceAll("^[._-]+|[._-]+$", "");
    return alias.isEmpty() ? "model" : Ascii.truncate(alias, LONGEST, "");
  }
}
