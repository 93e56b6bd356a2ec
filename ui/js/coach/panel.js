// The coach's panel: a page of text, its marks on the board, and a row of buttons.

import { announce } from "../kit/announce.js";
import { el, fill, iconButton } from "../kit/dom.js";
import { t } from "../words/words.js";
import { oddsLegend } from "./odds-legend.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Cell, Odds } from "../types" */
/** @import { Page } from "./pages.js" */
/**
 * @typedef {object} Paging
 * @property {Child} [finish] It takes the place of More on the last page.
 * @property {Child[]} [extras]
 * @property {number} [first] The index of the page to begin with.
 * @property {() => void} [reachedEnd] Called whenever the last page is shown.
 */

/** A screen reader is told the places of this many cells of each kind. */
const MOST_PLACES = 6;

export class CoachPanel {
  #text = el("p", { tabindex: 0 });
  /** @type {Cell[]} The cells that the text is about. */
  #subject = [];
  /** Which part of those is in view, if they are too far apart to be seen together. */
  #place = 0;
  #switcher = el("button", { class: "places", hidden: true });
  #resized;
  #buttons = el("div", { class: "talk-buttons" });
  element = el("div", { class: "talk" }, this.#switcher, this.#text, this.#buttons);

  /** @param {() => void} [resized] Makes room for the panel, when that may have changed its size. */
  constructor(resized = () => {}) {
    this.#resized = resized;
  }

  /**
   * @param {Board} board
   * @param {Page} page
   * @param {...Child} buttons
   */
  showPage(board, page, ...buttons) {
    this.#write(board, page, buttons);
    this.bringIntoView(board);
  }

  /**
   * Shows one of some pages, with buttons that turn to the others.
   * @param {Board} board
   * @param {Page[]} pages
   * @param {Paging} [paging]
   */
  showPages(board, pages, { finish, extras = [], first = 0, reachedEnd } = {}) {
    /** @param {number} index */
    const turnTo = (index) => {
      const isLast = index === pages.length - 1;
      const count = el("span", { class: "muted page-count" }, `${index + 1}/${pages.length}`);
      const back = iconButton("previous", t("coach.back"), () => turnTo(index - 1));
      back.disabled = index === 0;
      const more = panelButton(t("coach.more"), () => turnTo(index + 1), "primary");
      const paging = pages.length > 1 ? [count, back] : [];
      this.#write(board, pages[index], [...paging, isLast ? finish : more, ...extras]);
      if (isLast) reachedEnd?.();
      this.bringIntoView(board);
    };
    turnTo(first);
  }

  /**
   * Shows odds on the board with their legend below the text, or takes both away.
   * @param {Board} board
   * @param {Odds} odds
   * @param {number} [elsewhere] The risk of the cells that show none.
   */
  showOdds(board, odds, elsewhere) {
    board.showOdds(odds);
    this.element.querySelector(".legend")?.remove();
    if (odds) this.#text.after(oddsLegend(elsewhere));
  }

  /** @param {Board} board */
  bringIntoView(board) {
    const show = () => (this.#subject.length > 0 ? board.showCells(this.#subject, this.#place) : 1);
    this.#switcher.hidden = true;
    this.#resized();
    if (show() === 1) return;
    // The button takes room from the text, and the longer text from the board.
    this.#switcher.hidden = false;
    this.#resized();
    const places = show();
    this.#switcher.textContent = t("coach.placeOf", { place: (this.#place % places) + 1, places });
    this.#switcher.title = t("coach.nextPlace");
    this.#switcher.onclick = () => {
      this.#place++;
      this.bringIntoView(board);
      if (document.activeElement === document.body) this.#switcher.focus();
    };
  }

  /**
   * @param {Board} board
   * @param {Page} page
   * @param {Child[]} buttons
   */
  #write(board, { headline, text, figure, marks = [], context = [], focus }, buttons) {
    const focused = document.activeElement;
    const place = [...this.#buttons.children].findIndex((button) => button === focused);
    fill(this.#text, headline && el("strong", { class: "headline" }, headline, " "), text, figure);
    this.#text.scrollTop = 0;
    fill(this.#buttons, ...buttons);
    if (place >= 0) {
      const successor = this.#buttons.children[place];
      const takesFocus = successor instanceof HTMLButtonElement && !successor.disabled;
      (takesFocus ? successor : this.#text).focus();
    }
    [this.#subject, this.#place] = [focus ?? marks.map(({ cell }) => cell), 0];
    board.mark([...context, ...marks]);
    const said = figure || headline ? this.#text.innerText : text;
    announce([said, ...describePlaces(board, marks)].join(" "));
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
    const name = [t(`board.marks.${kind}`), badge].filter(Boolean).join(" ");
    const [row, col] = orientation.spotOf(cell);
    if (!places.has(name)) places.set(name, []);
    places.get(name)?.push(t("coach.place", { row: row + 1, col: col + 1 }));
  }
  return [...places].map(([name, list]) => {
    const untold = list.splice(MOST_PLACES).length;
    if (untold > 0) list.push(t("coach.morePlaces", { count: untold }));
    const places = list.reduce((first, next) => t("coach.places", { first, next }));
    return t("coach.where", { mark: name, places });
  });
}
