// @ts-check
/* global Input, Renderer, Sound, World */

/** @typedef {"title" | "playing" | "paused" | "over"} Phase */

/** A long gap between frames is cut to this, so that nothing jumps through the ship. */
const LONGEST_STEP = 0.05;

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const sound = new Sound();
const input = new Input(element("stage"));
const renderer = new Renderer(/** @type {HTMLCanvasElement} */ (element("view")));
let world = new World(sound);
/** @type {Phase} */
let phase = "title";
let lastFrame = 0;

/** @param {Phase} next */
function enter(next) {
  phase = next;
  for (const id of ["title", "paused", "over"]) element(id).hidden = id !== phase;
  element("hud").hidden = phase === "title";
}

function start() {
  if (phase !== "title" && phase !== "over") return;
  sound.unlock();
  world = new World(sound);
  enter("playing");
}

function togglePause() {
  if (phase === "playing") enter("paused");
  else if (phase === "paused") enter("playing");
}

/** @param {number} dt */
function play(dt) {
  world.update(dt, input);
  const distance = `${Math.floor(world.distance)} m`;
  element("score").textContent = String(world.score);
  element("distance").textContent = distance;
  element("coins").textContent = String(world.coins);
  if (!world.over) return;
  element("summary").textContent = `You flew ${distance} for ${world.score} points.`;
  enter("over");
}

/** @param {number} now */
function frame(now) {
  const dt = Math.min(LONGEST_STEP, (now - lastFrame) / 1000);
  lastFrame = now;
  if (phase === "playing") play(dt);
  if (phase !== "paused") world.effects.update(dt);
  renderer.draw(world);
  requestAnimationFrame(frame);
}

element("start").addEventListener("click", start);
element("restart").addEventListener("click", start);
window.addEventListener("keydown", (event) => {
  if (event.repeat) return;
  if (event.code === "Enter" || event.code === "Space") start();
  if (event.code === "KeyP" || event.code === "Escape") togglePause();
  if (event.code === "KeyM") sound.muted = !sound.muted;
});
requestAnimationFrame(frame);
