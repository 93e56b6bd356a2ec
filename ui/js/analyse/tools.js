// The controls of Analyse: Ask or Paint, the brushes, undo and redo, and the position's size.

import { choice, setChoice } from "../kit/controls.js";
import { el, fill, icon, iconButton } from "../kit/dom.js";
import { words } from "../words/words.js";
import { frameOf, isCropped } from "./edits.js";

/** @import { Position } from "../types" */
/** @import { Worksheet } from "./worksheet.js" */
/** @typedef {"ask" | "paint"} Mode */

const BRUSHES = [..."01234.5678F"];

export class Tools {
  /** @type {Mode} */
  mode = "ask";
  brush = "1";
  #undo;
  #redo;
  #frame;
  #modes;
  #worksheet;

  /**
   * @param {Worksheet} worksheet
   * @param {() => void} modeChanged
   * @param {() => unknown} editFrame
   */
  constructor(worksheet, modeChanged, editFrame) {
    const w = words.analyse;
    this.#worksheet = worksheet;
    this.#undo = iconButton("undo", w.undo, () => worksheet.undo());
    this.#redo = iconButton("redo", w.redo, () => worksheet.redo());
    this.#frame = el("button", { class: "frame", title: w.frame, onclick: editFrame });
    this.#modes = choice(w.mode, w.modes, this.mode, (mode) => {
      this.mode = mode;
      modeChanged();
    });
    this.bar = el("div", { class: "tools" }, this.#modes, this.#undo, this.#redo, this.#frame);
    this.palette = el(
      "div",
      { class: "palette", role: "group", "aria-label": w.brushes },
      ...BRUSHES.map((symbol) => this.#brushButton(symbol)),
    );
  }

  /** @param {Mode} mode */
  setMode(mode) {
    setChoice(this.#modes, (this.mode = mode));
  }

  /** @param {Position} position */
  show(position) {
    // A button that is disabled while it has the focus would leave the keys with nowhere to go.
    const focused = document.activeElement;
    this.#undo.disabled = !this.#worksheet.canUndo;
    this.#redo.disabled = !this.#worksheet.canRedo;
    if (focused instanceof HTMLButtonElement && focused.disabled)
      focused.closest("dialog")?.focus();
    const { width, height } = frameOf(position);
    const mines = isCropped(position) ? null : position.mines;
    const spoken = (/** @type {string} */ text) => el("span", { class: "unseen" }, text);
    const size = [spoken(words.analyse.frame), `${width}×${height}`];
    fill(this.#frame, ...size, spoken(words.level.mines), icon("mine"), `${mines ?? "?"}`);
  }

  /** @param {string} symbol */
  #brushButton(symbol) {
    /** @type {Record<string, string | undefined>} */
    const names = words.board.contents;
    const onclick = () => {
      this.brush = symbol;
      for (const other of this.palette.children)
        other.setAttribute("aria-pressed", `${other === button}`);
    };
    const name = names[symbol] ?? symbol;
    const kind = { ".": "covered", F: "flag" }[symbol] ?? `n${symbol}`;
    const face = symbol === "F" ? icon("flag") : symbol !== "." && symbol;
    const button = el(
      "button",
      { title: name, "aria-pressed": symbol === this.brush, onclick },
      el("span", { class: `cell ${kind}` }, face),
    );
    return button;
  }
}
