// A number in the header. The Retro look shows it in seven-segment digits, and others as text.

import { setText, svg } from "../kit/dom.js";
import { settings } from "../settings.js";

const DIGIT_WIDTH = 14;
/** @type {Record<string, [x: number, y: number, stroke: string]>} Clockwise from the top, then the middle. */
const SEGMENTS = {
  a: [4.6, 2, "h4.8"],
  b: [11.4, 4, "v5.6"],
  c: [11.4, 13.4, "v5.6"],
  d: [4.6, 21, "h4.8"],
  e: [2.6, 13.4, "v5.6"],
  f: [2.6, 4, "v5.6"],
  g: [4.6, 11.5, "h4.8"],
};
const LIT = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg".split(" ");

export class Readout {
  #unlit = svg("path", { class: "unlit" });
  #lit = svg("path");
  #digits = svg("svg", { class: "digits", "aria-hidden": true }, this.#unlit, this.#lit);
  #drawn = "";
  #text;

  /** @param {HTMLElement} text */
  constructor(text) {
    this.#text = text;
    text.after(this.#digits);
  }

  /** @param {number | undefined} value Without one, it shows a dash. */
  show(value) {
    setText(this.#text, `${value ?? "–"}`);
    const padded = value === undefined ? "---" : pad(value);
    if (settings.look !== "classic" || padded === this.#drawn) return;
    this.#drawn = padded;
    this.#digits.setAttribute("viewBox", `0 0 ${padded.length * DIGIT_WIDTH} 23`);
    this.#unlit.setAttribute("d", pathOf("8".repeat(padded.length)));
    this.#lit.setAttribute("d", pathOf(padded));
  }
}

/** @param {number} value */
const pad = (value) =>
  value < 0 ? `-${`${-value}`.padStart(2, "0")}` : `${value}`.padStart(3, "0");

/** @param {string} digits */
function pathOf(digits) {
  const strokes = [...digits].flatMap((digit, place) =>
    [...(digit === "-" ? "g" : LIT[Number(digit)])].map((segment) => {
      const [x, y, stroke] = SEGMENTS[segment];
      return `M${x + place * DIGIT_WIDTH} ${y}${stroke}`;
    }),
  );
  return strokes.join("");
}
