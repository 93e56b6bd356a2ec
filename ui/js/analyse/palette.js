// The buttons for what a cell can show.

import { symbolName } from "../board/symbols.js";
import { el, icon } from "../kit/dom.js";
import { t } from "../words/words.js";

const BRUSHES = [..."01234.5678F"];

/** @param {(symbol: string) => void} choose */
export function palette(choose) {
  const buttons = BRUSHES.map((symbol) =>
    el(
      "button",
      { title: symbolName(symbol), value: symbol, onclick: () => choose(symbol) },
      swatch(symbol),
    ),
  );
  return el(
    "div",
    { class: "palette", role: "group", "aria-label": t("analyse.brushes") },
    ...buttons,
  );
}

/** @type {(palette: HTMLElement, symbol: string) => void} */
export function pressBrush(palette, symbol) {
  for (const button of palette.querySelectorAll("button"))
    button.setAttribute("aria-pressed", `${button.value === symbol}`);
}

/** @param {string} symbol A cell that shows it, outside any board. */
export function swatch(symbol) {
  const kind = { ".": "covered", F: "flag", "~": "beyond" }[symbol] ?? `n${symbol}`;
  return el(
    "span",
    { class: `cell ${kind}` },
    symbol === "F" ? icon("flag") : /\d/.test(symbol) && symbol,
  );
}

/** @param {string} key As `keyOf` gives it. The board itself takes F. */
export const symbolOfKey = (key) =>
  [".", "delete", "backspace"].includes(key) ? "." : /^[0-8]$/.exec(key)?.[0];
