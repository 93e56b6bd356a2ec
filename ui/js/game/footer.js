// Reveal and Flag, and the buttons that take their place when the game is over.

import { byId } from "../kit/dom.js";
import { t } from "../words/words.js";

/** @import { Mode } from "../input/intents.js" */

/** For this long after the end, a press may still have been meant for the game. */
const GUARD_MS = 500;

export class Footer {
  /** @type {Mode} */
  mode = "reveal";
  /** Whether New board has given way to the game that a puzzle interrupted. */
  #leadsBack = false;
  #over = false;
  #endedAt = -Infinity;
  #modeChanged;

  /** @param {Record<"again" | "review" | "modeChanged", () => unknown>} actions */
  constructor({ again, review, modeChanged }) {
    this.#modeChanged = modeChanged;
    byId("mode-reveal").onclick = () => this.setMode("reveal");
    byId("mode-flag").onclick = () => this.setMode("flag");
    byId("again").onclick = () => this.hasSeenEnd && again();
    byId("review").onclick = () => this.hasSeenEnd && review();
  }

  /** Whether the game is over, and the player has had time to notice. */
  get hasSeenEnd() {
    return this.#over && performance.now() - this.#endedAt >= GUARD_MS;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    byId("mode-reveal").setAttribute("aria-pressed", `${mode === "reveal"}`);
    byId("mode-flag").setAttribute("aria-pressed", `${mode === "flag"}`);
    this.#modeChanged();
  }

  /** @param {boolean} leadsBack */
  offerWayBack(leadsBack) {
    if (leadsBack === this.#leadsBack) return;
    this.#leadsBack = leadsBack;
    const key = leadsBack ? "game.back" : "game.again";
    const label = byId("again").querySelector("[data-word]") ?? byId("again");
    label.setAttribute("data-word", key);
    label.textContent = t(key);
  }

  /**
   * @param {boolean} over
   * @param {boolean} byMove Whether a move has just been made, and others may be on their way.
   */
  show(over, byMove) {
    if (over === this.#over) return;
    this.#over = over;
    this.#endedAt = byMove ? performance.now() : -Infinity;
    byId("mode-reveal").hidden = byId("mode-flag").hidden = over;
    byId("again").hidden = byId("review").hidden = !over;
  }
}
