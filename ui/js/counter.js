// A row of figures for players who ask for them, over the running game or a replay.

import { el, fill, setText } from "./kit/dom.js";
import { efficiencyText, hundredths, speedText } from "./words/format.js";
import { t } from "./words/words.js";

/** @import { Figures } from "./types" */

export class Counter {
  #element;
  #names = "";

  /** @param {HTMLElement} element An empty description list. */
  constructor(element) {
    this.#element = element;
  }

  /**
   * The 3BV that is done would betray a covered opening, so a game under way shows none of it.
   * @param {{ clicks: number, opened: number }} counts
   * @param {number} elapsedMs
   * @param {boolean} withTime
   */
  showPlay({ clicks, opened }, elapsedMs, withTime) {
    // In the first second a rate says nothing, and is too long for its place.
    const perSecond = (/** @type {number} */ count) =>
      speedText(elapsedMs < 1000 ? null : (count * 1000) / elapsedMs);
    this.#show([
      ...(withTime ? [[t("game.counter.time"), hundredths(elapsedMs)]] : []),
      [t("game.counter.clicks"), `${clicks}`],
      [t("game.counter.clickRate"), perSecond(clicks)],
      [t("game.counter.cellRate"), perSecond(opened)],
    ]);
  }

  /** @param {Figures} figures */
  showFigures({ clicks, bbbv, bbbvSolved, speed, efficiency, estimatedMs }) {
    this.#show([
      [
        bbbvSolved === bbbv ? t("game.counter.time") : t("game.counter.estimate"),
        estimatedMs ? hundredths(estimatedMs) : "–",
      ],
      [t("game.counter.clicks"), `${clicks}`],
      ["3BV", bbbvSolved === bbbv ? `${bbbv}` : `${bbbvSolved}/${bbbv}`],
      ["3BV/s", speedText(speed)],
      [t("game.counter.efficiency"), efficiency === null ? "–" : efficiencyText(efficiency)],
    ]);
  }

  /** @param {string[][]} figures Each is a name and its value. */
  #show(figures) {
    const names = figures.map(([name]) => name);
    if (names.join() !== this.#names) {
      this.#names = names.join();
      fill(this.#element, ...names.map((name) => el("div", {}, el("dt", {}, name), el("dd"))));
    }
    this.#element.querySelectorAll("dd").forEach((value, at) => setText(value, figures[at][1]));
  }
}
