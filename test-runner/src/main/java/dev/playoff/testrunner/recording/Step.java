package dev.playoff.testrunner.recording;

/**
 * An input, given after a tick.
 *
 * @param words what a player would call it; empty for the rest of a gesture that has been named
 */
public record Step(int tick, Input input, String words) {}
