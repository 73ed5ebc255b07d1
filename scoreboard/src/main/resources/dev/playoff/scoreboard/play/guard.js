/*
 * Runs before a game's own code. It refuses to go on outside a sandboxed frame, confines the game
 * to its folder, and lends it the storage that an origin without a name lacks.
 * It is served as one line: use block comments only.
 */
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  /** Only a sandboxed document is refused its cookies. */
  function sandboxed() {
    try {
      void document.cookie;
      return false;
    } catch {
      return true;
    }
  }

  /* On disk, browsers give every file an origin of its own. */
  if (location.protocol !== "file:" && !sandboxed()) {
    document.write("<plaintext hidden>");
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts", "allow-forms", "allow-pointer-lock", "allow-modals");
    frame.style.cssText = "position:fixed;inset:0;width:100%;height:100%;border:0";
    frame.src = location.href.split(/[?#]/)[0] + "?framed";
    document.body.replaceChildren(location.search === "?framed" ? "" : frame);
    return;
  }

  const folder = new URL(script.dataset.folder ?? "", location.href);
  const own = folder.protocol === "file:" ? "file:" : folder.href.replace(/[;,]/g, encodeURIComponent);
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `default-src ${own} data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'none'`;
  if (folder.protocol === "file:") {
    /* A policy cannot name a folder on disk, and a framed page would run outside this one. */
    policy.content += "; frame-src 'none'; object-src 'none'";
  }
  document.head.append(policy);
  script.remove();

  /**
   * The frame's name outlives a reload, and the page around it sets the name from its own storage.
   * @type {Record<string, Record<string, string>>}
   */
  const saved = window.name.startsWith('{"') ? JSON.parse(window.name) : {};

  /** @param {string} kind */
  function storage(kind) {
    const items = new Map(Object.entries(saved[kind] ?? {}));
    const save = () => {
      saved[kind] = Object.fromEntries(items);
      window.name = JSON.stringify(saved);
      parent.postMessage(window.name, "*");
    };
    const methods = {
      /** @param {unknown} key */
      getItem: (key) => items.get(String(key)) ?? null,
      /** @type {(key: unknown, value: unknown) => void} */
      setItem: (key, value) => (items.set(String(key), String(value)), save()),
      /** @param {unknown} key */
      removeItem: (key) => (items.delete(String(key)), save()),
      clear: () => (items.clear(), save()),
      /** @param {number} index */
      key: (index) => [...items.keys()][index] ?? null,
    };
    return new Proxy(methods, {
      get: (target, key) => (key === "length" ? items.size : (Reflect.get(target, key) ?? items.get(String(key)))),
      set: (target, key, value) => (target.setItem(key, value), true),
      deleteProperty: (target, key) => (target.removeItem(key), true),
      has: (target, key) => key in target || items.has(String(key)),
      ownKeys: () => [...items.keys()],
      getOwnPropertyDescriptor: (_, key) =>
        items.has(String(key)) ? { value: items.get(String(key)), enumerable: true, configurable: true } : undefined,
    });
  }

  for (const kind of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, kind, { value: storage(kind), configurable: true });
  }
  const cookies = storage("cookies");
  Object.defineProperty(document, "cookie", {
    get: () => Object.values(cookies).join("; "),
    set(cookie) {
      cookies.setItem(String(cookie).split("=")[0].trim(), String(cookie).split(";")[0].trim());
    },
  });
})();
