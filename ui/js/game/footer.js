// Reveal and Flag, and the buttons that take their place when the game is over.

import { byId } from "../kit/dom.js";

/** @import { Mode } from "../input/intents.js" */

/** The new buttons ignore taps for this long, since one may have been meant for Reveal or Flag. */
const GUARD_MS = 500;

export class Footer {
  /** @type {Mode} */
  mode = "reveal";
  #over = false;
  #endedAt = -Infinity;

  /** @param {Record<"again" | "review", () => unknown>} actions */
  constructor(actions) {
    byId("mode-reveal").onclick = () => this.setMode("reveal");
    byId("mode-flag").onclick = () => this.setMode("flag");
    for (const [id, action] of Object.entries(actions)) {
      byId(id).onclick = () => performance.now() - this.#endedAt >= GUARD_MS && action();
    }
    this.setMode("reveal");
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    byId("mode-reveal").setAttribute("aria-pressed", `${mode === "reveal"}`);
    byId("mode-flag").setAttribute("aria-pressed", `${mode === "flag"}`);
  }

  /** @param {boolean} over */
  show(over) {
    if (over === this.#over) return;
    this.#over = over;
    this.#endedAt = performance.now();
    byId("mode-reveal").hidden = byId("mode-flag").hidden = over;
    byId("again").hidden = byId("review").hidden = !over;
  }
}
