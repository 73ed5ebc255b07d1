package dev.playoff.models.chat;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What could be made of a reply's JSON.
 *
 * @param value null if nothing could
 * @param faults what the model is asked to mend, each a sentence
 */
public record Draft<T>(@Nullable T value, List<String> faults) {
  public static <T> Draft<T> of(T value) {
    return new Draft<>(value, List.of());
  }

  public static <T> Draft<T> useless(String fault) {
    return new Draft<>(null, List.of(fault));
  }
}
