// The moments of a game as a list to choose from. Its last entry leads to where the time went.
// A narrow window folds the list into a bar, which names the chosen entry and steps to the others.

import { el, fill, iconButton } from "../kit/dom.js";
import { roughTime } from "../words/format.js";
import { t } from "../words/words.js";
import { nameMoment } from "./verdicts.js";

/** @import { Moment, Report } from "../types" */
/** @typedef {{ moment?: Moment, name: string, button: HTMLButtonElement }} Entry The last has no moment. */

/** Of a game with more moments than this, only the last ones and the key one are listed. */
const MOST_LISTED = 200;

export class MomentList {
  #list = el("div", { class: "moment-list", role: "group", "aria-label": t("viewer.momentList") });
  #previous = iconButton("previous", t("viewer.previousMoment"), () => {});
  #next = iconButton("next", t("viewer.nextMoment"), () => {});
  #current = el("button", { onclick: () => this.#unfold(!this.element.matches(".unfolded")) });
  #bar = el("div", { class: "moment-bar" }, this.#previous, this.#current, this.#next);
  element = el("div", { class: "moments" });
  /** @type {Entry[]} */
  #entries = [];

  /**
   * @param {Report} report
   * @param {(moment?: Moment) => void} choose
   */
  show({ moments, moves, mistakes, keyMoment }, choose) {
    const isListed = (/** @type {Moment} */ _, /** @type {number} */ at) =>
      at >= moments.length - MOST_LISTED || at === keyMoment;
    this.#entries = moments.filter(isListed).map((moment) => {
      const { kind, move } = moment;
      const { name, figure } = nameMoment(moment, moves[move]);
      const isFault = kind === "wrong-flag" || (kind !== "stall" && mistakes.includes(move));
      const button = el(
        "button",
        { class: isFault ? "fault" : undefined, onclick: () => choose(moment) },
        el("span", { class: "muted when" }, roughTime(moves[move].atMs), " "),
        el("span", {}, name),
        el("span", { class: "muted figure" }, " ", figure),
      );
      return { moment, name, button };
    });
    const name = t("time.title");
    this.#entries.push({ name, button: el("button", { onclick: () => choose() }, name) });
    fill(this.#list, ...this.#entries.map(({ button }) => button));
    fill(this.element, this.#bar, this.#list);
  }

  /**
   * @param {number} move The one that the board is at. The end of the game is `Infinity`.
   * @param {Moment} [moment] Which moment that is, if any.
   */
  select(move, moment) {
    const entries = this.#entries;
    const later = entries.findIndex((it) => (it.moment?.move ?? Infinity) >= move);
    const own = move === Infinity || moment ? entries.findIndex((it) => it.moment === moment) : -1;
    entries.forEach(({ button }, at) => button.setAttribute("aria-pressed", `${at === own}`));
    const [before, after] = own < 0 ? [later - 1, later] : [own - 1, own + 1];
    leadTo(this.#previous, entries[before]);
    leadTo(this.#next, entries[after]);
    const place = own >= 0 && el("span", { class: "muted" }, `${own + 1}/${entries.length} `);
    fill(this.#current, place, entries[own]?.name ?? t("viewer.momentList"));
    this.#unfold(false);
  }

  /** @param {boolean} isUnfolded */
  #unfold(isUnfolded) {
    this.element.classList.toggle("unfolded", isUnfolded);
    this.#current.setAttribute("aria-expanded", `${isUnfolded}`);
    this.#list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }
}

/** @type {(arrow: HTMLButtonElement, entry: Entry | undefined) => void} */
function leadTo(arrow, entry) {
  Object.assign(arrow, { disabled: !entry, onclick: () => entry?.button.click() });
}
