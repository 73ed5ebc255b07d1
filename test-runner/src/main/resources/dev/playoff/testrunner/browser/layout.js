// The layout behind the marks: whole boxes, sizes of type, and what lies over a control.

const SMALLEST_PANEL = 200 * 200;
const LONGEST_PARAGRAPH = 10000;
const FINGER_REACH = [[0, -18], [0, 18], [-18, 0], [18, 0]];
const FIELDS = "input, textarea, select, [contenteditable]";

/** What was last typed into each input. @type {WeakMap<object, string>} */
const typed = new WeakMap();

/** What `visit` has met, while a survey is on. @type {{kind: string, node: Element | Text, box: Box, clip: Box}[] | null} */
let surveyed = null;

/** The width of what a canvas mostly draws as a square, for a height of 1. @param {HTMLCanvasElement} canvas */
function stretchOfDrawing(canvas) {
  const source = surfaceOf(canvas)?.snapshot();
  const ratios = (source?.calls.slice(source.from, source.count) ?? [])
    .filter((call) => call.name !== "clearRect")
    .map(({ matrix: m }) => Math.hypot(m.a, m.c) / Math.hypot(m.b, m.d))
    .filter(Number.isFinite)
    .sort((one, other) => one - other);
  return ((ratios[ratios.length >> 1] ?? 1) * canvas.height) / canvas.width;
}

/** @param {Text} node */
function fontSizeOf(node) {
  const parent = /** @type {Element} */ (node.parentElement);
  let size = parseFloat(real.style(parent).fontSize);
  if (parent instanceof SVGGraphicsElement) return size * Math.abs(parent.getScreenCTM()?.d || 1);
  for (let /** @type {Element | null} */ outer = parent; outer; outer = outer.parentElement) {
    const { transform, zoom } = real.style(outer);
    const { c, d } = new DOMMatrix(transform);
    size *= Math.hypot(c, d) * (Number(zoom) || 1);
  }
  return size;
}

/**
 * @param {Element} control
 * @param {Box} box
 * @param {number[][]} reach more points to try, from its middle
 */
function coverOf(control, box, reach) {
  const [x, y] = [box.x + box.w / 2, box.y + box.h / 2];
  const around = reach.map(([across, down]) => document.elementsFromPoint(x + across, y + down));
  const hit = [document.elementFromPoint(x, y), ...around.filter((stack) => stack.includes(control)).map(([top]) => top)].find(
    (top) => top && !control.contains(top) && !top.contains(control),
  );
  if (!hit) return 0;
  let cover = hit;
  for (let outer = hit.parentElement; outer && !outer.contains(control); outer = outer.parentElement) {
    if (real.style(outer).pointerEvents !== "none") cover = outer;
  }
  return Math.max(...[hit, cover].map((part) => part.getBoundingClientRect()).map(({ width, height }) => width * height));
}

/**
 * Whether the touches meant for a control miss the listener that waits for them.
 * @param {Element} control
 * @param {Box} box
 */
function isUnheard(control, box) {
  const hit = document.elementFromPoint(box.x + box.w / 2, box.y + box.h / 2);
  for (let /** @type {Element | null} */ outer = control; hit && outer && !outer.contains(hit); outer = outer.parentElement) {
    if (listensTo(outer, TAP_TYPES)) return true;
  }
  return false;
}

/** A link to another site is no control of the game, nor a drawer that is slid away, nor what only inherits its cursor. @param {Element} control */
function isAside(control) {
  if (control.matches("a[href*='//']")) return true;
  const inherits = control.parentElement && real.style(control.parentElement).cursor === "pointer";
  if (inherits && !control.matches(CONTROLS) && !listensTo(control, TAP_TYPES)) return true;
  for (let /** @type {Element | null} */ outer = control; outer; outer = outer.parentElement) {
    const { x, y, right, bottom } = outer.getBoundingClientRect();
    const { transform, position, transitionDuration } = real.style(outer);
    const { e, f } = new DOMMatrix(transform);
    /** @type {(across: number, down: number) => boolean} */
    const isAway = (across, down) => x - across >= innerWidth || y - down >= innerHeight || right - across <= 0 || bottom - down <= 0;
    const slides = !isAway(e, f) || (position === "fixed" && parseFloat(transitionDuration) > 0 && outer !== control);
    if (isAway(0, 0) && slides) return true;
  }
  return false;
}

/** @param {any} field */
function namesOf(field) {
  const attributes = ["placeholder", "aria-label", "title"].map((name) => field.getAttribute(name));
  const labels = [...(field.labels ?? [])].map((label) => label.innerText.replace(/\s+/g, " "));
  return [...labels, ...attributes].filter(Boolean).join("\n").slice(0, LONGEST_PARAGRAPH);
}

/** What the tester has typed is not the page's doing. @param {any} field */
function valueOf(field) {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.text ?? "";
  if (/checkbox|radio|password|range|color|file/.test(field.type) || field.value === typed.get(field)) return "";
  return String(field.value || field.placeholder || "").slice(0, LONGEST_PARAGRAPH);
}

function installLayout() {
  /** @param {any} event */
  const note = ({ isTrusted, target }) => isTrusted && typed.set(target, target.value);
  real.listen.call(window, "input", note, true);
}

/** @returns {string} JSON, with the fields of Part.java */
function survey() {
  /** @type {NonNullable<typeof surveyed>} */
  const met = (surveyed = []);
  pageChanged = true;
  marksOfDocument();
  surveyed = null;
  /** @param {Box} box */
  const rounded = ({ x, y, w, h }) => ({ x: Math.round(x), y: Math.round(y), width: Math.round(Math.max(w, 0)), height: Math.round(Math.max(h, 0)) });
  const parts = met.flatMap(({ kind, node, box, clip }) => {
    const part = { kind, box: rounded(box), shown: rounded(overlap(box, clip)), text: "", fontSize: 0, stretch: 1, coveredBy: 0, unheard: false };
    if (areaOf(box) === 0) return [];
    if (node instanceof Text) return node.parentElement ? { ...part, text: node.data.trim().replace(/\s+/g, " ").slice(0, LONGEST_PARAGRAPH), fontSize: fontSizeOf(node) } : [];
    if (node instanceof HTMLCanvasElement) return { ...part, stretch: (stretchOfDrawing(node) * box.w) / box.h || 1 };
    if (kind === "FIELD") {
      const field = { ...part, coveredBy: Math.round(coverOf(node, box, [])) };
      return [{ ...field, text: namesOf(node) }, { ...field, kind: "VALUE", text: valueOf(node) }].filter(({ text }) => text);
    }
    if (kind !== "CONTROL") return part;
    return isAside(node) ? [] : { ...part, text: labelOf(node), coveredBy: Math.round(coverOf(node, box, FINGER_REACH)), unheard: isUnheard(node, box) };
  });
  return JSON.stringify(parts);
}
