// A mark is one thing drawn, with its place on the page. Mark.java reads the same fields.

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {{a: number, b: number, c: number, d: number, e: number, f: number}} Matrix */
/** @typedef {{rgb: number, alpha: number, leastAlpha: number}} Colour */
/**
 * @typedef {object} Appearance
 * @property {number} kind
 * @property {number} shape the same for marks that are drawn the same way
 * @property {number} rgb
 * @property {number} alpha
 * @property {number} veil how much it hides of all that lies beneath its box
 * @property {number} angle in degrees, clockwise
 * @property {number} flags
 * @property {string} text
 * @typedef {Box & Appearance} Mark
 */

const KIND = { RECTANGLE: 0, SHAPE: 1, IMAGE: 2, TEXT: 3, CANVAS: 4, CONTROL: 5, FOREIGN: 6, BLOB: 7, FIELD: 8 };
const FLAG = { OUTLINE: 1, LOOPING: 2, SHIELDED: 4, ELEMENT: 8, LAYER: 16 };
/** @type {Matrix} */
const IDENTITY = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
/** @type {Colour} */
const UNKNOWN_COLOUR = { rgb: 0x808080, alpha: 1, leastAlpha: 0 };
/** @type {Map<string, Colour>} */
const colours = new Map();

/**
 * @param {number} kind
 * @param {Box} box
 * @param {number} shape
 * @param {number} rgb
 * @param {number} alpha
 * @returns {Mark}
 */
function newMark(kind, { x, y, w, h }, shape, rgb, alpha) {
  return { kind, x, y, w, h, shape, rgb, alpha, veil: 0, angle: 0, flags: 0, text: "" };
}

/** Words and numbers are text; an emoji or an arrow is a sprite. @param {string} text */
function kindOfText(text) {
  return /[\p{L}\p{N}]/u.test(text) ? KIND.TEXT : KIND.IMAGE;
}

/** A picture that is named for an announcement is taken to make it. @param {string} address */
function wordsOfImage(address) {
  const name = address.slice(-60).replace(/.*\//, "").replace(/\.\w+$/, "");
  return name.match(/game.?over|restart|retry|start|paused?/i)?.[0] ?? "";
}

/** @param {number[]} values */
function hashOf(...values) {
  let hash = 17;
  for (const value of values) hash = scramble(hash + Math.round(value));
  return hash & 0xfffff;
}

/** @param {string} text */
function hashOfText(text) {
  let hash = text.length;
  for (let index = 0; index < Math.min(text.length, 400); index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  }
  return hash & 0xfffff;
}

/**
 * @param {Matrix} m
 * @param {Matrix} n applied first
 * @returns {Matrix}
 */
function multiply(m, n) {
  return {
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    e: m.a * n.e + m.c * n.f + m.e,
    f: m.b * n.e + m.d * n.f + m.f,
  };
}

/**
 * The upright box around a transformed rectangle.
 * @param {Matrix} m
 * @param {number} x
 * @param {number} y
 * @param {number} w
 * @param {number} h
 * @returns {Box}
 */
function boxUnder(m, x, y, w, h) {
  return {
    x: m.a * x + m.c * y + m.e + Math.min(0, m.a * w) + Math.min(0, m.c * h),
    y: m.b * x + m.d * y + m.f + Math.min(0, m.b * w) + Math.min(0, m.d * h),
    w: Math.abs(m.a * w) + Math.abs(m.c * h),
    h: Math.abs(m.b * w) + Math.abs(m.d * h),
  };
}

/**
 * The common part, whose width or height is negative if there is none.
 * @param {Box} one
 * @param {Box} other
 * @returns {Box}
 */
function overlap(one, other) {
  const x = Math.max(one.x, other.x);
  const y = Math.max(one.y, other.y);
  const w = Math.min(one.x + one.w, other.x + other.w) - x;
  return { x, y, w, h: Math.min(one.y + one.h, other.y + other.h) - y };
}

/**
 * @param {Box} box
 * @param {Box} other
 */
function extend(box, other) {
  const right = Math.max(box.x + box.w, other.x + other.w);
  const bottom = Math.max(box.y + box.h, other.y + other.h);
  box.x = Math.min(box.x, other.x);
  box.y = Math.min(box.y, other.y);
  box.w = right - box.x;
  box.h = bottom - box.y;
}

/** @param {Box} box */
function areaOf(box) {
  return box.w > 0 && box.h > 0 ? box.w * box.h : 0;
}

/**
 * @param {Box} outer
 * @param {Box} inner
 * @param {number} part
 */
function coversPart(outer, inner, part) {
  return areaOf(overlap(outer, inner)) >= part * areaOf(inner);
}

/**
 * A copy of a mark under a matrix, cut to a clip; null if nothing of it shows. Text that is half
 * cut off cannot be read.
 * @param {Mark} mark
 * @param {Matrix} matrix
 * @param {Box} clip
 * @param {number} alpha
 */
function placeMark(mark, matrix, clip, alpha) {
  const whole = boxUnder(matrix, mark.x, mark.y, mark.w, mark.h);
  const box = overlap(whole, clip);
  if (!(box.w > 0 && box.h > 0) || mark.alpha * alpha < 0.03) return null;
  if (mark.kind === KIND.TEXT && box.h < whole.h / 2) return null;
  const placed = newMark(mark.kind, box, mark.shape, mark.rgb, mark.alpha * alpha);
  placed.veil = mark.veil * alpha;
  placed.angle = mark.angle;
  placed.flags = mark.flags;
  placed.text = mark.text;
  return placed;
}

/** @param {string} css */
function colourOf(css) {
  let colour = colours.get(css);
  if (!colour) {
    const pen = scratchPen();
    nativeSetters.fillStyle.call(pen, "#808080");
    nativeSetters.fillStyle.call(pen, css);
    const plain = String(nativeFillStyle.call(pen));
    const [red, green, blue, alpha = 1] = plain.match(/[\d.]+/g)?.map(Number) ?? [];
    if (plain[0] === "#") colour = { rgb: parseInt(plain.slice(1), 16), alpha: 1, leastAlpha: 1 };
    else colour = { rgb: (red << 16) | (green << 8) | blue, alpha, leastAlpha: alpha };
    if (colours.size > 5000) colours.clear();
    colours.set(css, colour);
  }
  return colour;
}

/**
 * A gradient shows as its strongest stop, and hides what its weakest hides.
 * @param {string[]} stops
 * @returns {Colour}
 */
function colourOfStops(stops) {
  if (stops.length === 0) return UNKNOWN_COLOUR;
  const all = stops.map(colourOf);
  const strongest = all.reduce((best, next) => (next.alpha > best.alpha ? next : best));
  return { ...strongest, leastAlpha: Math.min(...all.map((stop) => stop.alpha)) };
}
