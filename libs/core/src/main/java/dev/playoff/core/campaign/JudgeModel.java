package dev.playoff.core.campaign;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A model that does one stage of judging. What is left out is taken from the judge's own model.
 *
 * @param effort how hard it thinks, in its server's words, such as {@code low}
 * @param concurrency how many requests it is sent at once
 * @param context its context in tokens; longer code is reviewed in parts
 * @param timeout how long one reply may take
 * @param tools false for a model that cannot call tools, which gets its photos attached
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record JudgeModel(
    @Nullable URI url,
    @Nullable String model,
    @Nullable String effort,
    @Nullable Integer concurrency,
    @Nullable Integer context,
    @Nullable Duration timeout,
    @Nullable Boolean tools,
    @Nullable Price price) {

  @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
  public JudgeModel {
    if (url != null) {
      requireAddress(url);
    }
    if (model != null && model.isBlank()) {
      throw new IllegalArgumentException("The judge's model needs a name.");
    }
    if (concurrency != null && (concurrency < 1 || concurrency > 64)) {
      throw new IllegalArgumentException("The judge's concurrency must be from 1 to 64.");
    }
    if (context != null && context < 4096) {
      throw new IllegalArgumentException("The judge needs a context of 4096 tokens or more.");
    }
    if (timeout != null && timeout.toMillis() <= 0) {
      throw new IllegalArgumentException("The judge's timeout must be longer than 0.");
    }
  }

  /** Another model on the judge's own server. In a file, a name alone means this. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static JudgeModel named(String model) {
    return new JudgeModel(null, model, null, null, null, null, null, null);
  }

  private static void requireAddress(URI url) {
    if (url.getUserInfo() != null || url.getQuery() != null) {
      throw new IllegalArgumentException(
          "The judge's address is stored, so it cannot hold a password or a query."
              + " Put the key in PLAYOFF_JUDGE_KEY.");
    }
    if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?")) {
      throw new IllegalArgumentException(
          "The judge's address must look like http://localhost:8080, not '" + url + "'.");
    }
  }
}
