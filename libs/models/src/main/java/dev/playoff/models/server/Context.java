package dev.playoff.models.server;

import static java.util.Objects.requireNonNullElse;

import dev.playoff.core.campaign.Model;
import dev.playoff.core.fault.OurFailure;
import org.jspecify.annotations.Nullable;

/**
 * What an agent is told about its model's room.
 *
 * @param maxOutput the most tokens in one reply
 */
public record Context(int size, int maxOutput) {
  private static final int USUAL = 65_536;
  private static final int LEAST = 32_000;

  // Hosted models refuse a request that asks for more than they can give.
  private static final int USUAL_MAX_OUTPUT = 32_000;

  /** The loaded size if it is known, else the campaign's figure. */
  public static Context of(Model model, @Nullable Integer loaded) {
    int size = requireNonNullElse(loaded, requireNonNullElse(model.context(), USUAL));
    return new Context(
        size, Math.min(size / 2, requireNonNullElse(model.maxOutput(), USUAL_MAX_OUTPUT)));
  }

  /** Refuses to guess the size of a loaded model where the server's default is too small. */
  public static void requireKnown(Model model, ModelServer server, @Nullable Integer loaded) {
    if (loaded == null && model.context() == null && server.smallByDefault()) {
      throw new OurFailure(
          ("%s does not tell the context of '%s', and its default is too small for an agent. %s."
                  + " Then state 'context: %d' in the campaign, or upgrade the server.")
              .formatted(server.kind(), model.id(), server.contextMend(model.id(), USUAL), USUAL));
    }
  }

  /**
   * Whether an agent's own prompt is sure to fit. A smaller size is one that a campaign asked for.
   */
  public boolean roomy() {
    return size >= LEAST;
  }

  /** Refuses a size that would cut the agent's prompt, unless the campaign states it. */
  public Context requireRoom(Model model, ModelServer server) {
    if (size < Math.min(LEAST, requireNonNullElse(model.context(), LEAST))) {
      throw new OurFailure(
          ("'%s' has a context of %d tokens, and an agent needs 32k: its own prompt takes about"
                  + " 10k. %s. To run it as it is, state 'context: %d' in the campaign.")
              .formatted(model.id(), size, server.contextMend(model.id(), USUAL), size));
    }
    return this;
  }
}
