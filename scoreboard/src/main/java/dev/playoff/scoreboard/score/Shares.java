package dev.playoff.scoreboard.score;

/**
 * How an item, or one check's part of it, stands. What the four leave of 1 is lost.
 *
 * @param blocked what we could not tell
 * @param disputed what only a person may settle
 * @param hidden what the entry's own defect kept us from seeing
 */
record Shares(double earned, double blocked, double disputed, double hidden) {
  static final Shares LOST = new Shares(0, 0, 0, 0);
  static final Shares EARNED = new Shares(1, 0, 0, 0);
  static final Shares BLOCKED = new Shares(0, 1, 0, 0);
  static final Shares DISPUTED = new Shares(0, 0, 1, 0);
  static final Shares HIDDEN = new Shares(0, 0, 0, 1);

  double open() {
    return blocked + disputed;
  }

  Shares plus(Shares other, double weight) {
    return new Shares(
        earned + other.earned * weight,
        blocked + other.blocked * weight,
        disputed + other.disputed * weight,
        hidden + other.hidden * weight);
  }

  /** Loses only what worked before. If either round is unsettled, that may be open. */
  Shares since(Shares before) {
    double least = Math.min(1, 1 - (before.earned + before.open()) + earned);
    double most = Math.min(1, 1 - before.earned + earned + open());
    return new Shares(least, 0, 0, Math.min(hidden, 1 - most))
        .plus(disputed > 0 ? DISPUTED : BLOCKED, most - least);
  }

  /**
   * Reading earns up to the cap. Beyond it, what the reader confirmed stays open where we were
   * blocked, and is lost where a defect hid it.
   */
  Shares read(double confirmed, double cap) {
    return new Shares(
        earned + (blocked + hidden) * confirmed * cap,
        blocked * confirmed * (1 - cap),
        disputed,
        0);
  }
}
