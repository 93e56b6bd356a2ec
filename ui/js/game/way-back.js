// While a daily puzzle interrupts a game, the strip and the footer lead back to that game.

import { invoke } from "../api.js";
import { el } from "../kit/dom.js";
import { t } from "../words/words.js";

/** @import { View } from "../types" */
/** @import { GameScreen } from "./screen.js" */

export class WayBack {
  isOpen = false;
  /** @type {string | undefined} The game that was last asked about. */
  #id;
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {View} view */
  async follow({ id, daily }) {
    if (id === this.#id) return;
    this.#id = id;
    this.#show(false);
    if (daily && (await invoke("daily_calendar")).canGoBack && id === this.#id) this.#show(true);
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    const onclick = () => this.#screen.restart();
    const line = () => [el("button", { class: "quiet", onclick }, t("game.goBack"))];
    this.isOpen = isOpen;
    this.#screen.strip.set("wayBack", isOpen ? line : undefined);
    this.#screen.footer.offerWayBack(isOpen);
  }
}
