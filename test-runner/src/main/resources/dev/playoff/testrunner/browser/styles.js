// What an element looks like, remembered until the page changes it.

/**
 * @typedef {object} Look
 * @property {boolean} gone it and all inside it are not displayed
 * @property {boolean} visible
 * @property {number} opacity
 * @property {number | null} layer its place in the order of painting, if it is positioned
 * @property {boolean} stacks whether it keeps its descendants' layers to itself
 * @property {boolean} clips
 * @property {boolean} pointer
 * @property {number} angle
 * @property {Colour} ink the colour of its text
 * @property {Paint | null} paint
 * @property {Paint | null} sheet a pseudo-element that lies over all of it
 * @typedef {{kind: number, colour: Colour, detail: number, flags: number, text?: string}} Paint
 */

/** @type {Map<Element, Look>} */
const looks = new Map();
const changes = new MutationObserver(noteChanges);
let pageChanged = true;

/** @param {MutationRecord[]} records */
function noteChanges(records) {
  for (const { type, target, attributeName, oldValue, addedNodes, removedNodes } of records) {
    if (type === "attributes") {
      const element = /** @type {Element} */ (target);
      if (element.getAttribute(attributeName ?? "") !== oldValue) restyle(element);
      continue;
    }
    pageChanged = true;
    for (const node of [...addedNodes, ...removedNodes]) {
      if (node instanceof HTMLStyleElement) looks.clear();
      else if (node instanceof Element) restyle(node);
    }
  }
}

/** @param {Element} element */
function restyle(element) {
  pageChanged = true;
  if (looks.delete(element)) for (const child of element.children) restyle(child);
}

/** @param {Element} element */
function lookOf(element) {
  let look = looks.get(element);
  if (!look) looks.set(element, (look = readLook(element)));
  return look;
}

/**
 * @param {Element} element
 * @returns {Look}
 */
function readLook(element) {
  const style = real.style(element);
  const gone = style.display === "none";
  const look = { gone, visible: false, opacity: 1, layer: null, stacks: false, clips: false, pointer: false, angle: 0, ink: UNKNOWN_COLOUR, paint: null, sheet: null };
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
    pointer: style.cursor === "pointer",
    angle: degreesOf(a, b),
    ink: clippedToText ? UNKNOWN_COLOUR : colourOf(element instanceof SVGElement ? style.fill : style.color),
    paint: paint ?? (extras.length > 0 && !element.firstChild ? paintOfKind(KIND.IMAGE, extras[0].content) : null),
    sheet: sheet ? backgroundOf(sheet, Number(sheet.opacity)) : null,
  };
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
function backgroundOf({ backgroundImage, backgroundColor, mixBlendMode }, opacity) {
  let colour = colourOf(backgroundColor);
  if (backgroundImage.includes("url(") && colour.alpha < 1) {
    return paintOfKind(KIND.IMAGE, backgroundImage.slice(-400));
  }
  if (backgroundImage !== "none") {
    const gradient = colourOfStops(backgroundImage.match(/rgba?\([^)]*\)/g) ?? []);
    const leastAlpha = 1 - (1 - colour.alpha) * (1 - gradient.leastAlpha);
    colour = { ...(gradient.alpha >= colour.alpha ? gradient : colour), leastAlpha };
  }
  if (mixBlendMode !== "normal") colour = { ...colour, leastAlpha: 0 };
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

function installStyles() {
  const everything = { attributes: true, attributeOldValue: true, childList: true, characterData: true };
  changes.observe(document, { ...everything, subtree: true });
}
