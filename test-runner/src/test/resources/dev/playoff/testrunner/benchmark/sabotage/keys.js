// Swallows the keys that steer sideways. The others still start the game.
for (const type of ["keydown", "keypress", "keyup"]) {
  addEventListener(
    type,
    (event) => {
      if (["ArrowLeft", "ArrowRight", "KeyA", "KeyD"].includes(event.code)) {
        event.stopImmediatePropagation();
      }
    },
    true,
  );
}
