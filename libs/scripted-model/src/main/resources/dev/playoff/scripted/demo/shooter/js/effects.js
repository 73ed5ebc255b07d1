// @ts-check
/* exported Effects */

/** Sparks and floating text. They never affect the rules. */
class Effects {
  /** @type {{x: number, y: number, vx: number, vy: number, life: number, color: string, text?: string}[]} */
  #particles = [];

  /**
   * @param {Box} at
   * @param {string} color
   * @param {number} count
   */
  burst({ x, y }, color, count) {
    for (let i = 0; i < count; i++) {
      const angle = Math.random() * 2 * Math.PI;
      const speed = 50 + Math.random() * 200;
      this.#particles.push({ x, y, vx: Math.cos(angle) * speed, vy: Math.sin(angle) * speed, life: 0.5, color });
    }
  }

  /**
   * @param {Box} at
   * @param {string} color
   * @param {string} text
   */
  label({ x, y }, color, text) {
    this.#particles.push({ x, y: y - 24, vx: 0, vy: -50, life: 0.8, color, text });
  }

  /** @param {number} dt */
  update(dt) {
    for (const particle of this.#particles) {
      particle.x += particle.vx * dt;
      particle.y += particle.vy * dt;
      particle.life -= dt;
    }
    this.#particles = this.#particles.filter((particle) => particle.life > 0);
  }

  /** @param {CanvasRenderingContext2D} ctx */
  draw(ctx) {
    for (const { x, y, life, color, text } of this.#particles) {
      ctx.globalAlpha = Math.min(1, life * 3);
      ctx.fillStyle = color;
      if (text) ctx.fillText(text, x, y);
      else ctx.fillRect(x - 2, y - 2, 4, 4);
    }
    ctx.globalAlpha = 1;
  }
}
