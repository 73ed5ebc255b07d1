package dev.playoff.models.chat;

/** A conversation that ended without a usable answer. The message names the model and the cause. */
public final class ChatFailure extends RuntimeException {
  /** What a caller may be able to do about it. */
  public enum Kind {
    /** The server is down, too slow, or refuses. */
    UNAVAILABLE,
    /** The model said nothing, even when corrected. */
    NO_ANSWER,
    /** The model's replies could not be read, even when corrected. */
    MALFORMED,
    /** The request does not fit the model's context; a smaller one may. */
    TOO_LARGE,
    /** The server takes no tools for this model. */
    NO_TOOLS,
    /** The server takes no pictures for this model. */
    NO_PICTURES,
    /** The money is spent, the lease is lost or the process is stopping: ask nobody else. */
    STOPPED
  }

  private final Kind kind;

  public ChatFailure(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  /** Leaves the thread marked as interrupted, for its owner to see. */
  static ChatFailure interrupted() {
    Thread.currentThread().interrupt();
    return new ChatFailure(Kind.STOPPED, "Judging was interrupted.");
  }

  public Kind kind() {
    return kind;
  }

  /** Never null, unlike {@link #getMessage}. */
  public String why() {
    return String.valueOf(getMessage());
  }
}
