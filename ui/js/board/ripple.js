// The brief animation of a flood, a win or a loss. It is one element, however many cells changed.

import { el } from "../dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} grid
 * @param {"flood" | "won" | "lost"} kind
 * @param {{ x: number, y: number, radius: number }} circle In pixels from the grid's corner.
 */
export function ripple(grid, kind, { x, y, radius }) {
  if (reducedMotion.matches) return;
  const ring = el("div", { class: `ripple ${kind}`, "aria-hidden": true });
  ring.style.left = `${x - radius}px`;
  ring.style.top = `${y - radius}px`;
  ring.style.width = ring.style.height = `${2 * radius}px`;
  grid.append(ring);
  const frames = { transform: ["scale(0.1)", "scale(1)"], opacity: [0.55, 0] };
  const timing = { duration: kind === "flood" ? 280 : 600, easing: "ease-out" };
  ring.animate(frames, timing).onfinish = () => ring.remove();
}
