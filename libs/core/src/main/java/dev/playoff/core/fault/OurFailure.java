package dev.playoff.core.fault;

/** Something on our side broke: a server, the browser, the disk. It never becomes a score. */
public final class OurFailure extends RuntimeException {
  public OurFailure(String message) {
    super(message);
  }

  public OurFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
