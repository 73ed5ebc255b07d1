package dev.playoff.models.chat;

import dev.playoff.core.result.Stamp;

/** An answer, and who gave it. */
public record Stamped<T>(T value, Stamp stamp) {}
