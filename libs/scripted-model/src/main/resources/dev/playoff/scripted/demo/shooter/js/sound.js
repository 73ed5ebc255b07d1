// @ts-check
/* exported Sound */

/** Start pitch, end pitch, length and volume of each effect. */
const TONES = {
  shot: [880, 520, 0.05, 0.015],
  hit: [300, 200, 0.05, 0.04],
  kill: [220, 50, 0.22, 0.1],
  coin: [1100, 1700, 0.09, 0.05],
  item: [440, 1320, 0.3, 0.08],
  alarm: [620, 380, 0.5, 0.07],
  crash: [180, 25, 0.8, 0.16],
};

class Sound {
  /** @type {AudioContext | null} */
  #context = null;
  muted = false;

  /** Browsers allow audio only after a gesture, so call this from one. */
  unlock() {
    this.#context ??= new AudioContext();
    this.#context.resume();
  }

  /** @param {keyof typeof TONES} name */
  play(name) {
    if (!this.#context || this.muted) return;
    const [from, to, length, volume] = TONES[name];
    const now = this.#context.currentTime;
    const oscillator = this.#context.createOscillator();
    const gain = this.#context.createGain();
    oscillator.type = "triangle";
    oscillator.frequency.setValueAtTime(from, now);
    oscillator.frequency.exponentialRampToValueAtTime(to, now + length);
    gain.gain.setValueAtTime(volume, now);
    gain.gain.exponentialRampToValueAtTime(0.001, now + length);
    oscillator.connect(gain).connect(this.#context.destination);
    oscillator.start(now);
    oscillator.stop(now + length);
  }
}
