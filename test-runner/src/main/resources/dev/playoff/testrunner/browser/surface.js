// A canvas as a list of drawing calls. Nothing is painted until somebody needs the pixels, and a
// call that has been drawn over by then is never painted at all.

/** @typedef {{name: string, matrix: Matrix, args: any[]}} Segment */
/** @typedef {{segments: Segment[], count: number, args: any[], matrix: Matrix, outer: Clip | null, box?: Box}} Clip */
/** @typedef {{surface: Surface, calls: Call[], count: number, from: number, width: number, height: number}} Source */
/**
 * One drawing call, with all that is needed to paint it later.
 * @typedef {object} Call
 * @property {string} name
 * @property {any[]} args
 * @property {Matrix} matrix
 * @property {any} paint the fill or stroke style
 * @property {number} alpha
 * @property {any[]} style the values of STYLES
 * @property {Clip | null} clip
 * @property {Segment[]} segments
 * @property {number} count how many of the segments there were
 * @property {Source | null} source the state of a canvas that it copies
 * @property {any[] | null} squares x, y, paint and length of each further row of such rectangles
 * @property {number} turn
 * @property {Mark[] | null} marks
 */

/** The context's seldom changed properties, with their first values. */
const STYLES = Object.entries({
  lineWidth: 1,
  font: "10px sans-serif",
  textAlign: "start",
  textBaseline: "alphabetic",
  globalCompositeOperation: "source-over",
  lineCap: "butt",
  lineJoin: "miter",
  miterLimit: 10,
  lineDashOffset: 0,
  shadowBlur: 0,
  shadowColor: "rgba(0, 0, 0, 0)",
  shadowOffsetX: 0,
  shadowOffsetY: 0,
  filter: "none",
  imageSmoothingEnabled: true,
  letterSpacing: "0px",
});
const STYLE = { LINE_WIDTH: 0, FONT: 1, ALIGN: 2, BASELINE: 3, COMPOSITE: 4, DASH: STYLES.length };
/** @type {any[]} */
const FIRST_STYLE = [...STYLES.map(([, value]) => value), []];
const MOST_CALLS = 30000;
const MOST_COPIED_BYTES = 32 << 20;
const TURNS_OF_A_TRAIL = 3;
/** @type {WeakMap<object, string[]>} */
const gradientStops = new WeakMap();

/** @param {any} paint */
function colourOfPaint(paint) {
  return typeof paint === "string" ? colourOf(paint) : colourOfStops(gradientStops.get(paint) ?? []);
}

class Surface {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    this.width = 0;
    this.height = 0;
    this.matrix = IDENTITY;
    /** @type {any} */
    this.fill = "#000000";
    /** @type {any} */
    this.stroke = "#000000";
    this.alpha = 1;
    this.style = FIRST_STYLE;
    /** Whether a call or a saved state holds `style`, which must then be copied to be changed. */
    this.styleShared = true;
    /** @type {Clip | null} */
    this.clip = null;
    /** @type {Pick<Surface, "matrix" | "fill" | "stroke" | "alpha" | "style" | "clip">[]} */
    this.saved = [];
    /** @type {Segment[]} */
    this.segments = [];
    /** @type {Call[]} */
    this.calls = [];
    /** How many of the calls have been painted. */
    this.painted = 0;
    /** Whether the canvas must be emptied before the next painting. */
    this.stale = false;
    /** Whether the calls are all that is on the canvas. */
    this.complete = true;
    /** Whether the first call stands for many faint coats of itself. */
    this.faded = false;
    /** Where each of the last turns that covered the whole canvas began. @type {number[]} */
    this.coats = [];
    this.turn = -1;
    this.turns = 0;
    this.turnStart = 0;
    this.inked = 0;
    this.copiedBytes = 0;
    /** The last call, if it is a square of pixel art that more may join. @type {Call | null} */
    this.openSquare = null;
    /** How deep copies of other canvases nest. */
    this.depth = 0;
    this.reset();
  }

  reset() {
    this.width = this.context.canvas.width;
    this.height = this.context.canvas.height;
    this.matrix = IDENTITY;
    this.fill = this.stroke = "#000000";
    this.alpha = 1;
    this.style = FIRST_STYLE;
    this.styleShared = true;
    this.clip = null;
    this.saved = [];
    this.segments = [];
    this.empty();
  }

  empty() {
    this.stale ||= this.painted > 0 || !this.complete;
    this.calls = [];
    this.coats = [];
    this.openSquare = null;
    this.painted = this.turnStart = this.depth = this.copiedBytes = 0;
    this.complete = true;
    this.faded = false;
  }

  /**
   * @param {number} index
   * @param {any} value
   */
  setStyle(index, value) {
    if (this.style[index] === value) return;
    if (this.styleShared) this.style = this.style.slice();
    this.styleShared = false;
    this.style[index] = value;
  }

  /**
   * @param {string} name
   * @param {any[]} args
   * @param {any} paint
   * @returns {Call}
   */
  add(name, args, paint) {
    if (this.calls.length > MOST_CALLS) this.forgetOldCalls(MOST_CALLS / 2);
    if (this.turn !== clock.turn) {
      this.turn = clock.turn;
      this.turns++;
      this.turnStart = this.calls.length;
      this.inked = 0;
    }
    this.styleShared = true;
    const { matrix, alpha, style, clip, segments, turn } = this;
    const count = segments.length;
    /** @type {Call} */
    const call = { name, args, matrix, paint, alpha, style, clip, segments, count, source: null, squares: null, turn, marks: null };
    this.calls.push(call);
    this.openSquare = null;
    return call;
  }

  /**
   * Pixel art comes as thousands of squares a frame, which are kept as one call.
   * @param {number} x
   * @param {number} y
   * @param {number} w
   * @param {number} h
   */
  joinsSquares(x, y, w, h) {
    const open = this.openSquare;
    if (!open || open.args[2] !== w || open.args[3] !== h || open.turn !== clock.turn) return false;
    const { matrix, alpha, style, clip } = open;
    if (matrix !== this.matrix || alpha !== this.alpha || style !== this.style || clip !== this.clip) return false;
    const rows = (open.squares ??= []);
    const last = rows.length - 4;
    const continues = last >= 0 && rows[last + 1] === y && rows[last + 2] === this.fill;
    if (continues && rows[last] + rows[last + 3] * w === x) rows[last + 3]++;
    else rows.push(x, y, this.fill, 1);
    return true;
  }

  /**
   * Whether a rectangle is as large as the canvas. A shaking screen may push it a little aside.
   * @param {any[]} rectangle
   */
  isFilledBy(rectangle) {
    const { matrix, width, height } = this;
    const area = Math.abs(rectangle[2] * rectangle[3] * matrix.a * matrix.d);
    if (!(area >= 0.97 * width * height) || this.clip) return false;
    const box = boxUnder(matrix, +rectangle[0], +rectangle[1], +rectangle[2], +rectangle[3]);
    return coversPart(box, { x: 0, y: 0, w: width, h: height }, 0.9);
  }

  /**
   * Counts the area that this turn has drawn on. Once that is the whole canvas, by a faint coat,
   * by tiles or by pictures, what earlier turns drew is at most a trail.
   * @param {number} width
   * @param {number} height
   */
  ink(width, height) {
    const whole = 0.95 * this.width * this.height;
    if (this.inked >= whole) return;
    this.inked += Math.abs(width * height * this.matrix.a * this.matrix.d) || 0;
    if (this.inked < whole) return;
    this.coats.push(this.turnStart);
    if (this.coats.length > TURNS_OF_A_TRAIL) {
      this.coats.shift();
      this.faded = this.painted <= this.coats[0];
      this.dropCalls(this.coats[0]);
    }
  }

  /**
   * Pixels that we copy and keep must never be what takes a page to its limit of memory.
   * @param {number} bytes
   */
  makeRoom(bytes) {
    this.copiedBytes += bytes;
    if (this.copiedBytes < MOST_COPIED_BYTES) return;
    this.copiedBytes = 0;
    this.forgetOldCalls(this.turnStart);
  }

  /** @param {number} count */
  forgetOldCalls(count) {
    paintSurface(this);
    this.complete = false;
    this.dropCalls(count);
  }

  /** @param {number} count */
  dropCalls(count) {
    this.calls = this.calls.slice(count);
    this.coats = this.coats.map((start) => Math.max(0, start - count));
    this.turnStart = Math.max(0, this.turnStart - count);
    this.painted = Math.max(0, this.painted - count);
  }

  /** The canvas as it is now, for a copy that is painted later. @returns {Source} */
  snapshot() {
    this.openSquare = null;
    const { calls, width, height } = this;
    return { surface: this, calls, count: calls.length, from: this.coats.at(-1) ?? 0, width, height };
  }
}
