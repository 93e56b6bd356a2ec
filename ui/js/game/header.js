// The clock, the mine count and the progress bar.

import { byId, setText } from "../kit/dom.js";

/** @import { View } from "../types" */

export class Header {
  #timer = 0;
  /** @type {() => number} */
  elapsedMs = () => 0;
  #progress = /** @type {HTMLProgressElement} */ (byId("progress"));

  /** @param {View} view */
  show({ status, elapsedMs, minesLeft, opened, safe }) {
    setText(byId("mines-left"), `${minesLeft}`);
    setText(byId("opened"), `${opened} / ${safe}`);
    byId("pause").toggleAttribute("disabled", status !== "playing" && status !== "paused");
    this.#progress.max = safe;
    this.#progress.value = opened;

    // The core keeps the time. Between views, the page adds what has passed since the last one.
    const startedAt = performance.now() - elapsedMs;
    this.elapsedMs = () => (status === "playing" ? performance.now() - startedAt : elapsedMs);
    /** @param {number} ms */
    const tick = (ms) => {
      setText(byId("seconds"), `${Math.floor(ms / 1000)}`);
      if (status !== "playing") return;
      this.#timer = setTimeout(() => tick(this.elapsedMs()), 1001 - (ms % 1000));
    };
    clearTimeout(this.#timer);
    tick(elapsedMs);
  }
}
