// Turns a gesture into a request to the core, given the footer's mode and the settings.

import { isOpen } from "../board/symbols.js";

/** @import { Mark, Settings } from "../types" */
/** @typedef {"reveal" | "flag"} Mode What the footer shows. */
/**
 * `tap` is a finger, Enter or a screen reader; `click` the left button; `hold` a long press. The
 * others mean the same in either mode. `keep` is a right click that counts but changes no mark.
 * @typedef {"tap" | "click" | "hold" | "reveal" | "open" | "flag" | "keep" | "chord"} Intent
 */
/** @typedef {{ mark: Mark } | { only: "open" | "chord" | undefined }} Request */

/**
 * @param {Intent} intent
 * @param {Mode} mode
 * @param {string} symbol What the cell shows.
 * @param {Pick<Settings, "clickChords" | "holdReveals" | "questionMarks">} settings
 * @returns {Request | undefined}
 */
export function requestFor(intent, mode, symbol, { clickChords, holdReveals, questionMarks }) {
  const afterFlag = questionMarks ? "question" : "none";
  /** @type {Request} */
  const marking = { mark: symbol === "F" ? afterFlag : symbol === "?" ? "none" : "flag" };
  switch (intent) {
    case "flag":
      return marking;
    case "keep":
      return { mark: symbol === "F" ? "flag" : symbol === "?" ? "question" : "none" };
    case "open":
    case "chord":
      return { only: intent };
    case "reveal":
      return { only: undefined };
    case "hold":
      // A finger resting on a number is usually about to drag.
      if (isOpen(symbol)) return undefined;
      return mode === "flag" && holdReveals ? { only: "open" } : marking;
    default:
      if (mode === "flag" && !isOpen(symbol)) return marking;
      return { only: intent === "click" && !clickChords ? "open" : undefined };
  }
}
