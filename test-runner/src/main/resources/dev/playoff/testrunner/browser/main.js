// What the tester calls. It only steps and observes; Java decides.

const LONGEST_CALL_MILLIS = 400;

/** While nobody takes a photo, the browser is spared from painting the page. */
const curtain = new CSSStyleSheet();
curtain.replaceSync(":root { opacity: 0 !important }");
/** With a transition on every element, the curtain would only begin to rise for the photo. */
const noFading = new CSSStyleSheet();
noFading.replaceSync(":root { transition: none !important }");
let lastLook = "";

/**
 * Runs ticks, and looks at each one whose number is a multiple of `every`. It may return early.
 * @param {number} first the tester's number of the present tick
 * @param {number} count
 * @param {number} every 0 for no looks
 * @returns {Promise<string>} JSON
 */
async function step(first, count, every) {
  const began = real.now();
  const offset = first - clock.tick;
  const frames = [];
  let tick = first;
  curtain.disabled = false;
  restoreView();
  await finishLayout();
  while (tick < first + count && !leaving && (tick === first || real.now() - began < LONGEST_CALL_MILLIS)) {
    if (isLoading()) await finishLoading();
    tick++;
    clock.ticksToLook = Math.min(every > 0 ? (every - (tick % every)) % every : count, first + count - tick);
    await runTick();
    if (startedSources.size > 0) listenForSound();
    const looking = every > 0 && tick % every === 0;
    if (tick % (anyAnimation ? 6 : 12) === 0) await advanceAnimations();
    if (looking) {
      const marks = JSON.stringify(look());
      const loops = timers.size + frameRequests.size;
      const viewport = onPhone ? `"viewport":${JSON.stringify(viewportOfPhone())},` : "";
      frames.push(`{"tick":${tick},"loops":${loops},${viewport}${marks === lastLook ? '"same":true' : '"marks":' + marks}}`);
      lastLook = marks;
    }
  }
  clock.ticksToLook = 0;
  // The tester points at places on the page, wherever a key or a photo has scrolled it.
  if (pageScrolls) real.scrollTo({ top: 0, behavior: "instant" });
  // Unhandled rejections are reported between tasks.
  await nextTask();
  const noticed = JSON.stringify(notices.splice(0).map((item) => ({ ...item, tick: item.tick + offset })));
  return `{"tick":${tick},"leaving":${leaving},"notices":${noticed},"looks":[${frames}]}`;
}

/**
 * Starts a scenario: another seed, and no memory of earlier ones.
 * @param {number} seed
 */
function begin(seed) {
  dice.seed = seed;
  reseed(0);
  // A game may take its chance from a clock, so each seed opens it at another time.
  clock.epoch += scramble(seed - 1) >>> 8;
  clock.now += scramble(seed - 1) & 63;
  localStorage.clear();
  sessionStorage.clear();
  window.name = "";
}

/** Waits for this document to load; the answer is empty if it is on its way out. */
async function ready() {
  if (leaving) return "";
  // A page that calls document.write as it loads never becomes complete, and loses our listener.
  const navigation = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
  while (document.readyState !== "complete" && !(navigation?.loadEventEnd > 0)) {
    await new Promise((resolve) => {
      real.listen.call(window, "load", resolve);
      real.timeout(resolve, 100);
    });
  }
  await nextTask();
  await finishLayout();
  return leaving ? "" : "ready";
}

function reveal() {
  paintScene();
  curtain.disabled = true;
}

if (window === window.top) {
  installClock();
  installDice();
  installLoading();
  installSound();
  installContext();
  installLayout();
  if (onPhone) installTouch();
  document.adoptedStyleSheets = [curtain, noFading];
  const stay = () => (leaving = false);
  Object.defineProperty(window, "__playoff", { value: { begin, ready, step, reveal, stay, reach, settle, survey } });
}
installNotices();
installListeners();
