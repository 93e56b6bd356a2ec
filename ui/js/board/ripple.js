// A brief ring around a cell. No ordinary move has one, since the next click would wait for it to be drawn.

import { el } from "../kit/dom.js";

/** @typedef {keyof typeof KINDS} RippleKind */

/** The radius is in cells. The ring of a long press must be wider than the finger. */
const KINDS = {
  hold: { radius: 1.8, duration: 300 },
  lost: { radius: 4, duration: 500 },
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => reducedMotion.matches;

/**
 * @param {HTMLElement} grid
 * @param {RippleKind} kind
 * @param {{ x: number, y: number }} centre In pixels from the grid's corner.
 * @param {number} cellSize
 */
export function ripple(grid, kind, { x, y }, cellSize) {
  // The finger hides the flag, so a long press keeps its ring under reduced motion, without growing.
  const still = prefersStillness();
  if (still && kind !== "hold") return;
  const radius = KINDS[kind].radius * cellSize;
  grid.querySelector(".ripple")?.remove();
  const ring = el("div", { class: `ripple ${kind}`, "aria-hidden": true });
  ring.style.left = `${x - radius}px`;
  ring.style.top = `${y - radius}px`;
  ring.style.width = ring.style.height = `${2 * radius}px`;
  grid.append(ring);
  const frames = { transform: [`scale(${still ? 1 : 0.2})`, "scale(1)"], opacity: [0.6, 0] };
  const timing = { duration: KINDS[kind].duration, easing: "ease-out" };
  ring.animate(frames, timing).onfinish = () => ring.remove();
}
