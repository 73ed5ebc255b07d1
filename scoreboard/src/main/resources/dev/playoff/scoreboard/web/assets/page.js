// What every page does: unfold the evidence that a link points to, and post forms without losing them.
(() => {
  /** The target is an id, or a file and a line such as `js/main.js:12`. */
  function showTarget() {
    const name = decodeURIComponent(location.hash.slice(1));
    const [, file = "", line = ""] = /^(.*):(\d+)$/.exec(name) ?? [];
    const target = document.getElementById(name) ?? document.getElementById(file)?.querySelector(`[data-line="${line}"]`);
    if (target instanceof HTMLDetailsElement) {
      target.open = true;
    } else if (target && line) {
      target.classList.add("cited");
    }
    target?.scrollIntoView({ block: line ? "center" : "start" });
  }

  /** @param {HTMLFormElement} form */
  async function post(form) {
    const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));
    const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
    const fields = new URLSearchParams();
    new FormData(form).forEach((value, name) => value && fields.append(name, String(value)));
    button.disabled = true;
    try {
      const response = await fetch(location.pathname, { method: "POST", body: fields });
      if (!response.ok) {
        throw new Error(await response.text());
      }
      if (fields.has("who")) {
        localStorage.setItem("who", fields.get("who") ?? "");
      }
      form.reset();
      if (new URL(response.url).pathname === location.pathname) {
        location.reload();
      } else {
        location.assign(response.url);
      }
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    } finally {
      button.disabled = false;
    }
  }

  addEventListener("hashchange", showTarget);
  showTarget();
  for (const form of document.forms) {
    const who = form.elements.namedItem("who");
    if (who instanceof HTMLInputElement) {
      who.value ||= localStorage.getItem("who") ?? "";
    }
    const browser = form.elements.namedItem("browser");
    if (browser instanceof HTMLInputElement) {
      browser.value = localStorage.getItem("browser") ?? browser.value;
      localStorage.setItem("browser", browser.value);
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void post(form);
    });
  }
})();
