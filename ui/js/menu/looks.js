// The choice of a look: a little board in each palette, drawn with the palette's own colours.

import { el, icon } from "../kit/dom.js";
import { settings } from "../settings.js";
import { t } from "../words/words.js";

/** @import { Palette, Settings } from "../types" */

/** @type {(Palette | "retro")[]} Retro is the look that is stored as `classic`. */
const PALETTES = ["sky", "lagoon", "iris", "blossom", "ink", "retro"];

/** @param {(changes: Partial<Settings>) => unknown} change */
export function lookChoice(change) {
  const chosen = settings.look === "classic" ? "retro" : settings.palette;
  const options = PALETTES.map((palette) => {
    const onchange = () =>
      change(palette === "retro" ? { look: "classic" } : { look: "soft", palette });
    const state = { value: palette, checked: palette === chosen, onchange };
    return el(
      "label",
      { "data-palette": palette },
      el("input", { type: "radio", name: "look", ...state }),
      littleBoard(),
      el("span", {}, t(`menu.palettes.${palette}`)),
    );
  });
  const legend = el("legend", {}, t("menu.look"));
  return el("fieldset", { class: "choice" }, legend, el("div", { class: "looks" }, ...options));
}

function littleBoard() {
  const cells = [..."1F..123F"].map((symbol) =>
    Number(symbol)
      ? el("b", { class: `n${symbol}`, "data-number": symbol })
      : el("b", {}, symbol === "F" && icon("flag")),
  );
  return el("span", { class: "little-board", "aria-hidden": true }, ...cells);
}
