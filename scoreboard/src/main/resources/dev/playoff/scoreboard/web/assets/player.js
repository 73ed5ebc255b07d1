// Plays entries in sandboxed frames, at the size at which they were tested, and sets two side by side.
(() => {
  const DESKTOP = { width: 1280, height: 960 };
  const PHONE = { width: 390, height: 844 };
  const LARGEST_SAVE = 200_000;
  const onPhone = matchMedia("(max-width: 680px)");

  // A game may send its own frame elsewhere; this keeps it among the games, or at least on the disk.
  const games = new URL("../play/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `frame-src ${games.protocol === "file:" ? "file:" : games.origin + games.pathname}`;
  document.head.append(policy);

  /** @param {HTMLElement} player */
  const saveKey = (player) => `game:${new URL(player.dataset.game ?? "", location.href).pathname}`;

  /** @param {HTMLElement} player */
  const stageOf = (player) => /** @type {HTMLElement} */ (player.querySelector(".stage"));

  /** @param {HTMLElement} stage */
  function fit(stage) {
    const frame = stage.querySelector("iframe");
    if (frame) {
      const own = { width: stage.clientWidth, height: stage.clientHeight };
      const native = document.fullscreenElement === stage || (onPhone.matches && own.width >= 300);
      const { width, height } = native ? own : stage.classList.contains("phone") ? PHONE : DESKTOP;
      Object.assign(frame.style, {
        width: `${width}px`,
        height: `${height}px`,
        scale: Math.min(own.width / width, own.height / height),
      });
    }
  }

  const stages = new ResizeObserver((changes) => changes.forEach(({ target }) => fit(/** @type {HTMLElement} */ (target))));

  /** @param {HTMLElement} player */
  function play(player) {
    const stage = stageOf(player);
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts", "allow-forms", "allow-pointer-lock", "allow-modals");
    if (location.protocol === "file:") {
      // Without this a game could not load its own scripts. Each file is still an origin of its own.
      frame.sandbox.add("allow-same-origin");
    }
    frame.allow = "autoplay *; fullscreen *; gamepad *";
    frame.title = player.dataset.title ?? "";
    frame.name = localStorage.getItem(saveKey(player)) ?? "";
    frame.src = player.dataset.game ?? "";
    frame.addEventListener("load", () => frame.focus());
    stage.classList.add("playing");
    stage.replaceChildren(frame);
    fit(stage);
    stages.observe(stage);
  }

  addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    const player = button?.closest(".player");
    if (!button || !(player instanceof HTMLElement)) {
      return;
    }
    const stage = stageOf(player);
    if (button.dataset.do === "phone") {
      button.ariaPressed = String(stage.classList.toggle("phone"));
    }
    if (button.dataset.do !== "full" || !stage.querySelector("iframe")) {
      play(player);
    }
    if (button.dataset.do === "full") {
      void stage.requestFullscreen().then(() => stage.querySelector("iframe")?.focus());
    }
  });

  // Each game's storage is kept under a key of its own, and handed back as its frame's name.
  addEventListener("message", ({ source, data }) => {
    const player = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source)?.closest(".player");
    if (player instanceof HTMLElement && typeof data === "string" && data.startsWith('{"') && data.length <= LARGEST_SAVE) {
      localStorage.setItem(saveKey(player), data);
    }
  });

  const sides = [...document.querySelectorAll("[data-side]")];
  const choices = sides.map((side) => /** @type {HTMLSelectElement} */ (side.querySelector("select")));

  /** @param {number} index */
  function showSide(index) {
    const chosen = [...document.querySelectorAll("template")].find((entry) => entry.dataset.entry === choices[index].value);
    sides[index].querySelector(".column")?.replaceChildren(chosen?.content.cloneNode(true) ?? "");
    const [left, right] = sides.map((side) => [...side.querySelectorAll("[data-checks] > a")]);
    left.forEach((row, at) =>
      [row, right[at]].forEach((one) => one?.classList.toggle("differs", row.textContent !== right[at]?.textContent)),
    );
  }

  const linked = new URLSearchParams(location.hash.slice(1)).getAll("entry");
  choices.forEach((choice, index) => {
    choice.value = linked[index] ?? choice.value;
    showSide(index);
    choice.addEventListener("change", () => {
      showSide(index);
      history.replaceState(null, "", `#${new URLSearchParams(choices.map(({ value }) => ["entry", value]))}`);
    });
  });
})();
