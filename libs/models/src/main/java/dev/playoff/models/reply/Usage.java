package dev.playoff.models.reply;

/**
 * The tokens of one request.
 *
 * @param evaluated the prompt's tokens that were not in the server's cache
 * @param generated reasoning included
 */
public record Usage(long evaluated, long cached, long generated) {

  public long prompt() {
    return evaluated + cached;
  }

  /** How much of the context the request filled. */
  public long total() {
    return prompt() + generated;
  }
}
