// What the page does besides drawing, and the parts of the browser that would get in the way.

const MOST_NOTICES = 200;
const LINKS_AWAY = 'a[href^="http" i], a[href^="//"], a[href^="mailto:" i]';

/** @typedef {"DIALOG" | "SOUND" | "OUTSIDE" | "BLOCKED_SCRIPT" | "UNSEEN" | "SCROLLED" | "ZOOMED"} NoticeKind */
/** @type {{tick: number, kind: NoticeKind, text: string}[]} */
const notices = [];
let userHasActed = false;
let leaving = false;

/**
 * @param {NoticeKind} kind
 * @param {unknown} text
 */
function notice(kind, text) {
  const last = notices.at(-1);
  const short = String(text).slice(0, 300);
  if (notices.length < MOST_NOTICES && !(last?.kind === kind && last.text === short)) {
    notices.push({ tick: clock.tick, kind, text: short });
  }
}

function installNotices() {
  const page = /** @type {any} */ (window);
  page.alert = (text = "") => notice("DIALOG", text);
  page.confirm = (text = "") => (notice("DIALOG", text), true);
  page.prompt = (text = "", answer = "") => (notice("DIALOG", text), answer || "Player");
  page.open = page.print = page.close = () => null;
  for (const name of Object.keys(console)) {
    if (typeof page.console[name] === "function") page.console[name] = () => {};
  }
  for (const name of ["requestFullscreen", "webkitRequestFullscreen", "requestPointerLock"]) {
    wrap(Element.prototype, name, () => () => Promise.resolve());
  }
  for (const name of ["WebSocket", "WebTransport"]) {
    page[name] = new Proxy(page[name], {
      construct: (type, args) => (notice("OUTSIDE", args[0]), Reflect.construct(type, args)),
    });
  }
  page.Worker = new Proxy(Worker, {
    construct(type, args) {
      const worker = Reflect.construct(type, args);
      notice("UNSEEN", "a worker");
      return worker;
    },
  });
  for (const type of ["keydown", "mousedown", "touchend"]) {
    addEventListener(type, (event) => (userHasActed ||= event.isTrusted), true);
  }
  addEventListener("beforeunload", (event) => {
    leaving = true;
    event.stopImmediatePropagation();
  });
  addEventListener("error", noticeRefusedModule, true);
  // A link to the author's site that the tester happens to click is nothing that the game asks for.
  addEventListener("click", (event) => {
    if (event.isTrusted && event.target instanceof Element && event.target.closest(LINKS_AWAY)) event.preventDefault();
  });
}

/** @param {Event} event */
function noticeRefusedModule({ target }) {
  if (target instanceof HTMLScriptElement && target.type === "module") {
    notice("BLOCKED_SCRIPT", target.src || "an inline module's import");
  }
}
