// Throws once, after the first input, from a timer that the game does not depend on.
(() => {
  let thrown = false;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(
      type,
      () => {
        if (!thrown) {
          thrown = true;
          setTimeout(() => {
            throw new TypeError("Cannot read properties of undefined (reading 'x')");
          }, 100);
        }
      },
      true,
    );
  }
})();
