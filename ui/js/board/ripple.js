// A brief ring around a cell. It is one element, however many cells changed.

import { el } from "../kit/dom.js";

/** @typedef {keyof typeof KINDS} RippleKind */

/** The radius is in cells. The ring of a long press must be wider than the finger. */
const KINDS = {
  hold: { radius: 1.8, duration: 300 },
  flood: { radius: 2.5, duration: 240 },
  lost: { radius: 4, duration: 500 },
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** A flood that takes longer than this to reach the screen has had a slow frame. */
const SLOW_MS = 40;
/** Floods come in the midst of play, so after this many slow ones they go without their ring. */
const MOST_SLOW_FLOODS = 2;
let slowFloods = 0;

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
  if (kind === "flood" && slowFloods >= MOST_SLOW_FLOODS) return;
  if (kind === "flood") timeFlood();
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

function timeFlood() {
  const start = performance.now();
  const judge = () => (slowFloods += Number(performance.now() - start > SLOW_MS));
  requestAnimationFrame(() => requestAnimationFrame(judge));
}
