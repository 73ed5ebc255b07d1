// A phone's screen. The browser reads gestures by the real clock, so this makes them follow ours.

const LONG_PRESS_TICKS = 30;
const SLOW_TAP_MILLIS = 250;
const FINGER_TYPES = ["touchstart", "touchmove", "touchend", "pointerover", "pointerenter", "pointerdown", "pointerup", "pointerout", "pointerleave"];
const CLICK_TYPES = ["mousemove", "mousedown", "mouseup", "click"];
const onPhone = navigator.maxTouchPoints > 0;

/** The gesture in hand. `echoing` is set while a tap is repeated only for the sake of its click. */
const gesture = { tick: 0, began: 0, events: /** @type {Event[]} */ ([]), down: false, clicked: false, taken: false, echoing: false };
/** Where the screen was on the page, and how large, before the last touch. */
let view = { x: 0, y: 0, scale: 1 };
let touched = false;
let viewMoved = false;

function currentView() {
  const { pageLeft: x, pageTop: y, scale } = /** @type {VisualViewport} */ (visualViewport);
  return { x, y, scale };
}

/** Touches are aimed by what the compositor knows, which is two real frames old. */
async function awaitCompositor() {
  for (let frame = 0; frame < 2; frame++) await new Promise((resolve) => real.frame(resolve));
}

/**
 * Only an element can bring a place into view where the page is wider than the screen.
 * @param {number} x
 * @param {number} y
 * @param {ScrollLogicalPosition} where
 */
function panTo(x, y, where) {
  const pin = document.createElement("playoff-pin");
  pin.style.cssText = `all: initial; position: absolute; left: ${x}px; top: ${y}px; width: 1px; height: 1px`;
  document.documentElement.append(pin);
  pin.scrollIntoView({ block: where, inline: where, behavior: "instant" });
  pin.remove();
}

/**
 * Scrolls to a place on the page if a player would have to, and says where it is on the screen.
 * The answer is empty if all of the page is in view, so that its places are the screen's.
 * @param {number} x
 * @param {number} y
 */
async function reach(x, y) {
  const { width, height } = /** @type {VisualViewport} */ (visualViewport);
  const page = reachableBox();
  view = currentView();
  const hidden = x < view.x || x >= view.x + width || y < view.y || y >= view.y + height;
  if (hidden && x >= 0 && x < page.w && y >= 0 && y < page.h) {
    panTo(x, y, "center");
    viewMoved = true;
  }
  view = currentView();
  if (!touched || (hidden && viewMoved)) await awaitCompositor();
  touched = true;
  if (page.w <= width + 1 && page.h <= height + 1) return "";
  return `${Math.max(0, Math.min(x - view.x, width - 1))} ${Math.max(0, Math.min(y - view.y, height - 1))}`;
}

/** Notes what a touch has done to the view. On a busy machine, a tap may have become a long press. */
async function settle() {
  if (gesture.taken && !gesture.echoing) {
    await awaitCompositor();
    const now = currentView();
    const distance = Math.round(Math.hypot(now.x - view.x, now.y - view.y));
    if (Math.abs(now.scale / view.scale - 1) > 0.01) notice("ZOOMED", now.scale.toFixed(2));
    else if (distance > 0) notice("SCROLLED", distance);
    viewMoved = true;
  }
  const types = gesture.events.map((event) => event.type).join();
  gesture.echoing =
    !gesture.echoing &&
    !gesture.clicked &&
    types === "touchstart,touchend" &&
    !gesture.events.some((event) => event.defaultPrevented) &&
    clock.tick - gesture.tick < LONG_PRESS_TICKS &&
    real.now() - gesture.began > SLOW_TAP_MILLIS;
  return gesture.echoing ? "click owed" : "";
}

/** Back to the top left, where marks have their places. */
function restoreView() {
  if (!viewMoved || gesture.down) return;
  panTo(0, 0, "start");
  viewMoved = false;
}

/** With the fields of Viewport.java. */
function viewportOfPhone() {
  const { width, height, scale } = /** @type {VisualViewport} */ (visualViewport);
  const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
  const fixed = [document.documentElement, document.body].some((part) => part && /hidden|clip/.test(real.style(part).overflowX));
  return { width: Math.round(width), height: Math.round(height), scale, layoutWidth: clientWidth, pageWidth: Math.max(fixed ? 0 : scrollWidth, innerWidth) };
}

/** @param {Event} event */
function followFinger(event) {
  if (gesture.echoing) return event.stopImmediatePropagation();
  if (!(event instanceof TouchEvent)) return;
  if (event.type === "touchstart" && event.touches.length === 1) {
    Object.assign(gesture, { tick: clock.tick, began: real.now(), events: [], clicked: false, taken: false });
  }
  gesture.down = event.touches.length > 0;
  gesture.events.push(event);
}

/** @param {Event} event */
function hide(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function installTouch() {
  /** @type {(type: string, listener: (event: Event) => void) => void} */
  const on = (type, listener) =>
    real.listen.call(window, type, (event) => event.isTrusted && listener(event), { capture: true, passive: false });
  for (const type of FINGER_TYPES) on(type, followFinger);
  for (const type of CLICK_TYPES) {
    on(type, (event) => (clock.tick - gesture.tick < LONG_PRESS_TICKS ? (gesture.clicked = true) : hide(event)));
  }
  for (const type of ["keyup", "contextmenu", "dragstart", "selectstart"]) on(type, hide);
  on("scroll", ({ target }) => gesture.taken && target instanceof Element && notice("SCROLLED", target.scrollTop || target.scrollLeft));
  on("pointercancel", () => (gesture.taken = true));
}
