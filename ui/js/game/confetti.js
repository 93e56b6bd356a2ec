// The celebration of a win: scraps of colour are thrown up from below the board, and fade.

import { el } from "../kit/dom.js";

const SCRAPS = 28;
const DURATION_MS = 1100;
/** Successive multiples of this, less their whole part, are spread evenly without a pattern. */
const GOLDEN = 0.618;

/** @param {HTMLElement} room */
export function throwConfetti(room) {
  const [width, height] = [Math.min(room.clientWidth, 520), Math.min(room.clientHeight, 460)];
  const scraps = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = el("span");
    scrap.style.background = `var(--n${1 + (index % 6)})`;
    return scrap;
  });
  const box = el("div", { class: "confetti", "aria-hidden": true }, ...scraps);
  room.append(box);
  const flights = scraps.map((scrap, index) => {
    const across = (index / (SCRAPS - 1) - 0.5) * width * 0.9;
    const up = (0.35 + 0.6 * ((index * GOLDEN) % 1)) * height;
    /** @type {(x: number, y: number, turns: number) => string} */
    const at = (x, y, turns) => `translate(${x}px, ${-y}px) rotate(${turns + index / 7}turn)`;
    const frames = [
      { transform: at(0, 0, 0), easing: "ease-out" },
      { transform: at(across * 0.8, up, 1), opacity: 1, easing: "ease-in" },
      { transform: at(across, up * 0.6, 1.6), opacity: 0 },
    ];
    return scrap.animate(frames, { duration: DURATION_MS, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => box.remove());
}
