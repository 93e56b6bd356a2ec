// The controls of Analyse: Ask or Paint, the brushes, undo and redo, and the position's size.

import { symbolName } from "../board/symbols.js";
import { choice, setChoice } from "../kit/controls.js";
import { el, fill, icon, iconButton } from "../kit/dom.js";
import { t } from "../words/words.js";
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
    this.#worksheet = worksheet;
    this.#undo = iconButton("undo", t("analyse.undo"), () => worksheet.undo());
    this.#redo = iconButton("redo", t("analyse.redo"), () => worksheet.redo());
    this.#frame = el("button", { class: "frame", title: t("analyse.frame"), onclick: editFrame });
    const modes = { ask: t("analyse.modes.ask"), paint: t("analyse.modes.paint") };
    this.#modes = choice(t("analyse.mode"), modes, this.mode, (mode) => {
      this.mode = mode;
      modeChanged();
    });
    this.bar = el("div", { class: "tools" }, this.#modes, this.#undo, this.#redo, this.#frame);
    this.palette = el(
      "div",
      { class: "palette", role: "group", "aria-label": t("analyse.brushes") },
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
    const size = [spoken(t("analyse.frame")), `${width}×${height}`];
    fill(this.#frame, ...size, spoken(t("level.mines")), icon("mine"), `${mines ?? "?"}`);
  }

  /** @param {string} symbol */
  #brushButton(symbol) {
    const onclick = () => {
      this.brush = symbol;
      for (const other of this.palette.children)
        other.setAttribute("aria-pressed", `${other === button}`);
    };
    const kind = { ".": "covered", F: "flag" }[symbol] ?? `n${symbol}`;
    const face = symbol === "F" ? icon("flag") : symbol !== "." && symbol;
    const button = el(
      "button",
      { title: symbolName(symbol), "aria-pressed": symbol === this.brush, onclick },
      el("span", { class: `cell ${kind}` }, face),
    );
    return button;
  }
}
