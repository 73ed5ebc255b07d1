package dev.playoff.models.server;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A model that is ready for requests.
 *
 * @param context the size that is really loaded, if the server tells
 * @param conditions its quantisation, thinking mode and engine, as far as the server tells
 */
public record Loaded(@Nullable Integer context, Map<String, String> conditions) {}
