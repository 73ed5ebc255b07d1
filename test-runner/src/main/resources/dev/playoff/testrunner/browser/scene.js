// One look at the screen: the document and its canvases, as a row of values for each mark.

const MOST_MARKS = 2500;
const SMALLEST_LAYER = 60 * 60;

/** @param {CanvasPlace} place */
function marksOfCanvas({ canvas, box, clip, alpha }) {
  const surface = surfaceOf(canvas);
  const whole = { x: 0, y: 0, w: canvas.width, h: canvas.height };
  const matrix = { a: box.w / whole.w, b: 0, c: 0, d: box.h / whole.h, e: box.x, f: box.y };
  /** @type {Mark[]} */
  let marks = [];
  if (surface) marks = marksOfSource(surface.snapshot());
  else if (webGlCanvases.has(canvas)) marks = blobsOfCanvas(canvas, whole);
  return marks.flatMap((mark) => placeMark(mark, matrix, clip, alpha) ?? []);
}

function look() {
  let marks = marksOfDocument().flatMap((item) => ("canvas" in item ? marksOfCanvas(item) : item));
  if (marks.length > MOST_MARKS) {
    const least = marks.map(areaOf).sort((one, other) => other - one)[MOST_MARKS];
    marks = marks.filter((mark, index) => mark.text || areaOf(mark) > least || (areaOf(mark) === least && index < MOST_MARKS));
  }
  /** @type {Mark[]} */
  const layers = [];
  const rows = [];
  for (let index = marks.length - 1; index >= 0; index--) {
    const mark = marks[index];
    let light = 1;
    for (const layer of layers) if (coversPart(layer, mark, 0.9)) light *= 1 - layer.veil;
    const isLayer = mark.veil > 0.05 && areaOf(mark) >= SMALLEST_LAYER;
    if (isLayer && layers.length < 40) layers.push(mark);
    const { kind, x, y, w, h, shape, rgb, alpha, angle, flags, text } = mark;
    const numbers = [kind, x, y, Math.max(w, 1), Math.max(h, 1), shape, rgb, alpha * 100, (1 - light) * 100, angle];
    rows.push([...numbers.map(Math.round), flags | (isLayer ? FLAG.LAYER : 0), text]);
  }
  return rows.reverse();
}

/** Paints every canvas for a photo, and scrolls to the largest as a player would. */
function paintScene() {
  const places = marksOfDocument().filter((item) => "canvas" in item);
  const [main] = places.sort((one, other) => areaOf(other.clip) - areaOf(one.clip));
  const top = main ? Math.min(main.clip.y, main.clip.y + main.clip.h - innerHeight) : 0;
  real.scrollTo({ top, behavior: "instant" });
  for (const item of places) paintSource(item.canvas);
}
