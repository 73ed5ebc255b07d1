package dev.playoff.core.campaign;

import org.jspecify.annotations.Nullable;

/**
 * A contestant.
 *
 * @param id its name on its server
 * @param server the name of that server
 * @param price what its tokens cost, if they do
 */
public record Model(String alias, String id, String server, @Nullable Price price) {}
