// Where there are no drawing calls to read, as in WebGL, patches of one colour stand in for marks.

const GRID = { columns: 160, rows: 120 };
const TURNS_OF_A_RENDER_LOOP = 10;
/** @type {WeakSet<object>} */
const webGlCanvases = new WeakSet();
/** @type {WeakMap<object, {tick: number, gap: number, streak: number}>} */
const renderLoops = new WeakMap();
/** @type {CanvasRenderingContext2D | undefined} */
let gridPen;
let webGlInstalled = false;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} type
 * @param {object} [options]
 */
function webGlContext(canvas, type, options) {
  const cheap = { ...options, preserveDrawingBuffer: true, antialias: false, failIfMajorPerformanceCaveat: false };
  const context = real.context.call(canvas, type, cheap);
  if (context) webGlCanvases.add(canvas);
  if (context && !webGlInstalled) installWebGl();
  return context;
}

/** Whether this frame will be drawn over before anybody looks. @param {object} context */
function isUnwatched(context) {
  const loop = renderLoops.get(context) ?? { tick: 0, gap: 1, streak: 0 };
  renderLoops.set(context, loop);
  if (loop.tick !== clock.tick) {
    loop.gap = clock.tick - loop.tick;
    loop.streak = loop.gap <= 3 ? loop.streak + 1 : 0;
    loop.tick = clock.tick;
  }
  return loop.streak > TURNS_OF_A_RENDER_LOOP && clock.ticksToLook >= loop.gap;
}

/** Called on first use, since most pages never need these large prototypes to be built. */
function installWebGl() {
  webGlInstalled = true;
  const draws = ["clear", "drawArrays", "drawElements"];
  /** @type {[object, string[]][]} */
  const versions = [
    [WebGLRenderingContext.prototype, draws],
    [WebGL2RenderingContext.prototype, [...draws, "drawArraysInstanced", "drawElementsInstanced"]],
  ];
  for (const [owner, names] of versions) {
    paintBeforeReading(owner, ["texImage2D", "texSubImage2D"]);
    for (const name of names) {
      wrap(owner, name, (original) => {
        return function (...args) {
          if (!isUnwatched(this)) original.apply(this, args);
        };
      });
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Box} box
 */
function blobsOfCanvas(canvas, box) {
  if (canvas.width * canvas.height === 0) return [];
  const { columns, rows } = GRID;
  gridPen ??= newPen(columns, rows);
  nativeMethods.clearRect.call(gridPen, 0, 0, columns, rows);
  nativeMethods.drawImage.call(gridPen, canvas, 0, 0, columns, rows);
  return blobsOf(nativeMethods.getImageData.call(gridPen, 0, 0, columns, rows), box);
}

/**
 * @param {ImageData} image
 * @param {Box} box where the image lies
 * @returns {Mark[]}
 */
function blobsOf({ data, width, height }, box) {
  const columns = Math.min(width, GRID.columns);
  const rows = Math.min(height, GRID.rows);
  const cells = Int32Array.from({ length: columns * rows }, (_, cell) => {
    const row = Math.floor((Math.floor(cell / columns) * height) / rows);
    const at = 4 * (row * width + Math.floor(((cell % columns) * width) / columns));
    return data[at + 3] < 64 ? -1 : ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) & 0xc0c0c0;
  });
  const scale = { a: box.w / columns, b: 0, c: 0, d: box.h / rows, e: box.x, f: box.y };
  const blobs = [];
  for (let start = 0; start < cells.length; start++) {
    const rgb = cells[start];
    if (rgb < 0) continue;
    const patch = { x: start % columns, y: Math.floor(start / columns), w: 1, h: 1 };
    const members = [start];
    cells[start] = -1;
    for (const cell of members) {
      const x = cell % columns;
      extend(patch, { x, y: (cell - x) / columns, w: 1, h: 1 });
      for (const next of [x > 0 ? cell - 1 : -1, x < columns - 1 ? cell + 1 : -1, cell - columns, cell + columns]) {
        if (cells[next] === rgb) {
          cells[next] = -1;
          members.push(next);
        }
      }
    }
    if (members.length > 1) {
      blobs.push(newMark(KIND.BLOB, boxUnder(scale, patch.x, patch.y, patch.w, patch.h), 0, rgb, 1));
    }
  }
  return blobs;
}
