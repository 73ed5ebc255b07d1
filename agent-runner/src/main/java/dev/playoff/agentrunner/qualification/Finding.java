package dev.playoff.agentrunner.qualification;

import java.util.List;

/**
 * How a model did on a requirement. It passes only if every repeat does.
 *
 * @param model an alias, or the models that must be resident together
 * @param flips whether some repeats passed and others failed
 * @param measured each repeat's value; for an error, the last is its cause
 */
public record Finding(
    String model,
    String requirement,
    Status status,
    int passed,
    int repeats,
    boolean flips,
    List<String> measured) {

  /** An error is ours, and says nothing about the model. */
  public enum Status {
    PASS,
    FAIL,
    ERROR
  }
}
