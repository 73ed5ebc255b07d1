// @ts-check
/* global FIELD, PLAYER, clamp */
/* exported Input */

/** @type {Record<string, number>} */
const DIRECTIONS = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

/** Steering by keyboard or mouse, whichever was used last. */
class Input {
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {number | null} */
  #pointerX = null;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    window.addEventListener("keydown", (event) => {
      if (!(event.code in DIRECTIONS)) return;
      event.preventDefault();
      this.#held.add(event.code);
      this.#pointerX = null;
    });
    window.addEventListener("keyup", (event) => this.#held.delete(event.code));
    window.addEventListener("blur", () => this.#held.clear());
    stage.addEventListener("pointermove", (event) => {
      const bounds = stage.getBoundingClientRect();
      this.#pointerX = ((event.clientX - bounds.left) / bounds.width) * FIELD.width;
    });
  }

  /**
   * How far a ship at `x` moves in `dt` seconds.
   * @param {number} x
   * @param {number} dt
   */
  step(x, dt) {
    if (this.#pointerX !== null) {
      const reach = PLAYER.pointerSpeed * dt;
      return clamp(this.#pointerX - x, -reach, reach);
    }
    const direction = [...this.#held].reduce((sum, code) => sum + DIRECTIONS[code], 0);
    return Math.sign(direction) * PLAYER.speed * dt;
  }
}
