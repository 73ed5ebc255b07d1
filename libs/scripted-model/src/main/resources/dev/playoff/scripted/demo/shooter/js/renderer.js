// @ts-check
/* global FIELD, SHOT, COLORS, ITEMS */
/* exported Renderer */

// Outlines are the right half of a symmetric shape, as x, y pairs from top to bottom.
const HULL = [[0, -30], [8, -8], [26, 14], [26, 22], [8, 15], [0, 20]];
const CANOPY = [[0, -16], [5, -2], [0, 6]];
const FLAME = [[0, 18], [6, 20], [0, 40]];
const WINGS = [[0, -14], [14, -18], [30, -27], [27, 6], [15, 12], [10, 26], [0, 18]];
const METEOR_TAIL = [[0, -130], [27, -4], [0, 10]];

class Renderer {
  #ctx;
  #sky;
  #stars = Array.from({ length: 50 }, () => ({
    x: Math.random() * FIELD.width,
    y: Math.random() * FIELD.height,
    depth: 0.3 + Math.random() * 0.7,
  }));

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#ctx.font = "bold 18px system-ui, sans-serif";
    this.#ctx.textAlign = "center";
    this.#ctx.textBaseline = "middle";
    this.#sky = this.#ctx.createLinearGradient(0, 0, 0, FIELD.height);
    COLORS.sky.forEach((color, i) => this.#sky.addColorStop(i / (COLORS.sky.length - 1), color));
  }

  /** @param {World} world */
  draw(world) {
    this.#drawSky(world.distance);
    for (const pickup of world.pickups) this.#drawPickup(pickup);
    for (const shot of world.shots) this.#drawShot(shot, world.player.power);
    for (const enemy of world.enemies) this.#drawEnemy(enemy, 1);
    if (world.boss) this.#drawBoss(world.boss);
    for (const orb of world.orbs) this.#disc(orb.x, orb.y, 9, COLORS.danger);
    for (const meteor of world.meteors) this.#drawMeteor(meteor);
    if (!world.over) this.#drawPlayer(world.player);
    world.effects.draw(this.#ctx);
  }

  /** @param {number} distance */
  #drawSky(distance) {
    const ctx = this.#ctx;
    ctx.fillStyle = this.#sky;
    ctx.fillRect(0, 0, FIELD.width, FIELD.height);
    ctx.fillStyle = "#ffffff70";
    for (const { x, y, depth } of this.#stars) {
      ctx.fillRect(x, (y + distance * 4 * depth) % FIELD.height, depth * 2, depth * 4);
    }
  }

  /** @param {World["player"]} player */
  #drawPlayer(player) {
    if (player.magnet > 0) this.#disc(player.x, player.y, 54, `${ITEMS.magnet.color}26`);
    if (player.shield > 0) this.#disc(player.x, player.y, 40, `${ITEMS.shield.color}66`);
    this.#shape(player, FLAME, COLORS.coin);
    this.#shape(player, HULL, COLORS.ship);
    this.#shape(player, CANOPY, COLORS.sky[0]);
  }

  /**
   * @param {Mover} shot
   * @param {number} power
   */
  #drawShot(shot, power) {
    const width = 3 + power * 2;
    this.#ctx.fillStyle = power > 1 ? ITEMS.power.color : COLORS.ship;
    this.#ctx.fillRect(shot.x - width / 2, shot.y - SHOT.height / 2, width, SHOT.height);
  }

  /**
   * @param {Enemy} enemy
   * @param {number} scale
   */
  #drawEnemy(enemy, scale) {
    const color = COLORS.enemies[enemy.maxHp % COLORS.enemies.length];
    this.#shape(enemy, WINGS, enemy.flash > 0 ? "#fff" : color, scale);
    this.#disc(enemy.x, enemy.y, 10 * scale, COLORS.sky[0]);
    this.#disc(enemy.x, enemy.y + 2 * scale, 5 * scale, "#fff");
    if (enemy.hp === enemy.maxHp) return;
    this.#ctx.fillStyle = color;
    this.#ctx.fillRect(enemy.x - enemy.w / 2, enemy.y - 34 * scale, (enemy.w * enemy.hp) / enemy.maxHp, 4);
  }

  /** @param {Boss} boss */
  #drawBoss(boss) {
    this.#drawEnemy(boss, 2.8);
    this.#ctx.fillStyle = COLORS.danger;
    this.#ctx.fillText("BOSS", boss.x, boss.y - 72);
  }

  /** @param {Meteor} meteor */
  #drawMeteor(meteor) {
    const ctx = this.#ctx;
    if (meteor.warning > 0) {
      ctx.fillStyle = COLORS.danger + (Math.floor(meteor.warning * 5) % 2 ? "55" : "2a");
      ctx.fillRect(meteor.x - meteor.w / 2, 0, meteor.w, FIELD.height);
      this.#disc(meteor.x, 110, 18, COLORS.danger);
      ctx.fillStyle = "#fff";
      ctx.fillText("!", meteor.x, 111);
      return;
    }
    this.#shape(meteor, METEOR_TAIL, "#ff8a3daa");
    this.#disc(meteor.x, meteor.y, meteor.w / 2, "#8a5a48");
    this.#disc(meteor.x - 9, meteor.y + 6, 8, "#5e3a30");
  }

  /** @param {Pickup} pickup */
  #drawPickup({ kind, x, y }) {
    if (kind === "coin") {
      this.#disc(x, y, 10, COLORS.coin);
      this.#disc(x, y, 6, "#e0a020");
      return;
    }
    this.#disc(x, y, 17, "#fff");
    this.#disc(x, y, 15, ITEMS[kind].color);
    this.#ctx.fillStyle = COLORS.sky[0];
    this.#ctx.fillText(ITEMS[kind].letter, x, y + 1);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} color
   */
  #disc(x, y, radius, color) {
    this.#ctx.fillStyle = color;
    this.#ctx.beginPath();
    this.#ctx.arc(x, y, radius, 0, 2 * Math.PI);
    this.#ctx.fill();
  }

  /**
   * @param {Box} at
   * @param {number[][]} outline
   * @param {string} color
   */
  #shape(at, outline, color, scale = 1) {
    const ctx = this.#ctx;
    ctx.fillStyle = color;
    ctx.beginPath();
    for (const [x, y] of outline) ctx.lineTo(at.x + x * scale, at.y + y * scale);
    for (const [x, y] of [...outline].reverse()) ctx.lineTo(at.x - x * scale, at.y + y * scale);
    ctx.fill();
  }
}
