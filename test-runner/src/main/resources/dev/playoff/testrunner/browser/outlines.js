// Where a path or a piece of text lies.

const MOST_SEGMENTS = 4000;
/** @type {Map<string, TextMetrics>} */
const measures = new Map();
/** What a path from SVG data is taken to be, since its points are unknown. @type {Segment[]} */
const UNKNOWN_PATH = [{ name: "rect", matrix: IDENTITY, args: [-10, -10, 20, 20] }];

/**
 * @param {string} font
 * @param {string} text
 * @returns {TextMetrics}
 */
function measure(font, text) {
  const key = font + "\n" + text;
  let metrics = measures.get(key);
  if (!metrics) {
    nativeSetters.font.call(scratchPen(), "10px sans-serif");
    nativeSetters.font.call(scratchPen(), font);
    metrics = /** @type {TextMetrics} */ (nativeMethods.measureText.call(scratchPen(), text));
    if (measures.size > 2000) measures.clear();
    measures.set(key, metrics);
  }
  return metrics;
}

/** @param {Call} call */
function boxOfText({ args, style, matrix }) {
  const font = String(style[STYLE.FONT]);
  const [, number = "10", unit] = font.match(/([\d.]+)(px|pt|r?em)/) ?? [];
  const size = +number * (unit === "pt" ? 4 / 3 : unit?.endsWith("em") ? 16 : 1);
  const width = Math.min(measure(font, args[0]).width, args[3] ?? Infinity);
  /** @type {Record<string, number>} */
  const before = { center: 0.5, right: 1, end: 1, top: 0, hanging: 0, middle: 0.5, bottom: 1 };
  const x = args[1] - width * (before[style[STYLE.ALIGN]] ?? 0);
  return boxUnder(matrix, x, args[2] - size * (before[style[STYLE.BASELINE]] ?? 0.8), width, size);
}

/**
 * The box around one segment, and the size that it was drawn with.
 * @param {Segment} segment
 * @param {Matrix} m
 * @returns {[Box, number]}
 */
function extentOf({ name, args }, m) {
  if (name === "rect" || name === "roundRect") {
    return [boxUnder(m, +args[0], +args[1], +args[2], +args[3]), hashOf(args[2], args[3])];
  }
  if (name === "arc" || name === "ellipse") {
    const across = +args[2];
    const down = name === "arc" ? across : +args[3];
    const box = boxUnder(m, +args[0], +args[1], 0, 0);
    const w = Math.hypot(m.a * across, m.c * down);
    const h = Math.hypot(m.b * across, m.d * down);
    return [{ x: box.x - w, y: box.y - h, w: 2 * w, h: 2 * h }, hashOf(across, down)];
  }
  const box = boxUnder(m, +args[0], +args[1], 0, 0);
  for (let index = 2; index + 1 < args.length; index += 2) {
    extend(box, boxUnder(m, +args[index], +args[index + 1], 0, 0));
  }
  return [box, 0];
}

/** @typedef {{box: Box, shape: number, angle: number, rectangular: boolean, start: Box}} Figure */

/**
 * The separate figures of a path: one path may hold all the stars, or all the shots.
 * @param {{segments: Segment[], count: number, args: any[], matrix: Matrix}} path
 * @returns {Figure[]}
 */
function figuresOf({ segments, count, args, matrix }) {
  const given = args[0] instanceof Object ? (pathSegments.get(args[0]) ?? UNKNOWN_PATH) : null;
  /** @type {Figure[]} */
  const figures = [];
  for (const segment of given ?? segments.slice(Math.max(0, count - MOST_SEGMENTS), count)) {
    if (segment.name === "closePath") continue;
    const [box, size] = extentOf(segment, given ? matrix : segment.matrix);
    if (!Number.isFinite(box.x + box.y + box.w + box.h)) continue;
    const rectangular = segment.name === "rect" || segment.name === "roundRect";
    const shape = hashOf(segment.name.length, size);
    const last = figures.at(-1);
    if (!last || rectangular || segment.name === "moveTo") {
      figures.push({ box, shape, angle: 0, rectangular, start: { ...box } });
    } else {
      extend(last.box, box);
      last.shape = hashOf(last.shape, shape);
      last.rectangular = false;
    }
  }
  for (const figure of figures) {
    // A ship's outline starts at a fixed point of it, usually the nose.
    const { box, start } = figure;
    const across = start.x + start.w / 2 - (box.x + box.w / 2);
    figure.angle = degreesOf(across, start.y + start.h / 2 - (box.y + box.h / 2));
  }
  return figures;
}

/**
 * @param {number} across
 * @param {number} down
 */
function degreesOf(across, down) {
  return Math.hypot(across, down) < 0.01 ? 0 : (Math.atan2(down, across) * 180) / Math.PI;
}

/**
 * @param {Clip | null} clip
 * @param {Box} whole
 * @returns {Box}
 */
function boxOfClip(clip, whole) {
  if (!clip) return whole;
  if (!clip.box) {
    const [first, ...others] = figuresOf(clip).map((figure) => figure.box);
    others.forEach((other) => extend(first, other));
    clip.box = overlap(first ?? whole, boxOfClip(clip.outer, whole));
  }
  return clip.box;
}
