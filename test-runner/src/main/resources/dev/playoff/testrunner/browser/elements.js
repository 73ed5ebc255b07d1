// The document as marks, in the order of painting.

const MOST_ELEMENTS = 4000;
/** Text for screen readers is put this far away, or in a box of a pixel. */
const FAR_OFF = 900;
const CONTROLS = "button, a[href], input[type=button], input[type=submit], [role=button]";

/** @typedef {{canvas: HTMLCanvasElement, box: Box, clip: Box, alpha: number}} CanvasPlace */
/** @typedef {{flow: (Mark | CanvasPlace)[], layers: {order: number, stack: Stack}[]}} Stack */
/** @typedef {{clip: Box, alpha: number, flags: number, inControl: boolean, look: Look, stack: Stack, flow: Stack["flow"]}} Inherited */

const textRange = new Range();
/** @type {(Mark | CanvasPlace)[]} */
let laidOut = [];
let elementsSeen = 0;
let pageScrolls = false;

function marksOfDocument() {
  if (document.body && takeChange()) {
    // Marks have their places on the page, wherever a key or a click has scrolled it.
    if (scrollY !== 0) real.scrollTo({ top: 0, behavior: "instant" });
    elementsSeen = 0;
    /** @type {Stack} */
    const stack = { flow: [], layers: [] };
    const look = lookOf(document.documentElement, null);
    const inherited = { clip: reachableBox(), alpha: 1, flags: FLAG.ELEMENT, inControl: false, look };
    for (const part of document.documentElement.children) {
      visit(part, { ...inherited, stack, flow: stack.flow });
    }
    laidOut = flatten(stack);
    pageScrolls = document.documentElement.scrollHeight > innerHeight;
  }
  return laidOut;
}

/** What a player can see, by scrolling if the page allows it. */
function reachableBox() {
  const root = document.documentElement;
  const fixed = [root, document.body].some((part) => /hidden|clip/.test(real.style(part).overflowY));
  return { x: 0, y: 0, w: innerWidth, h: fixed ? innerHeight : Math.max(innerHeight, root.scrollHeight) };
}

/**
 * @param {Stack} stack
 * @returns {(Mark | CanvasPlace)[]}
 */
function flatten({ flow, layers }) {
  layers.sort((one, other) => one.order - other.order);
  /** @param {(order: number) => boolean} wanted */
  const part = (wanted) => layers.flatMap(({ order, stack }) => (wanted(order) ? flatten(stack) : []));
  const [background, ...content] = flow;
  return background
    ? [background, ...part((order) => order < 0), ...content, ...part((order) => order >= 0)]
    : part(() => true);
}

/**
 * @param {Element} element
 * @param {Inherited} outer
 */
function visit(element, outer) {
  const look = lookOf(element, outer.look);
  const alpha = outer.alpha * (loopingElements.has(element) ? Math.max(look.opacity, 0.5) : look.opacity);
  if (look.gone || alpha < 0.03 || element.localName === "defs" || ++elementsSeen > MOST_ELEMENTS) return;
  const inner = { ...outer, alpha, look };
  if (look.fixed) inner.clip = { x: 0, y: 0, w: innerWidth, h: innerHeight };
  if (loopingElements.has(element)) inner.flags |= FLAG.LOOPING;
  if (look.layer !== null && !(element instanceof SVGElement && element.ownerSVGElement)) {
    /** @type {Stack} */
    const own = { flow: [], layers: [] };
    outer.stack.layers.push({ order: look.layer, stack: own });
    inner.flow = own.flow;
    if (look.stacks) inner.stack = own;
  }
  const { x, y, width: w, height: h } = element.getBoundingClientRect();
  const box = { x, y, w, h };
  if (look.visible) {
    const shielded = areaOf(box) > 80000 && listensTo(element, INPUT_TYPES) && isShielded(element, box);
    if (look.paint) addPaint(look.paint, box, look.angle, shielded ? { ...inner, flags: inner.flags | FLAG.SHIELDED } : inner);
    if (element instanceof HTMLCanvasElement) {
      addCanvas(element, box, inner);
      if (look.sheet) addSheet(look.sheet, box, inner);
      return;
    }
    if (look.paint && areaOf(box) >= SMALLEST_PANEL) surveyed?.push({ kind: "PANEL", node: element, box, clip: inner.clip });
    if (surveyed && element.matches(FIELDS)) surveyed.push({ kind: "FIELD", node: element, box, clip: inner.clip });
    if (element instanceof HTMLInputElement && element.type === "text") {
      add(newMark(KIND.FIELD, box, 0, 0, 1), inner);
    } else if (!inner.inControl && isControl(element, look, box)) {
      inner.inControl = true;
      surveyed?.push({ kind: "CONTROL", node: element, box, clip: inner.clip });
      add({ ...newMark(KIND.CONTROL, box, 0, 0, 1), text: labelOf(element) }, inner);
    }
  }
  if (look.clips && w * h <= 4 && w * h > 0) return;
  if (look.clips) inner.clip = overlap(inner.clip, box);
  if (look.sheet?.first && look.visible) addSheet(look.sheet, box, inner);
  if (look.caption && look.visible) {
    const line = { ...box, y: y + Math.max(0, h / 2 - 12), h: Math.min(h, 24) };
    add({ ...newMark(KIND.TEXT, line, 0, look.ink.rgb, look.ink.alpha), text: look.caption }, inner);
  }
  if (element.shadowRoot) {
    changes.observe(element.shadowRoot, ANY_CHANGE);
    for (const child of element.shadowRoot.children) visit(child, inner);
  }
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child instanceof Element) visit(child, inner);
    else if (look.visible && child instanceof Text) addText(child, look.ink, inner);
  }
  if (look.sheet && !look.sheet.first && look.visible) addSheet(look.sheet, box, inner);
}

/**
 * @param {Sheet} sheet
 * @param {Box} box
 * @param {Inherited} place
 */
function addSheet({ paint, order }, box, place) {
  /** @type {Stack} */
  const stack = { flow: [], layers: [] };
  place.stack.layers.push({ order, stack });
  addPaint(paint, box, 0, { ...place, flow: stack.flow });
}

/**
 * @param {Mark} mark
 * @param {Inherited} place
 */
function add(mark, { clip, alpha, flags, flow }) {
  mark.flags |= flags;
  const placed = placeMark(mark, IDENTITY, clip, alpha);
  if (placed) flow.push(placed);
}

/**
 * @param {Paint} paint
 * @param {Box} box
 * @param {number} angle
 * @param {Inherited} place
 */
function addPaint({ kind, colour, detail, flags, text = "" }, box, angle, place) {
  const shape = detail || (angle === 0 ? hashOf(box.w, box.h) : 1);
  const mark = newMark(kind, box, shape, colour.rgb, colour.alpha);
  mark.veil = kind !== KIND.SHAPE && flags === 0 ? colour.leastAlpha : 0;
  mark.flags = flags;
  mark.angle = angle;
  mark.text = text;
  add(mark, place);
}

/**
 * @param {Text} node
 * @param {Colour} ink
 * @param {Inherited} place
 */
function addText(node, ink, place) {
  const text = node.data.trim().replace(/\s+/g, " ").slice(0, 300);
  if (!text) return;
  textRange.selectNodeContents(node);
  const { x, y, width: w, height: h } = textRange.getBoundingClientRect();
  if (x > -FAR_OFF) surveyed?.push({ kind: "TEXT", node, box: { x, y, w, h }, clip: place.clip });
  const kind = kindOfText(text);
  const shape = kind === KIND.TEXT ? 0 : hashOfText(text);
  add({ ...newMark(kind, { x, y, w, h }, shape, ink.rgb, ink.alpha), text }, place);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Box} border
 * @param {Inherited} place
 */
function addCanvas(canvas, border, place) {
  const scale = border.w / (canvas.offsetWidth || 1);
  const box = {
    x: border.x + canvas.clientLeft * scale,
    y: border.y + canvas.clientTop * scale,
    w: canvas.clientWidth * scale,
    h: canvas.clientHeight * scale,
  };
  if (real.style(canvas).objectFit === "contain") {
    const fit = Math.min(box.w / canvas.width, box.h / canvas.height);
    const [w, h] = [canvas.width * fit, canvas.height * fit];
    Object.assign(box, { x: box.x + (box.w - w) / 2, y: box.y + (box.h - h) / 2, w, h });
  }
  surveyed?.push({ kind: "CANVAS", node: canvas, box, clip: place.clip });
  const mark = newMark(KIND.CANVAS, box, 0, 0, 1);
  mark.flags = isShielded(canvas, box) ? FLAG.SHIELDED : 0;
  add(mark, place);
  place.flow.push({ canvas, box, clip: overlap(place.clip, box), alpha: place.alpha });
}

/**
 * @param {Element} element
 * @param {Look} look
 * @param {Box} box
 */
function isControl(element, look, box) {
  if (element.closest(LINKS_AWAY)) return false;
  if (areaOf(box) > (innerWidth * innerHeight) / 12 || areaOf(box) < 64) return false;
  const clickable = look.pointer || element.matches(CONTROLS) || listensTo(element, onPhone ? TAP_TYPES : POINTER_TYPES);
  return clickable && !element.matches(":disabled") && !element.querySelector(CONTROLS);
}

/** @param {Element} element */
function labelOf(element) {
  const shown = element instanceof HTMLElement ? element.innerText : (element.textContent ?? "");
  const lines = shown.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
  const text = lines.find((line) => kindOfText(line) === KIND.TEXT) ?? lines.join("");
  if (kindOfText(text) === KIND.TEXT) return text.slice(0, 80);
  const names = ["value", "aria-label", "title", "alt", "id", "class"];
  const name = names.map((attribute) => element.getAttribute(attribute)).find(Boolean) ?? "";
  return `${text} ${name}`.trim().slice(0, 80);
}
