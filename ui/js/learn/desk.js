// The screen on which all of Learn is played: a board, the coach's panel, and Reveal and Flag.
//
// An exercise is written as a plain sequence of questions to the desk. Between two questions the
// board takes no move, so a tap during a change of position can never land on the wrong one.

import { isOpen, symbolAt } from "../board/symbols.js";
import { CoachPanel, panelButton } from "../coach/panel.js";
import { openStage } from "../coach/stage.js";
import { requestFor } from "../input/intents.js";
import { el, icon, setText } from "../kit/dom.js";
import { settings } from "../settings.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/words.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Page } from "../coach/pages.js" */
/** @import { Intent, Mode } from "../input/intents.js" */
/** @import { Cell } from "../types" */
/** @typedef {{ cell: Cell, kind: "open" | "flag" | "chord" }} Move A flag is put on or taken off. */
/** @typedef {Record<string, string | false | undefined>} Buttons Each one's name and label. The last is the main one. */

export class Desk {
  panel = new CoachPanel();
  /** @type {Mode} */
  mode = "reveal";
  /** While this is set, moves that come between two questions are kept for the next. */
  keepsMoves = false;
  /** @type {[Cell, Intent][]} */
  #kept = [];
  /** @type {((answer: string | Move) => void) | undefined} */
  #answer;
  #takesMoves = false;
  #status = el("span", { class: "muted desk-status" });
  #modes = /** @type {const} */ (["reveal", "flag"]).map((mode) =>
    el("button", { name: mode, onclick: () => this.setMode(mode) }, icon(mode), t(`game.${mode}`)),
  );

  /**
   * @param {string} title
   * @param {Picture} picture
   */
  constructor(title, picture) {
    const footer = el("div", { class: "desk-modes" }, ...this.#modes);
    const { sheet, board } = openStage(
      title,
      picture,
      [this.panel.element, footer],
      (cell, intent) => {
        if (this.#answer ? this.#takesMoves : this.keepsMoves) this.#kept.push([cell, intent]);
        this.#takeKeptMove();
      },
    );
    this.sheet = sheet;
    this.board = board;
    sheet.classList.add("desk");
    sheet.querySelector("h2")?.after(this.#status);
    this.setMode("reveal");
  }

  /** @param {() => Promise<unknown>} exercise If it fails, the panel says why. */
  run(exercise) {
    exercise().catch((error) => this.ask({ text: describeError(error) }, {}));
    return this.sheet;
  }

  /** @param {string} text It stands beside the title. */
  showStatus(text) {
    setText(this.#status, text);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    for (const button of this.#modes)
      button.setAttribute("aria-pressed", `${button.name === mode}`);
  }

  /**
   * @param {Picture} picture It is a new position, so nothing of the last one stays.
   * @param {Mode} [mode]
   */
  begin(picture, mode = "reveal") {
    this.#kept = [];
    this.board.mark([]);
    this.panel.showOdds(this.board, null);
    this.board.show(picture);
    this.board.settle();
    this.setMode(mode);
  }

  /**
   * Shows a page, and waits for one of its buttons. On a closed desk it never settles.
   * @param {Page} page
   * @param {Buttons} buttons
   */
  async ask(page, buttons) {
    return /** @type {string} */ (await this.#wait(false, () => this.#show(page, buttons)));
  }

  /**
   * As `ask`, but a move on the board answers too.
   * @param {Page | undefined} page Without one the panel stays as it is.
   * @param {Buttons} buttons
   */
  askForMove(page, buttons) {
    return this.#wait(true, () => page && this.#show(page, buttons));
  }

  /**
   * Shows some pages, and waits for the button on the last.
   * @param {Page[]} pages
   * @param {string} finish That button's label.
   * @param {boolean} [takesMoves] Whether a move ends them too.
   */
  async tell(pages, finish, takesMoves = false) {
    this.#kept = [];
    const button = panelButton(finish, () => this.interrupt("finish"), "primary");
    const answer = await this.#wait(takesMoves, () =>
      this.panel.showPages(this.board, pages, { finish: button }),
    );
    return typeof answer === "string" ? undefined : answer;
  }

  /** @param {string | Move} answer Answers the question that is open, if there is one. */
  interrupt(answer) {
    const settle = this.#answer;
    this.#answer = undefined;
    settle?.(answer);
  }

  /** @type {(takesMoves: boolean, show: () => void) => Promise<string | Move>} */
  #wait(takesMoves, show) {
    return new Promise((resolve) => {
      if (!this.sheet.open) return;
      [this.#answer, this.#takesMoves] = [resolve, takesMoves];
      if (!takesMoves) this.#kept = [];
      show();
      this.#takeKeptMove();
    });
  }

  /** @type {(page: Page, buttons: Buttons) => void} */
  #show(page, buttons) {
    const shown = Object.entries(buttons).filter(([, label]) => label);
    const isMain = (/** @type {number} */ index) => !this.#takesMoves && index === shown.length - 1;
    const elements = shown.map(([name, label], index) =>
      panelButton(`${label}`, () => this.interrupt(name), isMain(index) ? "primary" : undefined),
    );
    this.panel.showPage(this.board, page, ...elements);
  }

  #takeKeptMove() {
    while (this.#answer && this.#kept.length > 0) {
      const [[cell, intent]] = this.#kept.splice(0, 1);
      const symbol = symbolAt(this.board.picture, cell);
      const request = requestFor(intent, this.mode, symbol, {
        ...settings,
        clickChords: true,
        questionMarks: false,
      });
      if (!request || intent === "keep") continue;
      if ("mark" in request) {
        if (!isOpen(symbol)) this.interrupt({ cell, kind: "flag" });
      } else if (
        isOpen(symbol) ? request.only !== "open" : symbol === "." && request.only !== "chord"
      ) {
        this.interrupt({ cell, kind: isOpen(symbol) ? "chord" : "open" });
      }
    }
  }
}
