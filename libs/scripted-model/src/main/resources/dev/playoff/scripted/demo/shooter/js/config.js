// @ts-check
/* exported FIELD, PLAYER, SHOT, ROWS, METEOR, BOSS, LOOT, SCORE, COLORS, ITEMS, clamp, overlaps */

/** @typedef {{x: number, y: number, w: number, h: number}} Box A rectangle, placed by its centre. */
/** @typedef {Box & {vx: number, vy: number, gone?: boolean}} Mover */
/** @typedef {Mover & {hp: number, maxHp: number, flash: number}} Enemy */
/** @typedef {Enemy & {age: number, reload: number}} Boss */
/** @typedef {Mover & {warning: number}} Meteor */
/** @typedef {"power" | "magnet" | "shield"} ItemKind */
/** @typedef {Mover & {kind: "coin" | ItemKind}} Pickup */

// Lengths are canvas pixels, times are seconds, and distances are metres flown.
const FIELD = { width: 480, height: 720, lanes: 5, metresPerSecond: 25, metresPerLevel: 400 };
const PLAYER = { y: 640, size: 30, speed: 380, pointerSpeed: 1100, margin: 26, maxPower: 4 };
const SHOT = { width: 10, height: 24, speed: 760, interval: 0.17 };
const ROWS = { first: 0.6, gap: 330, size: 56, speed: 125, speedPerLevel: 14, hp: 2, toughChance: 0.3 };
const METEOR = { first: 13, interval: 7, warning: 1.4, size: 56, speed: 720 };
const BOSS = { every: 1000, width: 170, height: 100, y: 170, hp: 45, reload: 1.4, orbSpeed: 210, coins: 14 };
const LOOT = { itemChance: 0.18, size: 40, fall: 220, pull: 560, magnetTime: 9, shieldTime: 6 };
const SCORE = { perHitPoint: 25 };

const COLORS = {
  sky: ["#0a0f33", "#15265c", "#0f5566"],
  ship: "#5ff2d0",
  enemies: ["#ff6b9a", "#b48bff", "#ff9f4a"],
  coin: "#ffd45e",
  danger: "#ff4757",
};

/** @type {Record<ItemKind, {letter: string, color: string, label: string}>} */
const ITEMS = {
  power: { letter: "P", color: "#ff8a3d", label: "POWER UP" },
  magnet: { letter: "M", color: "#e879f9", label: "MAGNET" },
  shield: { letter: "S", color: "#60c8ff", label: "SHIELD" },
};

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(a: Box, b: Box) => boolean} */
const overlaps = (a, b) => Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;
