package dev.playoff.core.script;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One step of a scripted check. It has exactly one of the components up to {@code shot}.
 *
 * @param press a key
 * @param click a {@link Target}, as {@code tap}, {@code drag} and {@code to} are
 * @param shot the scene of a photo to take
 * @param hold how long a pressed key stays down
 * @param times how often a press, a click or a tap is made
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ScriptedStep(
    @Nullable String press,
    @Nullable String click,
    @Nullable String tap,
    @Nullable String drag,
    @Nullable String type,
    @JsonProperty("wait") @Nullable Duration pause,
    @Nullable String shot,
    @Nullable String to,
    @Nullable Duration hold,
    @Nullable Integer times) {
  /** The text that a click, a tap or a drag begins on. */
  public Optional<String> target() {
    return Stream.of(click, tap, drag).filter(Objects::nonNull).findFirst();
  }

  /** Whether it does something to the page, as opposed to waiting or looking. */
  public boolean givesInput() {
    return pause == null && shot == null;
  }

  public int repeats() {
    return times == null ? 1 : times;
  }
}
