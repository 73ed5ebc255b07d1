package dev.playoff.agentrunner.qualification;

/**
 * One try at a requirement.
 *
 * @param value what was measured, in plain words
 */
record Measurement(boolean met, String value) {}
