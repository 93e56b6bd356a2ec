// The coach's panel: one sentence, its marks on the board, and a row of buttons.

import { announce } from "../kit/announce.js";
import { el, fill, iconButton } from "../kit/dom.js";
import { words } from "../words/words.js";
import { oddsLegend } from "./odds-legend.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Page } from "./pages.js" */

/** A screen reader is told the places of this many cells of each kind. */
const MOST_PLACES = 6;

export class CoachPanel {
  #text = el("p", { tabindex: 0 });
  /** @type {import("../types").Cell[]} The cells that the sentence is about. */
  #subject = [];
  #buttons = el("div", { class: "talk-buttons" });
  element = el("div", { class: "talk" }, this.#text, this.#buttons);

  /**
   * @param {Board} board
   * @param {Page} page
   * @param {...Child} buttons
   */
  showPage(board, { text, marks = [], context = [] }, ...buttons) {
    const focused = document.activeElement;
    const place = [...this.#buttons.children].findIndex((button) => button === focused);
    this.#text.textContent = text;
    fill(this.#buttons, ...buttons);
    if (place >= 0) {
      const successor = this.#buttons.children[place] ?? this.#text;
      (successor instanceof HTMLButtonElement && !successor.disabled
        ? successor
        : this.#text
      ).focus();
    }
    this.#subject = marks.map(({ cell }) => cell);
    board.mark([...context, ...marks]);
    announce([text, ...describePlaces(board, marks)].join(" "));
  }

  /**
   * Shows odds on the board with their legend below the sentence, or takes both away.
   * @param {Board} board
   * @param {import("../types").Odds} odds
   */
  showOdds(board, odds) {
    board.showOdds(odds);
    this.element.querySelector(".legend")?.remove();
    if (odds) this.#text.after(oddsLegend());
  }

  /** @param {Board} board */
  bringIntoView(board) {
    if (this.#subject.length > 0) board.bringIntoView(this.#subject);
  }

  /**
   * Shows the first page, with buttons that turn to the others.
   * @param {Board} board
   * @param {Page[]} pages
   * @param {{ finish?: Child, extras?: Child[], shown?: (page: Page) => void }} [options] `finish`
   *   takes the place of More on the last page.
   */
  showPages(board, pages, { finish, extras = [], shown } = {}) {
    /** @param {number} index */
    const turnTo = (index) => {
      const back = iconButton("previous", words.coach.back, () => turnTo(index - 1));
      back.disabled = index === 0;
      const more = panelButton(words.coach.more, () => turnTo(index + 1), "primary");
      this.showPage(
        board,
        pages[index],
        pages.length > 1 && back,
        index + 1 < pages.length ? more : finish,
        ...extras,
      );
      shown?.(pages[index]);
      this.bringIntoView(board);
    };
    turnTo(0);
  }
}

/** @type {(label: string, onclick: () => unknown, style?: string) => HTMLButtonElement} */
export const panelButton = (label, onclick, style) =>
  el("button", { class: style, onclick }, label);

/**
 * @param {Board} board
 * @param {NonNullable<Page["marks"]>} marks
 */
function describePlaces({ orientation }, marks) {
  /** @type {Map<string, string[]>} */
  const places = new Map();
  for (const { cell, kind, badge } of marks) {
    const name = [words.board.marks[kind], badge].filter(Boolean).join(" ");
    const [row, col] = orientation.spotOf(cell);
    places.set(
      name,
      [...(places.get(name) ?? []), words.coach.place(row + 1, col + 1)].slice(0, MOST_PLACES),
    );
  }
  return [...places].map(([name, list]) => words.coach.where(name, list));
}
