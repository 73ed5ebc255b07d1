// CSS animations and transitions follow the clock. The browser's own timeline has been stopped.

/** @type {WeakSet<Animation>} */
const knownAnimations = new WeakSet();
/** Elements in an endless animation: they move whether or not the game runs. @type {Set<Element>} */
const loopingElements = new Set();
let animatedUntil = OPENED_MILLIS;
let anyAnimation = false;

async function advanceAnimations() {
  const elapsed = clock.now - animatedUntil;
  animatedUntil = clock.now;
  let anyEnded = false;
  loopingElements.clear();
  anyAnimation = false;
  for (const animation of document.getAnimations()) {
    const effect = /** @type {KeyframeEffect | null} */ (animation.effect);
    if (animation.playState !== "running" || !effect?.target) continue;
    const time = knownAnimations.has(animation) ? Number(animation.currentTime) : 0;
    const end = Number(effect.getComputedTiming().endTime);
    knownAnimations.add(animation);
    anyAnimation = true;
    if (end === Infinity) loopingElements.add(effect.target);
    if (time + elapsed < end) {
      animation.currentTime = time + elapsed;
    } else {
      anyEnded ||= awaitsAnimationEnds || animation.onfinish !== null;
      animation.finish();
    }
    // An endless animation is decoration, so its place matters less than the cost of finding it.
    if (end !== Infinity) restyle(effect.target);
  }
  // The events of an ending are sent with a real frame.
  if (anyEnded) await new Promise(real.frame);
}
