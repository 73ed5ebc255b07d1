// Replacing the browser's own functions, so that the game cannot tell.

/**
 * Puts a wrapper in a method's place, and returns the original.
 * @param {any} owner
 * @param {string} name
 * @param {(original: Function) => (this: any, ...args: any[]) => any} wrapper
 * @returns {Function}
 */
function wrap(owner, name, wrapper) {
  const original = owner[name];
  owner[name] = wrapper(original);
  return original;
}

/**
 * Runs a listener whenever a property has been set.
 * @param {object} owner
 * @param {string} name
 * @param {(target: any, value: any) => void} listener
 */
function afterSetting(owner, name, listener) {
  const original = Object.getOwnPropertyDescriptor(owner, name)?.set;
  Object.defineProperty(owner, name, {
    set(value) {
      original?.call(this, value);
      listener(this, value);
    },
  });
}

/**
 * @param {object} owner
 * @param {string} name
 * @param {(this: any) => any} get
 */
function defineGetter(owner, name, get) {
  Object.defineProperty(owner, name, { get, configurable: true });
}

const real = {
  now: performance.now.bind(performance),
  timeout: setTimeout.bind(window),
  frame: requestAnimationFrame.bind(window),
  report: reportError.bind(window),
  style: getComputedStyle.bind(window),
  scrollTo: scrollTo.bind(window),
  listen: EventTarget.prototype.addEventListener,
  post: MessagePort.prototype.postMessage,
  context: HTMLCanvasElement.prototype.getContext,
};
