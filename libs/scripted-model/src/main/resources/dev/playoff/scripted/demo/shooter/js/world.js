// @ts-check
/* global FIELD, PLAYER, SHOT, ROWS, METEOR, BOSS, LOOT, SCORE, COLORS, ITEMS, Effects, clamp, overlaps */
/* exported World */

const LANE_WIDTH = FIELD.width / FIELD.lanes;

/** @type {(lane: number) => number} */
const laneCentre = (lane) => (lane + 0.5) * LANE_WIDTH;

/**
 * Moves each mover, and returns those still in play.
 * @template {Mover} T
 * @param {T[]} movers
 * @param {number} dt
 */
function advance(movers, dt) {
  for (const mover of movers) {
    mover.x += mover.vx * dt;
    mover.y += mover.vy * dt;
  }
  return movers.filter((mover) => !mover.gone && mover.y < FIELD.height + mover.h && (mover.vy >= 0 || mover.y > 0));
}

/** The state and rules of one run. */
class World {
  player = { x: FIELD.width / 2, y: PLAYER.y, w: PLAYER.size, h: PLAYER.size, power: 1, magnet: 0, shield: 0 };
  /** @type {Mover[]} */ shots = [];
  /** @type {Enemy[]} */ enemies = [];
  /** @type {Mover[]} */ orbs = [];
  /** @type {Meteor[]} */ meteors = [];
  /** @type {Pickup[]} */ pickups = [];
  /** @type {Boss | null} */ boss = null;
  effects = new Effects();
  distance = 0;
  coins = 0;
  over = false;
  #killPoints = 0;
  #nextBossAt = BOSS.every;
  #timers = { shot: 0, row: ROWS.first, meteor: METEOR.first };
  #sound;

  /** @param {Sound} sound */
  constructor(sound) {
    this.#sound = sound;
  }

  get score() {
    return Math.floor(this.distance) + this.#killPoints;
  }

  get level() {
    return Math.floor(this.distance / FIELD.metresPerLevel);
  }

  /**
   * @param {number} dt
   * @param {Input} input
   */
  update(dt, input) {
    const travelled = FIELD.metresPerSecond * dt;
    this.distance += travelled;
    this.#updatePlayer(dt, input);
    this.#updateRows(dt);
    this.#updateMeteors(dt);
    this.#updateBoss(dt);
    this.#updatePickups(dt);
    this.#resolveShots(dt);
    this.#resolveContact();
  }

  /**
   * @param {number} dt
   * @param {Input} input
   */
  #updatePlayer(dt, input) {
    const { player } = this;
    player.x = clamp(player.x + input.step(player.x, dt), PLAYER.margin, FIELD.width - PLAYER.margin);
    player.magnet = Math.max(0, player.magnet - dt);
    player.shield = Math.max(0, player.shield - dt);
    if ((this.#timers.shot -= dt) > 0) return;
    this.#timers.shot = SHOT.interval;
    this.shots.push({ x: player.x, y: player.y - 32, w: SHOT.width, h: SHOT.height, vx: 0, vy: -SHOT.speed });
    this.#sound.play("shot");
  }

  /** @param {number} dt */
  #updateRows(dt) {
    this.enemies = advance(this.enemies, dt);
    if (this.boss || (this.#timers.row -= dt) > 0) return;
    const vy = ROWS.speed + this.level * ROWS.speedPerLevel;
    this.#timers.row = ROWS.gap / vy;
    for (let lane = 0; lane < FIELD.lanes; lane++) {
      const hp = ROWS.hp + this.level + (Math.random() < ROWS.toughChance ? 2 : 0);
      const box = { x: laneCentre(lane), y: -ROWS.size, w: ROWS.size, h: ROWS.size };
      this.enemies.push({ ...box, vx: 0, vy, hp, maxHp: hp, flash: 0 });
    }
  }

  /** @param {number} dt */
  #updateMeteors(dt) {
    for (const meteor of this.meteors) {
      if ((meteor.warning -= dt) <= 0) meteor.vy = METEOR.speed;
    }
    this.meteors = advance(this.meteors, dt);
    if (this.boss || (this.#timers.meteor -= dt) > 0) return;
    this.#timers.meteor = METEOR.interval;
    const box = { x: this.player.x, y: -METEOR.size, w: METEOR.size, h: METEOR.size };
    this.meteors.push({ ...box, vx: 0, vy: 0, warning: METEOR.warning });
    this.#sound.play("alarm");
  }

  /** @param {number} dt */
  #updateBoss(dt) {
    this.orbs = advance(this.orbs, dt);
    if (!this.boss && this.distance >= this.#nextBossAt) this.#summonBoss();
    const { boss } = this;
    if (!boss) return;
    boss.age += dt;
    boss.y = Math.min(BOSS.y, boss.y + ROWS.speed * dt);
    boss.x = FIELD.width / 2 + Math.sin(boss.age * 0.8) * LANE_WIDTH * 1.3;
    if (boss.y < BOSS.y || (boss.reload -= dt) > 0) return;
    boss.reload = BOSS.reload;
    for (const vx of [-80, 0, 80]) this.orbs.push({ x: boss.x, y: boss.y + 40, w: 14, h: 14, vx, vy: BOSS.orbSpeed });
  }

  #summonBoss() {
    const hp = BOSS.hp + this.level * 10;
    const box = { x: FIELD.width / 2, y: -BOSS.height, w: BOSS.width, h: BOSS.height };
    this.boss = { ...box, vx: 0, vy: 0, hp, maxHp: hp, flash: 0, age: 0, reload: 0 };
    this.#sound.play("alarm");
  }

  /** @param {number} dt */
  #updatePickups(dt) {
    const { player } = this;
    for (const pickup of this.pickups) {
      if (player.magnet > 0) {
        const angle = Math.atan2(player.y - pickup.y, player.x - pickup.x);
        pickup.x += Math.cos(angle) * LOOT.pull * dt;
        pickup.y += Math.sin(angle) * LOOT.pull * dt;
      }
      if (overlaps(pickup, player)) this.#collect(pickup);
    }
    this.pickups = advance(this.pickups, dt);
  }

  /** @param {Pickup} pickup */
  #collect(pickup) {
    const { player } = this;
    pickup.gone = true;
    if (pickup.kind === "coin") {
      this.coins++;
      this.#sound.play("coin");
      return;
    }
    if (pickup.kind === "power") player.power = Math.min(PLAYER.maxPower, player.power + 1);
    if (pickup.kind === "magnet") player.magnet = LOOT.magnetTime;
    if (pickup.kind === "shield") player.shield = LOOT.shieldTime;
    this.effects.label(player, ITEMS[pickup.kind].color, ITEMS[pickup.kind].label);
    this.#sound.play("item");
  }

  /** @returns {Enemy[]} */
  get #targets() {
    return this.boss ? [...this.enemies, this.boss] : this.enemies;
  }

  /** @param {number} dt */
  #resolveShots(dt) {
    for (const target of this.#targets) target.flash -= dt;
    for (const shot of this.shots) {
      const target = this.#targets.find((enemy) => !enemy.gone && enemy.y > 60 && overlaps(shot, enemy));
      if (!target) continue;
      shot.gone = true;
      target.hp -= this.player.power;
      target.flash = 0.07;
      this.#sound.play("hit");
      if (target.hp <= 0) this.#destroy(target);
    }
    this.shots = advance(this.shots, dt);
  }

  /** @param {Enemy} enemy */
  #destroy(enemy) {
    const points = enemy.maxHp * SCORE.perHitPoint;
    enemy.gone = true;
    this.#killPoints += points;
    this.effects.burst(enemy, COLORS.coin, 16);
    this.effects.label(enemy, "#fff", `+${points}`);
    this.#sound.play("kill");
    this.#drop("coin", enemy.x, enemy.y);
    if (Math.random() < LOOT.itemChance) {
      const kinds = /** @type {ItemKind[]} */ (Object.keys(ITEMS));
      this.#drop(kinds[Math.floor(Math.random() * kinds.length)], enemy.x, enemy.y - LOOT.size);
    }
    if (enemy !== this.boss) return;
    for (let i = 0; i < BOSS.coins; i++) this.#drop("coin", enemy.x + (Math.random() - 0.5) * enemy.w, enemy.y - i * 10);
    this.boss = null;
    this.#nextBossAt = (Math.floor(this.distance / BOSS.every) + 1) * BOSS.every;
  }

  /**
   * @param {Pickup["kind"]} kind
   * @param {number} x
   * @param {number} y
   */
  #drop(kind, x, y) {
    this.pickups.push({ kind, x, y, w: LOOT.size, h: LOOT.size, vx: 0, vy: LOOT.fall });
  }

  #resolveContact() {
    const { player } = this;
    const hazard = [...this.enemies, ...this.meteors, ...this.orbs].find((it) => !it.gone && overlaps(it, player));
    if (!hazard) return;
    if (player.shield > 0) {
      hazard.gone = true;
      player.shield = 0;
      this.effects.burst(hazard, ITEMS.shield.color, 24);
      this.#sound.play("kill");
      return;
    }
    this.over = true;
    this.effects.burst(player, COLORS.ship, 50);
    this.#sound.play("crash");
  }
}
