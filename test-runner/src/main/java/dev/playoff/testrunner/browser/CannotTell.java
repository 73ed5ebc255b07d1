package dev.playoff.testrunner.browser;

/** The tester cannot go on with this game, though neither the game nor the machine has failed. */
public final class CannotTell extends RuntimeException {
  public CannotTell(String reason) {
    super(reason);
  }
}
