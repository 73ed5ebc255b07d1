// Audio contexts that follow the clock and Chromium's autoplay rule, and never make a noise.

/** @type {WeakMap<object, Set<any>>} */
const audioOutputs = new WeakMap();
/** An exponential fade cannot reach 0, so games end it at about this gain. */
const FADED = 0.01;
const INAUDIBLE = 0.001;
/** The highest value in each parameter's schedule. @type {WeakMap<object, number>} */
const scheduledPeaks = new WeakMap();
/** Sources that have started; whether they are heard is known once they are wired up. */
const startedSources = new Set();

class SilentContext extends OfflineAudioContext {
  #running = userHasActed;
  #stoppedByGame = false;
  #seconds = 0;
  #since = clock.now;
  baseLatency = 0.01;

  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(2, 128, options?.sampleRate ?? 44100);
  }

  /** @returns {AudioContextState} */
  get state() {
    return this.#running ? "running" : "suspended";
  }

  get currentTime() {
    return this.#seconds + (this.#running ? (clock.now - this.#since) / 1000 : 0);
  }

  /** @param {boolean} running */
  #set(running) {
    this.#seconds = this.currentTime;
    this.#since = clock.now;
    this.#running = running;
  }

  /** Chromium wakes a context that only the autoplay rule holds back when a source starts. */
  wake() {
    if (!this.#stoppedByGame) this.#set(userHasActed);
  }

  async resume() {
    this.#stoppedByGame = false;
    this.wake();
  }

  async suspend() {
    this.#stoppedByGame = true;
    this.#set(false);
  }

  close() {
    return this.suspend();
  }

  createMediaElementSource() {
    return this.createGain();
  }

  createMediaStreamDestination() {
    return this.createGain();
  }
}

/**
 * @param {any} node
 * @param {number} depth
 * @returns {boolean}
 */
function reachesSpeakers(node, depth) {
  if (node === node.context?.destination) return true;
  const muted = node instanceof GainNode && (scheduledPeaks.get(node.gain) ?? Math.abs(node.gain.value)) <= INAUDIBLE;
  const outputs = [...(audioOutputs.get(node) ?? [])];
  return !muted && depth < 12 && outputs.some((next) => reachesSpeakers(next, depth + 1));
}

/** Such a buffer is played only to unlock a phone's audio. @param {any} source */
function isBlank(source) {
  return source instanceof AudioBufferSourceNode && !source.buffer?.getChannelData(0).some(Boolean);
}

function listenForSound() {
  for (const source of startedSources) {
    if (source.context.state === "running" && reachesSpeakers(source, 0) && !isBlank(source)) {
      notice("SOUND", "synthesised");
      startedSources.clear();
    } else if (startedSources.size > 8) {
      startedSources.delete(source);
    }
  }
}

/** The addresses of recorded sounds that have been played, and those of them that did load. */
const triedSources = new Set();
const heardSources = new Set();

function installSound() {
  Object.assign(window, { AudioContext: SilentContext, webkitAudioContext: SilentContext });
  wrap(AudioNode.prototype, "connect", (original) => {
    return function (...args) {
      const result = original.apply(this, args);
      audioOutputs.set(this, (audioOutputs.get(this) ?? new Set()).add(args[0]));
      if (this instanceof ScriptProcessorNode) startedSources.add(this);
      return result;
    };
  });
  for (const type of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    wrap(type.prototype, "start", (original) => {
      return function (...args) {
        original.apply(this, args);
        if (this.context instanceof SilentContext) {
          this.context.wake();
          startedSources.add(this);
        }
      };
    });
  }
  const ramps = ["linearRampToValueAtTime", "exponentialRampToValueAtTime", "setTargetAtTime"];
  for (const name of ["setValueAtTime", "setValueCurveAtTime", ...ramps]) {
    wrap(AudioParam.prototype, name, (original) => {
      return function (...args) {
        const ramp = ramps.includes(name);
        const target = Math.abs(name === "setValueCurveAtTime" ? Math.max(...args[0]) : args[0]);
        const before = scheduledPeaks.get(this) ?? (ramp || this.value !== this.defaultValue ? Math.abs(this.value) : 0);
        scheduledPeaks.set(this, Math.max(before, ramp && target <= FADED ? 0 : target));
        return original.apply(this, args);
      };
    });
  }
  afterSetting(AudioParam.prototype, "value", (parameter) => scheduledPeaks.delete(parameter));
  wrap(HTMLMediaElement.prototype, "play", () => {
    return async function () {
      if (!(this.src || this.currentSrc) || this.muted || this.volume === 0) return;
      // Only loading tells a sound from a missing or invented file.
      if (this.readyState === this.HAVE_NOTHING && !this.error && !triedSources.has(this.src)) {
        triedSources.add(this.src);
        this.preload = "auto";
        awaitEvent(this, ["loadedmetadata", "error"]);
        real.listen.call(this, "loadedmetadata", () => heardSources.add(this.src) && notice("SOUND", "recorded"));
      } else if (this.readyState > this.HAVE_NOTHING || heardSources.has(this.src)) {
        notice("SOUND", "recorded");
      }
    };
  });
}
