// The celebration of a win: scraps of colour are thrown up from its card, and fade.

import { prefersStillness } from "../board/ripple.js";
import { byId, el } from "../kit/dom.js";

const FOR_A_WIN = { count: 16, duration: 900 };
const FOR_A_BEST = { count: 60, duration: 1700 };
/** Successive multiples of this, less their whole part, are spread evenly without a pattern. */
const GOLDEN = 0.618;

/** @param {boolean} isBest */
export function celebrate(isBest) {
  if (prefersStillness()) return;
  throwConfetti(byId("board"), isBest ? FOR_A_BEST : FOR_A_WIN);
  const pop = { transform: ["scale(0.85)", "scale(1.03)", "scale(1)"] };
  if (isBest)
    document.querySelector(".ending")?.animate(pop, { duration: 450, easing: "ease-out" });
}

/** The next game's clicks must not wait for the last one's confetti to be drawn. */
export function endCelebration() {
  document.querySelector(".confetti")?.remove();
}

/** @type {(room: HTMLElement, style: { count: number, duration: number }) => void} */
function throwConfetti(room, { count, duration }) {
  const [width, height] = [Math.min(room.clientWidth, 520), Math.min(room.clientHeight, 460)];
  const scraps = Array.from({ length: count }, (_, index) => {
    const scrap = el("span");
    scrap.style.background = `var(--n${1 + (index % 6)})`;
    return scrap;
  });
  const box = el("div", { class: "confetti", "aria-hidden": true }, ...scraps);
  room.append(box);
  const flights = scraps.map((scrap, index) => {
    const across = (index / (count - 1) - 0.5) * width * 0.9;
    const up = (0.35 + 0.6 * ((index * GOLDEN) % 1)) * height;
    /** @type {(x: number, y: number, turns: number) => string} */
    const at = (x, y, turns) => `translate(${x}px, ${-y}px) rotate(${turns + index / 7}turn)`;
    const frames = [
      { transform: at(0, 0, 0), easing: "ease-out" },
      { transform: at(across * 0.8, up, 1), opacity: 1, easing: "ease-in" },
      { transform: at(across, up * 0.6, 1.6), opacity: 0 },
    ];
    return scrap.animate(frames, { duration, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => box.remove());
}
