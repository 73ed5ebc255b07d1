// Work that the browser does in real time. The clock waits for it, so that a slow machine and a
// fast one show the same frames.

const LONGEST_LOAD_MILLIS = 3000;
const TICKS_OF_PRELOADING = 30;

/** @type {Set<Promise<unknown>>} */
const loads = new Set();
let tasksPosted = false;
/** The sizes that resize observers have been told of. @type {Map<Element, string>} */
const observedSizes = new Map();
const turnstile = new MessageChannel();

/** @param {Promise<unknown>} work */
function awaitLoad(work) {
  const limit = new Promise((resolve) => real.timeout(resolve, LONGEST_LOAD_MILLIS));
  const done = () => loads.delete(load);
  /** @type {Promise<unknown>} */
  const load = Promise.race([work, limit]).then(done, done);
  loads.add(load);
}

/**
 * @param {EventTarget} target
 * @param {string[]} types
 */
function awaitEvent(target, types) {
  awaitLoad(
    new Promise((resolve) => {
      for (const type of types) real.listen.call(target, type, resolve, { once: true });
    }),
  );
}

/**
 * Makes the clock wait for the promises that a method returns. The game gets a promise of its
 * own, so that a rejection which it ignores is still reported.
 * @param {object} owner
 * @param {string} name
 */
function awaitCallsOf(owner, name) {
  wrap(owner, name, (original) => {
    return function (...args) {
      const work = original.apply(this, args);
      awaitLoad(work);
      return work.then();
    };
  });
}

function nextTask() {
  return new Promise((resolve) => {
    turnstile.port1.onmessage = resolve;
    real.post.call(turnstile.port2, null);
  });
}

function isLoading() {
  return tasksPosted || loads.size > 0;
}

async function finishLoading() {
  // Bounded, since a game may use messages or loads as its main loop.
  for (let round = 0; round < 8 && isLoading(); round++) {
    tasksPosted = false;
    await Promise.all(loads);
    await nextTask();
  }
}

/** A resize observer is told with a real frame, so a change of size waits for one. */
async function finishLayout() {
  let resized = false;
  for (const [element, told] of observedSizes) {
    const size = `${element.clientWidth} ${element.clientHeight}`;
    resized ||= size !== told;
    observedSizes.set(element, size);
  }
  if (resized) {
    await new Promise(real.frame);
    await nextTask();
  }
}

function installLoading() {
  wrap(ResizeObserver.prototype, "observe", (original) => {
    return function (...args) {
      original.apply(this, args);
      observedSizes.set(args[0], "");
    };
  });
  afterSetting(HTMLImageElement.prototype, "src", (image) => {
    if (image.complete) tasksPosted = true;
    else awaitEvent(image, ["load", "error"]);
  });
  afterSetting(HTMLScriptElement.prototype, "src", (script) => awaitEvent(script, ["load", "error"]));
  /** @param {HTMLMediaElement} media */
  const preload = (media) => {
    if (clock.tick < TICKS_OF_PRELOADING && media.src && media.preload !== "none") {
      awaitEvent(media, ["canplaythrough", "error"]);
    }
    return media;
  };
  afterSetting(HTMLMediaElement.prototype, "src", preload);
  window.Audio = new Proxy(Audio, {
    construct: (type, args, target) => preload(Reflect.construct(type, args, target)),
  });
  awaitCallsOf(window, "fetch");
  awaitCallsOf(window, "createImageBitmap");
  awaitCallsOf(HTMLImageElement.prototype, "decode");
  awaitCallsOf(BaseAudioContext.prototype, "decodeAudioData");
  awaitCallsOf(FontFace.prototype, "load");
  awaitCallsOf(WebAssembly, "instantiate");
  wrap(XMLHttpRequest.prototype, "send", (original) => {
    return function (...args) {
      original.apply(this, args);
      if (this.readyState !== this.DONE) awaitEvent(this, ["loadend"]);
    };
  });
  for (const owner of [MessagePort.prototype, window]) {
    wrap(owner, "postMessage", (original) => {
      return function (...args) {
        tasksPosted = true;
        return original.apply(this ?? window, args);
      };
    });
  }
}
