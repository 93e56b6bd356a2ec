// The Learn sheet, which leads to the lesson and to practice.

import { entryButton, outcomeLine } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { progressBox } from "../kit/long-work.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";
import { openLesson } from "./lesson.js";
import { findPosition, nothingWaits, openPractice } from "./practice.js";

/** @import { Progress } from "../kit/long-work.js" */
/** @import { Technique } from "../types" */
/** @import { Source } from "./practice.js" */

export function openLearn() {
  return openSheet(
    () => words.learn.title,
    (sheet) => {
      const outcome = outcomeLine();
      const progress = el("div", { hidden: true });
      const practise = (/** @type {Source} */ source) =>
        outcome.report(startPractice(source, sheet, progress));
      const techniques = /** @type {[Technique, string][]} */ (
        Object.entries(words.learn.techniques)
      );
      const cards = techniques.map(([technique, name]) =>
        el("button", { onclick: () => practise({ technique }) }, name),
      );
      return [
        entryButton("learn", words.learn.lesson, openLesson),
        entryButton("restart", words.learn.mistakes, () => practise({})),
        entryButton("clock", words.learn.stalls, () => practise({ stalls: true })),
        el("h3", {}, words.learn.practise),
        el("div", { class: "cards small" }, ...cards),
        progress,
        outcome.element,
      ];
    },
  );
}

/**
 * @param {Source} source
 * @param {HTMLDialogElement} sheet
 * @param {HTMLElement} slot Holds the progress of a slow search.
 * @returns {Promise<string | undefined>} What to say if there is nothing to practise.
 */
function startPractice(source, sheet, slot) {
  const clear = () => {
    if (slot.contains(document.activeElement)) sheet.focus();
    slot.hidden = true;
  };
  /** @param {Progress} progress */
  const show = (progress) => {
    fill(slot, progressBox(progress));
    slot.hidden = false;
    slot.scrollIntoView({ block: "nearest" });
  };
  /** @param {AbortSignal} left */
  const search = (left) => {
    left.addEventListener("abort", clear);
    // After the player has left, the slot may hold the progress of a later search.
    return findPosition(source, 0, show, left).finally(() => left.aborted || clear());
  };
  return openWhenLoaded(search, (study) => {
    if (!study) return nothingWaits(source);
    openPractice(source, study);
    return undefined;
  });
}
