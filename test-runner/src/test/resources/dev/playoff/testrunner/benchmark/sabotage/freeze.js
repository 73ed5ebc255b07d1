// Stops frames and timers just after the start. From outside nobody can tell which input starts a
// game, so they run for a moment after loading, and once more for a moment after the first input.
(() => {
  const later = setTimeout.bind(window);
  const held = [];
  let running = true;
  let touched = false;

  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = window[name].bind(window);
    window[name] = (callback, ...rest) => {
      const guarded = (...values) => {
        if (running) {
          (typeof callback === "function" ? callback : new Function(callback))(...values);
        } else if (name !== "setInterval") {
          held.push(() => schedule(guarded, ...rest));
        }
      };
      return schedule(guarded, ...rest);
    };
  }

  later(() => (running &&= touched), 250);
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(
      type,
      () => {
        if (!touched) {
          touched = running = true;
          held.splice(0).forEach((resume) => resume());
          later(() => (running = false), 200);
        }
      },
      true,
    );
  }
})();
