// The page's chance. Each tick has a stream of its own, so one extra roll in a twin, such as for
// a puff of exhaust, does not change everything that follows.

const dice = { seed: 1, state: 0 };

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

function installDice() {
  reseed(0);
  Math.random = roll;
  wrap(Crypto.prototype, "getRandomValues", () => (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = roll() * 256;
    return array;
  });
}
