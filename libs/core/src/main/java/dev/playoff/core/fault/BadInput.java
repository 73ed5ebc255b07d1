package dev.playoff.core.fault;

/** A wrong call or file. The message is one line that names the place and the mend. */
public final class BadInput extends RuntimeException {
  public BadInput(String message) {
    super(message);
  }

  public BadInput(String message, Throwable cause) {
    super(message, cause);
  }
}
