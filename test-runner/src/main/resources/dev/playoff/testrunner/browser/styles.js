// What an element looks like, remembered until the page changes it.

/**
 * @typedef {object} Look
 * @property {boolean} gone it and all inside it are not displayed
 * @property {boolean} visible
 * @property {number} opacity
 * @property {number | null} layer its place in the order of painting, if it is positioned
 * @property {boolean} stacks whether it keeps its descendants' layers to itself
 * @property {boolean} fixed
 * @property {string} caption the words of its pseudo-elements
 * @property {boolean} clips
 * @property {boolean} pointer
 * @property {number} angle
 * @property {Colour} ink the colour of its text
 * @property {Paint | null} paint
 * @property {Sheet | null} sheet a pseudo-element or a filter that lies over all of it
 * @typedef {{paint: Paint, order: number, first: boolean}} Sheet
 * @typedef {{kind: number, colour: Colour, detail: number, flags: number, text?: string}} Paint
 */

const ANY_CHANGE = { attributes: true, childList: true, characterData: true, subtree: true };
const BLUR_THAT_HIDES = 4;
const PLACE_ATTRIBUTES = new Set(["x", "y", "cx", "cy", "x1", "y1", "x2", "y2", "d", "points"]);
const PLACE_STYLES = /\b(left|top|right|bottom|width|height): [^;]*|translate\w*\([^)]*\)/g;

/** @type {WeakMap<Element, {look: Look, attributes: string, outer: Look | null}>} */
let looks = new WeakMap();
let styleSheets = 0;
let pageChanged = true;
/** One change is enough to know, and a game may make thousands between two looks. */
const changes = new MutationObserver(() => {
  pageChanged = true;
  changes.disconnect();
});

/** Whether the document has changed since this was last asked. */
function takeChange() {
  if (!pageChanged && changes.takeRecords().length === 0) return false;
  pageChanged = false;
  changes.observe(document, ANY_CHANGE);
  if (styleSheets !== document.styleSheets.length) looks = new WeakMap();
  styleSheets = document.styleSheets.length;
  return true;
}

/** @param {Element} element */
function restyle(element) {
  pageChanged = true;
  looks.delete(element);
}

/**
 * A look is read again when the element's attributes or its parent's look have changed. Merely
 * moving changes neither.
 * @param {Element} element
 * @param {Look | null} outer
 */
function lookOf(element, outer) {
  let attributes = "";
  for (const name of element.getAttributeNames()) {
    if (!PLACE_ATTRIBUTES.has(name)) attributes += name + element.getAttribute(name);
  }
  attributes = attributes.replace(PLACE_STYLES, "");
  const known = looks.get(element);
  if (known?.attributes === attributes && known.outer === outer) return known.look;
  const look = readLook(element);
  looks.set(element, { look, attributes, outer });
  return look;
}

/**
 * @param {Element} element
 * @returns {Look}
 */
function readLook(element) {
  const style = real.style(element);
  const gone = style.display === "none";
  const look = { gone, visible: false, opacity: 1, layer: null, stacks: false, fixed: false, caption: "", clips: false, pointer: false, angle: 0, ink: UNKNOWN_COLOUR, paint: null, sheet: null };
  if (gone) return look;
  const { transform, zIndex } = style;
  const opacity = Number(style.opacity);
  const stacks = zIndex !== "auto" || opacity < 1 || transform !== "none" || style.position === "fixed";
  const [a = 1, b = 0] = transform.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  const clippedToText = style.backgroundClip === "text";
  const before = real.style(element, "::before");
  const after = real.style(element, "::after");
  const extras = [before, after].filter((extra) => extra.content !== "none" && extra.display !== "none");
  const sheet = extras.find((extra) => extra.inset === "0px" && extra.position !== "static" && !extra.zIndex.startsWith("-"));
  const paint = clippedToText ? null : paintOf(element, style);
  return {
    ...look,
    visible: style.visibility === "visible",
    opacity,
    layer: stacks || style.position !== "static" ? parseInt(zIndex) || 0 : null,
    stacks,
    clips: style.overflow !== "visible" && element !== document.body,
    fixed: style.position === "fixed",
    caption: extras.map((extra) => extra.content.match(/^"(.*\p{L}.*)"$/u)?.[1] ?? "").join(" ").trim(),
    pointer: style.cursor === "pointer",
    angle: degreesOf(a, b),
    ink: clippedToText ? UNKNOWN_COLOUR : colourOf(element instanceof SVGElement ? style.fill : style.color),
    paint: paint ?? (extras.length > 0 && !element.firstChild ? paintOfKind(KIND.IMAGE, extras[0].content) : null),
    sheet: sheet ? sheetOf(backgroundOf(sheet, Number(sheet.opacity)), sheet.zIndex, sheet === before) : sheetOf(element instanceof HTMLCanvasElement || element.querySelector("canvas") ? haze(style.filter) : null, "0", false),
  };
}

/**
 * @param {Paint | null} paint
 * @param {string} zIndex
 * @param {boolean} first whether it comes before the element's children
 * @returns {Sheet | null}
 */
function sheetOf(paint, zIndex, first) {
  return paint && { paint, order: parseInt(zIndex) || 0, first };
}

/**
 * The dark layer that would hide as much as a filter does.
 * @param {string} filter
 * @returns {Paint | null}
 */
function haze(filter) {
  const blur = Number(filter.match(/blur\(([\d.]+)px/)?.[1] ?? 0);
  const alpha = Math.max(blur >= BLUR_THAT_HIDES ? 0.5 : 0, 1 - Number(filter.match(/brightness\(([\d.]+)/)?.[1] ?? 1));
  return alpha > 0 ? { kind: KIND.RECTANGLE, colour: { rgb: 0, alpha, leastAlpha: alpha }, detail: 0, flags: 0 } : null;
}

/**
 * @param {number} kind
 * @param {string} detail
 * @returns {Paint}
 */
function paintOfKind(kind, detail) {
  return { kind, colour: UNKNOWN_COLOUR, detail: hashOfText(detail), flags: 0, text: wordsOfImage(detail) };
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @returns {Paint | null}
 */
function paintOf(element, style) {
  if (element instanceof HTMLImageElement) return paintOfKind(KIND.IMAGE, element.src.slice(-400));
  if (["iframe", "video", "embed", "object"].includes(element.localName)) {
    return paintOfKind(KIND.FOREIGN, "");
  }
  if (element instanceof SVGUseElement || element instanceof SVGImageElement) {
    return paintOfKind(KIND.IMAGE, element.href.baseVal.slice(-400));
  }
  if (element instanceof SVGGeometryElement) {
    const filled = style.fill !== "none";
    if (!filled && style.stroke === "none") return null;
    const colour = colourOf(filled ? style.fill : style.stroke);
    const alpha = filled ? Number(style.fillOpacity) : 1;
    const kind = element.localName === "rect" ? KIND.RECTANGLE : KIND.SHAPE;
    return { kind, colour: weaken(colour, alpha), detail: 0, flags: filled ? 0 : FLAG.OUTLINE };
  }
  const background = backgroundOf(style, 1);
  const frosted = haze(style.backdropFilter);
  if (frosted && frosted.colour.leastAlpha > (background?.colour.leastAlpha ?? 0)) return frosted;
  if (background) return background;
  const border = style.borderWidth === "0px" ? [] : [style.borderBottomColor, style.borderTopColor, style.borderLeftColor];
  // A shadow that is not offset is a ring or a glow, which is how a document draws a shield.
  const ring = style.boxShadow.match(/rgba?\([^)]*\)(?= 0px 0px)/) ?? [];
  const colour = [...border, ...ring].map(colourOf).find((side) => side.alpha > 0);
  return colour ? { kind: KIND.RECTANGLE, colour, detail: 0, flags: FLAG.OUTLINE } : null;
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {number} opacity
 * @returns {Paint | null}
 */
function backgroundOf({ backgroundImage, backgroundColor, backgroundPosition, mixBlendMode, maskImage, clipPath }, opacity) {
  let colour = colourOf(backgroundColor);
  if (backgroundImage.includes("url(")) {
    // As on a canvas, an image's colour stands for the part of it that shows.
    const part = { ...colour, rgb: hashOfText(backgroundPosition), alpha: 1 };
    return { ...paintOfKind(KIND.IMAGE, backgroundImage.slice(-400)), colour: weaken(part, opacity) };
  }
  if (backgroundImage !== "none") {
    const gradient = colourOfStops(backgroundImage.match(/rgba?\([^)]*\)/g) ?? []);
    const leastAlpha = 1 - (1 - colour.alpha) * (1 - gradient.leastAlpha);
    colour = { ...(gradient.alpha >= colour.alpha ? gradient : colour), leastAlpha };
  }
  if (mixBlendMode !== "normal" || maskImage !== "none" || clipPath !== "none") colour = { ...colour, leastAlpha: 0 };
  return colour.alpha > 0 ? { kind: KIND.RECTANGLE, colour: weaken(colour, opacity), detail: 0, flags: 0 } : null;
}

/**
 * @param {Colour} colour
 * @param {number} opacity
 * @returns {Colour}
 */
function weaken({ rgb, alpha, leastAlpha }, opacity) {
  return { rgb, alpha: alpha * opacity, leastAlpha: leastAlpha * opacity };
}
