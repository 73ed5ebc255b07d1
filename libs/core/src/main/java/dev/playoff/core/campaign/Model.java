package dev.playoff.core.campaign;

import org.jspecify.annotations.Nullable;

/**
 * A contestant.
 *
 * @param id its name on its server
 * @param server the name of that server
 * @param price what its tokens cost, if they do
 * @param context the context size that the campaign states, if it does
 * @param maxOutput the most tokens in one reply, if the campaign states that
 * @param engine the name of the engine that it needs, in the runner's own file of engines
 */
public record Model(
    String alias,
    String id,
    String server,
    @Nullable Price price,
    @Nullable Integer context,
    @Nullable Integer maxOutput,
    @Nullable String engine) {

  public Model(String alias, String id, String server, @Nullable Price price) {
    this(alias, id, server, price, null, null, null);
  }
}
