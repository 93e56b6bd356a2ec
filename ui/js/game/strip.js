// The space above the footer. Of everything waiting to be shown there, it shows the most urgent.

import { byId, el, fill, iconButton } from "../kit/dom.js";
import { words } from "../words/words.js";

/** @import { Child } from "../kit/dom.js" */
/** @typedef {() => Child[]} Content Called again when the language changes. */
/** @typedef {{ sentence: () => string, lasting: boolean }} Notice */
/** @typedef {typeof URGENCY[number]} Slot */

const URGENCY = /** @type {const} */ (["dealing", "hint", "notice", "offer", "result", "welcome"]);

export class Strip {
  /** @type {Partial<Record<Slot, Content>>} */
  #slots = {};
  /** @type {Notice[]} */
  #notices = [];
  /** @type {Content | undefined} */
  #shown;

  /**
   * @param {Slot} slot
   * @param {Content | undefined} content
   */
  set(slot, content) {
    this.#slots[slot] = content;
    if (this.#mostUrgent() !== this.#shown) this.render();
  }

  /**
   * Shows a sentence until the player closes it.
   * @param {() => string} sentence
   * @param {{ lasting?: boolean }} [options] A lasting notice is spared by `clearNotices`.
   */
  notify(sentence, { lasting = false } = {}) {
    const others = this.#notices.filter((other) => other.sentence() !== sentence());
    this.#setNotices([...others, { sentence, lasting }]);
  }

  clearNotices() {
    this.#setNotices(this.#notices.filter(({ lasting }) => lasting));
  }

  render() {
    const content = (this.#shown = this.#mostUrgent());
    fill(byId("strip"), content && el("div", { class: "strip-line" }, ...content()));
  }

  #mostUrgent() {
    return URGENCY.map((slot) => this.#slots[slot]).find(Boolean);
  }

  /** @param {Notice[]} notices */
  #setNotices(notices) {
    this.#notices = notices;
    const newest = notices.at(-1);
    const close = () => this.#setNotices(notices.slice(0, -1));
    const line = () => [
      el("span", { role: "alert" }, newest?.sentence()),
      iconButton("close", words.common.close, close),
    ];
    this.set("notice", newest && line);
  }
}
