// The game screen: sends the player's moves to Rust, and shows each view that comes back.

import { game, inOrder } from "../api.js";
import { Board } from "../board/board.js";
import { isOpen, symbolAt } from "../board/symbols.js";
import { byId, el } from "../dom.js";
import { onSettingsChange } from "../settings.js";
import { words } from "../words/game.js";
import { describeError } from "../words/problems.js";
import { Footer } from "./footer.js";
import { Header } from "./header.js";
import { Strip } from "./strip.js";

/** @import { Setup } from "../api.js" */
/** @import { Cell, View } from "../types" */

/** @type {(view: View) => boolean} */
const isOver = ({ status }) => status === "won" || status === "lost";

export class GameScreen {
  strip = new Strip();
  #header = new Header();
  #footer = new Footer({ again: () => this.begin() });
  #send = inOrder();

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    translate();
    this.board = new Board(byId("board"), view);
    this.#show(view);
    byId("restart").onclick = () => this.begin();
    this.board.grid.onclick = (event) => this.#move(this.board.cellAt(event), this.#footer.mode);
    this.board.grid.oncontextmenu = (event) => this.#move(this.board.cellAt(event), "flag");
    onSettingsChange(() => {
      translate();
      this.board.refresh();
      this.strip.render();
    });
  }

  /** @param {Setup} [setup] The last one, if left out. */
  begin(setup) {
    return this.#send(async () => {
      this.#show(await game.begin(setup));
      this.#footer.setMode("reveal");
    });
  }

  /** @param {unknown} error */
  complain(error) {
    this.strip.notify(() => describeError(error));
  }

  /**
   * @param {Cell | undefined} cell
   * @param {"reveal" | "flag"} intent
   */
  #move(cell, intent) {
    if (!cell) return;
    this.#send(async () => {
      const before = this.view;
      const symbol = symbolAt(before, cell);
      const marks = intent === "flag" && !isOpen(symbol);
      const view = await (marks
        ? game.mark(cell, symbol === "F" ? "none" : "flag")
        : game.reveal(cell));
      this.#show(view);
      if (isOver(view) && !isOver(before))
        this.board.celebrate(view.status === "won" ? "won" : "lost", cell);
      else if (view.opened > before.opened + 8) this.board.celebrate("flood", cell);
    });
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.board.show(view);
    this.#header.show(view);
    this.#footer.show(isOver(view));
    this.strip.setResult(isOver(view) ? () => resultLine(view) : undefined);
  }
}

/** @param {View} view */
function resultLine({ status, elapsedMs }) {
  const won = status === "won";
  return [
    el("strong", { class: won ? "good" : "bad" }, won ? words().won : words().lost),
    el("strong", {}, words().seconds(elapsedMs)),
  ];
}

/** Fills in the words that index.html names. */
function translate() {
  const dictionary = /** @type {Record<string, unknown>} */ (words());
  document.title = words().title;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = `${dictionary[`${element.getAttribute("data-word")}`]}`;
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = `${dictionary[`${element.getAttribute("data-label")}`]}`;
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}
