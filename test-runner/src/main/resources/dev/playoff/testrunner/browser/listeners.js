// Which elements the game listens to: it tells a button from a label, and a shield from a pane.

const POINTER_TYPES = ["click", "mousedown", "mouseup", "pointerdown", "pointerup"];
const TAP_TYPES = [...POINTER_TYPES, "touchstart", "touchend"];
const INPUT_TYPES = [...POINTER_TYPES, "mousemove", "pointermove"];

const TICKS_BETWEEN_HIT_TESTS = 36;

/** @type {WeakMap<object, Set<string>>} */
const listenedTypes = new WeakMap();
let awaitsAnimationEnds = false;
/** @type {WeakMap<Element, {shielded: boolean, until: number}>} */
const shields = new WeakMap();

/**
 * @param {any} element
 * @param {string[]} types
 */
function listensTo(element, types) {
  const added = listenedTypes.get(element);
  return types.some((type) => added?.has(type) || element["on" + type]);
}

/**
 * Whether some layer takes the pointer input that the game wants from this element.
 * @param {Element} element
 * @param {Box} box
 */
function isShielded(element, box) {
  /** @type {Element | null} */
  let listener = element;
  while (listener && !listensTo(listener, INPUT_TYPES)) listener = listener.parentElement;
  if (!listener) return false;
  const known = shields.get(element);
  if (known && clock.tick < known.until) {
    // The next look must ask again, even if nothing more changes.
    pageChanged = true;
    return known.shielded;
  }
  const hits = [0.3, 0.5, 0.7].map((part) =>
    document.elementFromPoint(box.x + box.w * part, Math.min(box.y + box.h * part, innerHeight - 1)),
  );
  const shielded = hits.every((hit) => hit && !listener.contains(hit) && !hit.contains(listener));
  shields.set(element, { shielded, until: clock.tick + TICKS_BETWEEN_HIT_TESTS });
  return shielded;
}

function installListeners() {
  wrap(EventTarget.prototype, "addEventListener", (original) => {
    return function (...args) {
      const target = this ?? window;
      original.apply(target, args);
      listenedTypes.set(target, (listenedTypes.get(target) ?? new Set()).add(args[0]));
      awaitsAnimationEnds ||= /(animation|transition)end/i.test(args[0]);
    };
  });
}
