// The line above the footer. It shows a notice if there is one, and otherwise the game's result.

import { byId, el, fill, iconButton } from "../dom.js";
import { words } from "../words/game.js";

/** @import { Child } from "../dom.js" */
/** @typedef {() => Child[]} Content Called again when the language changes. */

export class Strip {
  /** @type {Content[]} */
  #notices = [];
  /** @type {Content | undefined} */
  #result;

  /** @param {Content | undefined} content */
  setResult(content) {
    if (!content && !this.#result) return;
    this.#result = content;
    this.render();
  }

  /**
   * Shows a sentence until the player closes it.
   * @param {() => string} sentence
   */
  notify(sentence) {
    const close = () => {
      this.#notices = this.#notices.filter((other) => other !== notice);
      this.render();
    };
    /** @type {Content} */
    const notice = () => [
      el("span", { role: "alert" }, sentence()),
      iconButton("close", words().close, close),
    ];
    this.#notices.push(notice);
    this.render();
  }

  render() {
    const content = this.#notices.at(-1) ?? this.#result;
    fill(byId("strip"), content && el("div", { class: "strip-line" }, ...content()));
  }
}
