// The page's time. It moves only when a tick is asked for, and all its clocks move together.

/** Just over 1000 / 60, and exact in binary: by rounding, a game that caps its frames would skip some. */
const TICK_MILLIS = 4267 / 256;
const OPENED_MILLIS = 100;
const READS_OF_A_BUSY_WAIT = 200000;

/** `turn` changes before and after each tick, so it tells apart what input and ticks have drawn. */
const clock = { tick: 0, turn: 0, epoch: Date.UTC(2026, 0, 15, 12), now: OPENED_MILLIS, reads: 0, ticksToLook: 0 };

/** @typedef {{at: number, run: Function, args: any[], every: number | null}} Timer */
/** @type {Map<number, Timer>} */
const timers = new Map();
/** @type {Map<number, FrameRequestCallback>} */
let frameRequests = new Map();
/** @type {Map<number, FrameRequestCallback>} */
let framesDue = new Map();
let lastHandle = 0;
/** @type {Set<string>} */
const reportedErrors = new Set();

function readClock() {
  // A loop that waits for the time to pass would otherwise never end.
  if (++clock.reads > READS_OF_A_BUSY_WAIT) clock.now += 0.05;
  return clock.now;
}

/**
 * @param {any} handler
 * @param {any} delay
 * @param {any[]} args
 * @param {boolean} repeats
 */
function addTimer(handler, delay, args, repeats) {
  const millis = Math.max(delay | 0, 4);
  const run = typeof handler === "function" ? handler : () => window.eval(String(handler));
  timers.set(++lastHandle, { at: clock.now + millis, run, args, every: repeats ? millis : null });
  return lastHandle;
}

/**
 * Calls the game, and reports what it throws as the browser would, though each message only once.
 * @param {Function} callback
 * @param {any[]} args
 */
function callGame(callback, args) {
  try {
    callback.apply(window, args);
  } catch (error) {
    const message = String(error);
    if (reportedErrors.size < 20 && !reportedErrors.has(message)) {
      reportedErrors.add(message);
      real.report(error);
    }
  }
}

/** Runs one frame: the timers that fall due, then the frame callbacks. Promises settle between. */
async function runTick() {
  clock.tick++;
  clock.turn++;
  clock.reads = 0;
  reseed(clock.tick);
  const end = clock.now + TICK_MILLIS;
  for (let due = timersDue(end); due.length > 0; due = timersDue(end)) {
    for (const [handle, timer] of due) {
      if (!timers.has(handle)) continue;
      clock.now = Math.max(clock.now, timer.at);
      if (timer.every === null) timers.delete(handle);
      else timer.at += timer.every;
      callGame(timer.run, timer.args);
      await undefined;
    }
  }
  clock.now = Math.max(clock.now, end);
  framesDue = frameRequests;
  frameRequests = new Map();
  for (const callback of framesDue.values()) {
    callGame(callback, [end]);
    await undefined;
  }
  clock.turn++;
}

/** @param {number} end */
function timersDue(end) {
  const due = [];
  for (const entry of timers) if (entry[1].at <= end) due.push(entry);
  return due.sort((one, other) => one[1].at - other[1].at);
}

function installClock() {
  const page = /** @type {any} */ (window);
  /** @type {(handler: any, delay: any, ...args: any[]) => number} */
  page.setTimeout = (handler, delay, ...args) => addTimer(handler, delay, args, false);
  /** @type {(handler: any, delay: any, ...args: any[]) => number} */
  page.setInterval = (handler, delay, ...args) => addTimer(handler, delay, args, true);
  page.clearTimeout = page.clearInterval = page.cancelIdleCallback = (/** @type {any} */ handle) =>
    void timers.delete(Number(handle));
  page.requestIdleCallback = (/** @type {any} */ handler) =>
    addTimer(handler, 0, [{ didTimeout: false, timeRemaining: () => 10 }], false);
  page.requestAnimationFrame = page.webkitRequestAnimationFrame = (/** @type {any} */ callback) => {
    if (typeof callback !== "function") return real.frame(callback);
    frameRequests.set(++lastHandle, callback);
    return lastHandle;
  };
  page.cancelAnimationFrame = page.webkitCancelAnimationFrame = (/** @type {any} */ handle) => {
    frameRequests.delete(handle);
    framesDue.delete(handle);
  };
  Performance.prototype.now = readClock;
  defineGetter(Performance.prototype, "timeOrigin", () => clock.epoch);
  defineGetter(Event.prototype, "timeStamp", readClock);
  defineGetter(AnimationTimeline.prototype, "currentTime", readClock);
  Date.now = () => Math.floor(clock.epoch + readClock());
  page.Date = new Proxy(Date, {
    apply: () => new Date(Date.now()).toString(),
    construct: (type, args, target) =>
      Reflect.construct(type, args.length > 0 ? args : [Date.now()], target),
  });
}
