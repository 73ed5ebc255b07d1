// Keeps a page current: at once when the scoreboard has news, and otherwise every few seconds.
(() => {
  const PAUSE_MILLIS = 150;
  const { events = "", seconds } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  /** @type {EventSource | undefined} */
  let source;
  let wanted = false;
  let loading = false;

  /**
   * Replaces only the parts that differ, so that clips play on and tables stay scrolled.
   * @param {Element[]} fresh
   */
  function update(fresh) {
    const focused = document.activeElement?.getAttribute("href");
    const old = [...main.children];
    if (old.length === fresh.length) {
      old.forEach((part, index) => part.isEqualNode(fresh[index]) || part.replaceWith(fresh[index]));
    } else {
      main.replaceChildren(...fresh);
    }
    if (focused && document.activeElement === document.body) {
      [...main.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
    }
  }

  async function refresh() {
    wanted = !document.hidden;
    if (loading) {
      return;
    }
    loading = true;
    while (wanted) {
      wanted = false;
      // While the scoreboard is away the page stays as it is.
      const page = await fetch(location.pathname).then((response) => response.text()).catch(() => "");
      const fresh = new DOMParser().parseFromString(page, "text/html").querySelector("main");
      if (fresh) {
        update([...fresh.children]);
      }
      await new Promise((resume) => setTimeout(resume, PAUSE_MILLIS));
    }
    loading = false;
  }

  /** A browser has few connections to one server, so a hidden tab gives its own back. */
  function listen() {
    source?.close();
    if (!document.hidden) {
      source = new EventSource(events);
      source.addEventListener("message", refresh);
    }
  }

  document.addEventListener("visibilitychange", listen);
  listen();
  setInterval(refresh, Number(seconds) * 1000);
})();
