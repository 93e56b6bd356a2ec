// The moments of a game as a list to choose from. Its last entry leads to where the time went.

import { el, fill } from "../kit/dom.js";
import { roughTime } from "../words/format.js";
import { t } from "../words/words.js";
import { nameMoment } from "./verdicts.js";

/** @import { Moment, Report } from "../types" */

/** Of a game with more moments than this, only the last ones and the key one are listed. */
const MOST_LISTED = 200;

export class MomentList {
  element = el("div", { class: "moments", role: "group", "aria-label": t("viewer.momentList") });
  /** @type {Map<Moment | "time", HTMLButtonElement>} */
  #entries = new Map();

  /**
   * @param {Report} report
   * @param {(entry: Moment | "time") => void} choose
   */
  show({ moments, moves, mistakes, keyMoment }, choose) {
    const listed = moments.filter(
      (_, at) => at >= moments.length - MOST_LISTED || at === keyMoment,
    );
    for (const moment of listed) {
      const move = moves[moment.move];
      const { name, figure } = nameMoment(moment, move);
      const isFault =
        moment.kind === "wrong-flag" || (moment.kind !== "stall" && mistakes.includes(moment.move));
      const button = el(
        "button",
        { class: isFault ? "fault" : undefined, onclick: () => choose(moment) },
        el("span", { class: "muted when" }, roughTime(move.atMs), " "),
        el("span", {}, name),
        el("span", { class: "muted figure" }, " ", figure),
      );
      this.#entries.set(moment, button);
    }
    this.#entries.set("time", el("button", { onclick: () => choose("time") }, t("time.title")));
    fill(this.element, ...this.#entries.values());
  }

  /** @param {Moment | "time" | undefined} chosen */
  select(chosen) {
    for (const [entry, button] of this.#entries) {
      button.setAttribute("aria-pressed", `${entry === chosen}`);
      if (entry === chosen) button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
}
