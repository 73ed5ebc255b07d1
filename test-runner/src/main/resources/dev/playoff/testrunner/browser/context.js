// The 2D context that the game draws on. It records each call into the canvas's surface, and
// hands a doubtful one to the browser at once, so that the game gets the exception that is due.

const SURFACE = Symbol("surface");
const DEEPEST_COPY = 3;
/** How many arguments each part of a path needs. */
const PATH_PARTS = {
  moveTo: 2,
  lineTo: 2,
  closePath: 0,
  rect: 4,
  roundRect: 4,
  arc: 5,
  arcTo: 5,
  ellipse: 7,
  quadraticCurveTo: 4,
  bezierCurveTo: 6,
};
/** @type {WeakMap<object, Segment[]>} */
const pathSegments = new WeakMap();

/**
 * @param {any} canvasOrContext
 * @returns {Surface | undefined}
 */
function surfaceOf(canvasOrContext) {
  return canvasOrContext?.[SURFACE];
}

/** Paints a canvas whose pixels are about to be read. @param {any} source */
function paintSource(source) {
  const surface = surfaceOf(source);
  if (surface) paintSurface(surface);
}

/**
 * Throws whatever the browser would throw at this call.
 * @param {string} name
 * @param {any[]} args
 */
function validate(name, args) {
  nativeMethods.beginPath.call(scratchPen());
  nativeMethods[name].apply(scratchPen(), args);
}

/**
 * @param {Surface} surface
 * @param {number} a
 * @param {number} b
 * @param {number} c
 * @param {number} d
 * @param {number} e
 * @param {number} f
 * @param {Matrix} base
 */
function transformBy(surface, a, b, c, d, e, f, base = surface.matrix) {
  if (Number.isFinite(a + b + c + d + e + f)) surface.matrix = multiply(base, { a, b, c, d, e, f });
}

/** @type {Record<string, (this: any, ...args: any[]) => any>} */
const stateMethods = {
  save() {
    const { matrix, fill, stroke, alpha, style, clip, saved } = this[SURFACE];
    this[SURFACE].styleShared = true;
    saved.push({ matrix, fill, stroke, alpha, style, clip });
  },
  restore() {
    const surface = this[SURFACE];
    const state = surface.saved.pop();
    if (!state) return;
    surface.matrix = state.matrix;
    surface.fill = state.fill;
    surface.stroke = state.stroke;
    surface.alpha = state.alpha;
    surface.style = state.style;
    surface.clip = state.clip;
    surface.styleShared = true;
  },
  reset() {
    this[SURFACE].reset();
  },
  translate(x, y) {
    transformBy(this[SURFACE], 1, 0, 0, 1, +x, +y);
  },
  scale(x, y) {
    transformBy(this[SURFACE], +x, 0, 0, +y, 0, 0);
  },
  rotate(angle) {
    const sine = Math.sin(angle);
    const cosine = Math.cos(angle);
    transformBy(this[SURFACE], cosine, sine, -sine, cosine, 0, 0);
  },
  transform(a, b, c, d, e, f) {
    transformBy(this[SURFACE], +a, +b, +c, +d, +e, +f);
  },
  setTransform(...args) {
    if (args.length < 6) {
      const { a, b, c, d, e, f } = DOMMatrix.fromMatrix(args[0]);
      args = [a, b, c, d, e, f];
    }
    transformBy(this[SURFACE], +args[0], +args[1], +args[2], +args[3], +args[4], +args[5], IDENTITY);
  },
  resetTransform() {
    this[SURFACE].matrix = IDENTITY;
  },
  getTransform() {
    return DOMMatrix.fromMatrix(this[SURFACE].matrix);
  },
  setLineDash(dash) {
    validate("setLineDash", [dash]);
    this[SURFACE].setStyle(STYLE.DASH, [...dash]);
  },
  getLineDash() {
    return [...this[SURFACE].style[STYLE.DASH]];
  },
  beginPath() {
    this[SURFACE].segments = [];
  },
  clip(...args) {
    const surface = this[SURFACE];
    const { segments, matrix, clip } = surface;
    surface.clip = { segments, count: segments.length, args, matrix, outer: clip };
  },
  measureText(text) {
    return measure(this[SURFACE].style[STYLE.FONT], String(text));
  },
};

/** @type {Record<string, (this: any, ...args: any[]) => any>} */
const drawingMethods = {
  clearRect(...args) {
    const surface = this[SURFACE];
    if (args.length < 4) validate("clearRect", args);
    if (surface.isFilledBy(args)) return surface.empty();
    surface.add("clearRect", args, surface.fill);
  },
  fillRect(x, y, w, h) {
    const surface = this[SURFACE];
    if (surface.joinsSquares(x, y, w, h)) return;
    if (arguments.length < 4) validate("fillRect", []);
    const args = [x, y, w, h];
    if (surface.isFilledBy(args) && isOpaque(surface)) surface.empty();
    const call = surface.add("fillRect", args, surface.fill);
    if (Math.max(w, h) * surface.matrix.a <= LARGEST_SPRITE_PIXEL && surface.matrix.b === 0) {
      surface.openSquare = call;
    }
    surface.ink(w, h);
  },
  strokeRect(...args) {
    if (args.length < 4) validate("strokeRect", args);
    this[SURFACE].add("strokeRect", args, this[SURFACE].stroke);
  },
  fill(...args) {
    if (args.length > 0 && !pathSegments.has(args[0])) validate("fill", args);
    this[SURFACE].add("fill", args, this[SURFACE].fill);
  },
  stroke(...args) {
    if (args.length > 0 && !pathSegments.has(args[0])) validate("stroke", args);
    this[SURFACE].add("stroke", args, this[SURFACE].stroke);
  },
  fillText(...args) {
    if (args.length < 3) validate("fillText", args);
    args[0] = String(args[0]);
    this[SURFACE].add("fillText", args, this[SURFACE].fill);
  },
  strokeText(...args) {
    if (args.length < 3) validate("strokeText", args);
    args[0] = String(args[0]);
    this[SURFACE].add("strokeText", args, this[SURFACE].stroke);
  },
  drawImage(...args) {
    const surface = this[SURFACE];
    const from = surfaceOf(args[0]);
    const usable = from ? from.width * from.height > 0 : args[0]?.naturalWidth > 0;
    if (!usable || ![3, 5, 9].includes(args.length)) validate("drawImage", args);
    if (args[0].naturalWidth === 0) return;
    const immediate = from && (from === surface || from.depth >= DEEPEST_COPY);
    if (immediate) paintSurface(from);
    const source = from && !immediate ? from.snapshot() : null;
    surface.add("drawImage", args, surface.fill).source = source;
    if (source) surface.depth = Math.max(surface.depth, source.surface.depth + 1);
    if (immediate) paintSurface(surface);
    const [, , width, height] = destinationOf(args);
    surface.ink(width, height);
  },
  putImageData(image, ...place) {
    const surface = this[SURFACE];
    if (!(image instanceof ImageData) || place.length < 2) validate("putImageData", [image, ...place]);
    const whole = image.width >= surface.width && image.height >= surface.height;
    if (whole && place.length === 2) surface.empty();
    // Most of a screen of pixels changes only to be put again, so it needs no copy.
    const large = 2 * image.width * image.height >= surface.width * surface.height && this.canvas.isConnected;
    if (!large) surface.makeRoom(image.data.length);
    const copy = large ? image : new ImageData(image.data.slice(), image.width);
    surface.add("putImageData", [copy, ...place], surface.fill).matrix = IDENTITY;
    if (place.length === 2) surface.ink(image.width / surface.matrix.a, image.height / surface.matrix.d);
  },
};

/** @param {Surface} surface */
function isOpaque({ alpha, style, fill }) {
  return alpha === 1 && style[STYLE.COMPOSITE] === "source-over" && colourOfPaint(fill).leastAlpha === 1;
}

/**
 * The rectangle that the arguments of `drawImage` draw on.
 * @param {any[]} args
 * @returns {number[]}
 */
function destinationOf(args) {
  return args.length === 3 ? [args[1], args[2], args[0].width, args[0].height] : args.slice(-4);
}

/** @param {any} paint */
function isPaint(paint) {
  return typeof paint === "string" || paint instanceof CanvasGradient || paint instanceof CanvasPattern;
}

/** @param {any} context */
function installProperties(context) {
  Object.defineProperties(context, {
    fillStyle: {
      get() {
        return this[SURFACE].fill;
      },
      set(paint) {
        if (isPaint(paint)) this[SURFACE].fill = paint;
        else if (paint instanceof Object) this[SURFACE].fill = String(paint);
      },
    },
    strokeStyle: {
      get() {
        return this[SURFACE].stroke;
      },
      set(paint) {
        if (isPaint(paint)) this[SURFACE].stroke = paint;
        else if (paint instanceof Object) this[SURFACE].stroke = String(paint);
      },
    },
    globalAlpha: {
      get() {
        return this[SURFACE].alpha;
      },
      set(alpha) {
        if (alpha >= 0 && alpha <= 1) this[SURFACE].alpha = +alpha;
      },
    },
  });
  STYLES.forEach(([name], index) => {
    Object.defineProperty(context, name, {
      get() {
        return this[SURFACE].style[index];
      },
      set(value) {
        this[SURFACE].setStyle(index, value);
      },
    });
  });
}

/** @param {any} context */
function installPaths(context) {
  for (const [name, needed] of Object.entries(PATH_PARTS)) {
    const curved = ["arc", "arcTo", "ellipse", "roundRect"].includes(name);
    const radius = name === "arc" || name === "ellipse" ? 2 : 4;
    const second = name === "ellipse" ? 3 : radius;
    /** @type {(this: any, ...args: any[]) => void} */
    context[name] = function (...args) {
      const doubtful = curved && !(args[radius] >= 0 && args[second] >= 0);
      if (doubtful || args.length < needed) validate(name, args);
      const surface = this[SURFACE];
      surface.segments.push({ name, matrix: surface.matrix, args });
    };
    wrap(Path2D.prototype, name, (original) => {
      return function (...args) {
        original.apply(this, args);
        if (!pathSegments.has(this)) pathSegments.set(this, []);
        pathSegments.get(this)?.push({ name, matrix: IDENTITY, args });
      };
    });
  }
  for (const name of ["isPointInPath", "isPointInStroke"]) {
    wrap(context, name, (original) => {
      return function (...args) {
        const { segments, matrix, style } = this[SURFACE];
        tracePath(scratchPen(), segments, segments.length);
        applyMatrix(scratchPen(), matrix);
        nativeSetters.lineWidth.call(scratchPen(), style[STYLE.LINE_WIDTH]);
        return original.apply(scratchPen(), args);
      };
    });
  }
}

/**
 * Whatever reads a canvas's pixels has them painted first.
 * @param {object} owner
 * @param {string[]} names
 */
function paintBeforeReading(owner, names) {
  for (const name of names) {
    wrap(owner, name, (original) => {
      return function (...args) {
        [name === "createPattern" ? null : this, args[0], args.at(-1)].forEach(paintSource);
        return original.apply(this, args);
      };
    });
  }
}

function installContext() {
  const context = CanvasRenderingContext2D.prototype;
  Object.assign(context, stateMethods, drawingMethods);
  installProperties(context);
  installPaths(context);
  paintBeforeReading(context, ["getImageData", "createPattern"]);
  paintBeforeReading(OffscreenCanvasRenderingContext2D.prototype, ["drawImage", "createPattern"]);
  paintBeforeReading(HTMLCanvasElement.prototype, ["toDataURL", "toBlob"]);
  paintBeforeReading(window, ["createImageBitmap"]);
  wrap(CanvasGradient.prototype, "addColorStop", (original) => {
    return function (offset, colour) {
      original.call(this, offset, colour);
      const stops = gradientStops.get(this);
      if (stops) stops.push(String(colour));
      else gradientStops.set(this, [String(colour)]);
    };
  });
  const canvas = HTMLCanvasElement.prototype;
  wrap(canvas, "getContext", (original) => {
    return function (type, options) {
      if (String(type).includes("webgl")) return webGlContext(this, type, options);
      const made = original.call(this, type, options);
      if (made && type === "2d" && !made[SURFACE]) made[SURFACE] = this[SURFACE] = new Surface(made);
      return made;
    };
  });
  afterSetting(canvas, "width", (resized) => surfaceOf(resized)?.reset());
  afterSetting(canvas, "height", (resized) => surfaceOf(resized)?.reset());
  wrap(canvas, "setAttribute", (original) => {
    return function (name, value) {
      original.call(this, name, value);
      if (name === "width" || name === "height") surfaceOf(this)?.reset();
    };
  });
}
