// The Hint button's panel, and the odds over the running game.

import { coach, ignoreStale } from "../api.js";
import { symbolAt } from "../board/symbols.js";
import { byId, iconButton } from "../dom.js";
import { changeSettings, settings } from "../settings.js";
import { words } from "../words/coach.js";
import { words as gameWords } from "../words/game.js";
import { advisedCells, proofPages, verdictPage } from "./pages.js";
import { Talk, talkButton } from "./talk.js";

/** @import { GameScreen } from "../game/screen.js" */
/** @import { Cell, View } from "../types" */

/** A margin beside the board that is wide enough for the panel. */
const SIDE_PANEL = 300;
/** An answer that takes longer than this says that it is coming. */
const NOTICEABLE_MS = 120;

export class Hints {
  #talk = new Talk();
  #content = () => [this.#talk.element];
  #odds = false;
  /** Raised whenever an answer that is on its way would be stale. */
  #question = 0;
  #screen;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    // Made after the board's own observer, so it runs once the board has its new layout.
    new ResizeObserver(
      () => this.isOpen && (this.#makeRoom(), this.#talk.bringIntoView(screen.board)),
    ).observe(byId("board"));
  }

  get isOpen() {
    return this.#talk.element.isConnected;
  }

  /** The Hint button asks, and then asks for more. */
  async press() {
    const { status } = this.#screen.view;
    if (this.isOpen)
      return this.#talk.element
        .querySelector("button.primary:not(.final)")
        ?.dispatchEvent(new Event("click"));
    if (status === "ready") return this.#say(words().anywhere);
    if (status !== "playing") return;
    if (settings.helpExplained) return this.#ask();
    const agree = () => Promise.all([this.#ask(), changeSettings({ helpExplained: true })]);
    this.#say(words().cost, talkButton(words().showHint, agree, "primary"));
  }

  close() {
    const hadFocus = this.#talk.element.contains(document.activeElement);
    this.#question++;
    this.#screen.strip.set("hint", undefined);
    this.#screen.board.mark([]);
    this.#screen.board.scroller.style.bottom = "";
    byId("strip").classList.remove("beside");
    if (hadFocus) this.#screen.focusBoard();
  }

  /**
   * @param {View} view
   * @param {View} before
   */
  follow(view, before) {
    // Placing the flags that a hint has shown does not end it.
    if (view.opened === before.opened && view.status === before.status) return;
    this.close();
    this.#showOdds();
  }

  /** For a new game. */
  reset() {
    this.#odds = false;
    this.close();
    this.#showOdds();
  }

  async #ask() {
    const [question, { board, view }] = [++this.#question, this.#screen];
    const timer = setTimeout(
      () => question === this.#question && this.#say(words().thinking),
      NOTICEABLE_MS,
    );
    const advice = await coach
      .hint()
      .catch(ignoreStale)
      .finally(() => clearTimeout(timer));
    if (!advice || question !== this.#question) return;
    const cells = advisedCells(advice);
    const finish =
      cells.length > 0 && talkButton(words().openIt, () => this.#open(cells), "primary final");
    const odds = talkButton(words().odds, () => {
      odds.setAttribute("aria-pressed", `${(this.#odds = !this.#odds)}`);
      this.#showOdds();
    });
    odds.setAttribute("aria-pressed", `${this.#odds}`);
    this.#screen.strip.set("hint", this.#content);
    const extras = [advice.kind !== "unknown" && odds, this.#closeButton()];
    this.#talk.leaf(board, [verdictPage(advice), ...proofPages(view, advice)], {
      finish,
      extras,
      shown: () => this.#makeRoom(),
    });
  }

  /** @param {Cell[]} cells */
  #open(cells) {
    for (const cell of cells) this.#screen.open(cell, symbolAt(this.#screen.view, cell) === "F");
  }

  /**
   * @param {string} text
   * @param {HTMLElement} [button]
   */
  #say(text, button) {
    this.#screen.strip.set("hint", this.#content);
    this.#talk.say(this.#screen.board, { text }, button, this.#closeButton());
    this.#makeRoom();
  }

  #closeButton() {
    return iconButton("close", gameWords().close, () => this.close());
  }

  /** The panel takes the margin beside the board, or else the bottom of its scrolling area. */
  #makeRoom() {
    const { grid, scroller } = this.#screen.board;
    const room = byId("board").getBoundingClientRect();
    byId("strip").classList.toggle(
      "beside",
      room.right - grid.getBoundingClientRect().right >= SIDE_PANEL,
    );
    const strip = byId("strip");
    const covered = strip.classList.contains("beside")
      ? 0
      : room.bottom - strip.getBoundingClientRect().top;
    scroller.style.bottom = `${Math.max(0, covered)}px`;
  }

  async #showOdds() {
    const { board, view } = this.#screen;
    const wanted = () => this.#odds && this.#screen.view.status === "playing";
    if (!wanted()) return board.showOdds(null);
    const odds = await coach.odds().catch(ignoreStale);
    if (odds !== undefined && wanted() && this.#screen.view.opened === view.opened)
      board.showOdds(odds);
  }
}
