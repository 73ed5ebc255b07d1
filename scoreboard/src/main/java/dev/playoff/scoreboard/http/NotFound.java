package dev.playoff.scoreboard.http;

/** A path leads to nothing, or to something that the visitor must not know to exist. */
public final class NotFound extends RuntimeException {}
