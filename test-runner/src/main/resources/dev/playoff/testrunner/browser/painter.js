// Paints recorded calls with the browser's real canvas.

/** The 2D context's own methods. @type {Record<string, Function>} */
const nativeMethods = {};
/** @type {Record<string, Function>} */
const nativeSetters = {};
const contextProperties = Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype);
for (const [name, { value, set }] of Object.entries(contextProperties)) {
  if (set) nativeSetters[name] = set;
  else if (typeof value === "function") nativeMethods[name] = value;
}
const nativeFillStyle = /** @type {Function} */ (contextProperties.fillStyle.get);
/** @type {CanvasRenderingContext2D | undefined} */
let sharedPen;

/**
 * A context that the game knows nothing of. Only the native methods may be called on it.
 * @param {number} width
 * @param {number} height
 */
function newPen(width, height) {
  const canvas = /** @type {HTMLCanvasElement} */ (
    document.createElementNS("http://www.w3.org/1999/xhtml", "canvas")
  );
  Object.assign(canvas, { width, height });
  const options = { willReadFrequently: true };
  return /** @type {CanvasRenderingContext2D} */ (real.context.call(canvas, "2d", options));
}

function scratchPen() {
  return (sharedPen ??= newPen(1, 1));
}

/** @param {Surface} surface */
function paintSurface(surface) {
  const { context, calls, painted } = surface;
  if (surface.stale) nativeMethods.reset.call(context);
  surface.stale = false;
  surface.openSquare = null;
  surface.painted = calls.length;
  if (surface.faded && calls[0].name === "fillRect" && typeof calls[0].paint === "string") {
    const solid = "#" + colourOf(calls[0].paint).rgb.toString(16).padStart(6, "0");
    paintCalls(context, [{ ...calls[0], paint: solid, alpha: 1 }]);
  }
  surface.faded = false;
  if (painted < calls.length) paintCalls(context, calls.slice(painted));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Call[]} calls
 */
function paintCalls(pen, calls) {
  let style = FIRST_STYLE;
  /** @type {Clip | null} */
  let clip = null;
  nativeMethods.save.call(pen);
  for (const call of calls) {
    if (call.clip !== clip) {
      nativeMethods.restore.call(pen);
      nativeMethods.save.call(pen);
      style = FIRST_STYLE;
      applyClip(pen, (clip = call.clip));
    }
    applyStyle(pen, style, call.style);
    style = call.style;
    const stroked = call.name.startsWith("stroke");
    nativeSetters[stroked ? "strokeStyle" : "fillStyle"].call(pen, call.paint);
    nativeSetters.globalAlpha.call(pen, call.alpha);
    try {
      if (call.name === "fill" || call.name === "stroke") tracePath(pen, call.segments, call.count);
      applyMatrix(pen, call.matrix);
      const args = call.source ? [pixelsOf(call.source), ...call.args.slice(1)] : call.args;
      nativeMethods[call.name].apply(pen, args);
      const squares = call.squares ?? [];
      for (let index = 0; index < squares.length; index += 4) {
        if (squares[index + 2] !== squares[index - 2]) nativeSetters.fillStyle.call(pen, squares[index + 2]);
        nativeMethods.fillRect.call(pen, squares[index], squares[index + 1], args[2] * squares[index + 3], args[3]);
      }
    } catch {
      // The call was valid when the game made it; its image has been closed or resized since.
    }
  }
  nativeMethods.restore.call(pen);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {any[]} current
 * @param {any[]} wanted
 */
function applyStyle(pen, current, wanted) {
  if (current === wanted) return;
  STYLES.forEach(([name], index) => {
    if (current[index] !== wanted[index]) nativeSetters[name].call(pen, wanted[index]);
  });
  if (current[STYLE.DASH] !== wanted[STYLE.DASH]) {
    nativeMethods.setLineDash.call(pen, wanted[STYLE.DASH]);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Matrix} matrix
 */
function applyMatrix(pen, { a, b, c, d, e, f }) {
  nativeMethods.setTransform.call(pen, a, b, c, d, e, f);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Clip | null} clip
 */
function applyClip(pen, clip) {
  if (!clip) return;
  applyClip(pen, clip.outer);
  tracePath(pen, clip.segments, clip.count);
  applyMatrix(pen, clip.matrix);
  nativeMethods.clip.apply(pen, clip.args);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Segment[]} segments
 * @param {number} count
 */
function tracePath(pen, segments, count) {
  nativeMethods.beginPath.call(pen);
  let matrix = null;
  for (let index = Math.max(0, count - MOST_SEGMENTS); index < count; index++) {
    const segment = segments[index];
    if (segment.matrix !== matrix) applyMatrix(pen, (matrix = segment.matrix));
    nativeMethods[segment.name].apply(pen, segment.args);
  }
}

/** A canvas that looks as the source did when it was copied. @param {Source} source */
function pixelsOf({ surface, calls, count, width, height }) {
  if (!surface.complete || (surface.calls === calls && calls.length === count)) {
    paintSurface(surface);
    return surface.context.canvas;
  }
  const pen = newPen(width, height);
  paintCalls(pen, calls.slice(0, count));
  return pen.canvas;
}
