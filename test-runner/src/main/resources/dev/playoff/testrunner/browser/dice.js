// The page's chance. Each tick has a stream of its own, so one extra roll in a twin, such as for
// a puff of exhaust, does not change everything that follows.

const LOADED_ROLLS = 3;
const LOADED_RANGE = 0.01;

const dice = { seed: 1, state: 0 };
/** @type {Map<string, number>} */
const rollsByPlace = new Map();

/** @param {number} value */
function scramble(value) {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return value ^ (value >>> 15);
}

/** @param {number} tick */
function reseed(tick) {
  dice.state = scramble(scramble(dice.seed) + tick);
}

function roll() {
  dice.state = (dice.state + 0x9e3779b9) | 0;
  return (scramble(dice.state) >>> 0) / 2 ** 32;
}

/**
 * A seed below 0 loads the dice: the first rolls at each place in the code are as low as can be for
 * an odd seed, and as high for an even one. So whatever hangs on one roll goes both ways in two
 * games, while what is rolled all the time keeps its odds.
 */
function loadedRoll() {
  const place = String(new Error().stack);
  const count = rollsByPlace.get(place) ?? 0;
  if (count >= LOADED_ROLLS) return roll();
  rollsByPlace.set(place, count + 1);
  return (dice.seed % 2 === 0 ? 1 - LOADED_RANGE : 0) + roll() * LOADED_RANGE;
}

function installDice() {
  reseed(0);
  Math.random = () => (dice.seed < 0 ? loadedRoll() : roll());
  wrap(Crypto.prototype, "getRandomValues", () => (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = roll() * 256;
    return array;
  });
}
