// @ts-check
/* exported Arcade */

const CONTINUE_SECONDS = 10;

/** The machine around the game: its credits, and the time left to continue. */
class Arcade {
  credits = 0;
  #secondsLeft = 0;

  insertCoin() {
    this.credits++;
  }

  /** Takes a credit, if there is one. */
  spend() {
    if (this.credits < 1) return false;
    this.credits--;
    return true;
  }

  offerContinue() {
    this.#secondsLeft = CONTINUE_SECONDS;
  }

  /**
   * Lets time pass, and returns the whole seconds that are left.
   * @param {number} dt
   */
  countDown(dt) {
    this.#secondsLeft = Math.max(0, this.#secondsLeft - dt);
    return Math.ceil(this.#secondsLeft);
  }
}
