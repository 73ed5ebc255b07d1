// Lays an 80% black layer over the page. Input still goes through it.
addEventListener("DOMContentLoaded", () => {
  const veil = document.createElement("div");
  veil.style.cssText =
    "all: initial; position: fixed; inset: 0; z-index: 2147483647; background: rgba(0, 0, 0, 0.8); pointer-events: none";
  document.body.append(veil);
});
