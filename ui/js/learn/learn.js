// The Learn sheet, which leads to the lesson and to practice.

import { entryButton } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";
import { openLesson } from "./lesson.js";
import { openPractice } from "./practice.js";

/** @import { Technique } from "../types" */

export function openLearn() {
  return openSheet(
    () => words.learn.title,
    () => {
      const note = el("p", { class: "outcome", role: "status" });
      const mistakes = async () =>
        (note.textContent = (await openPractice()) ? "" : words.learn.noMistakes);
      const techniques = /** @type {[Technique, string][]} */ (
        Object.entries(words.learn.techniques)
      );
      const cards = techniques.map(([technique, name]) =>
        el("button", { onclick: () => openPractice(technique) }, name),
      );
      return [
        entryButton("learn", words.learn.lesson, openLesson),
        entryButton("restart", words.learn.mistakes, mistakes),
        el("h3", {}, words.learn.practise),
        el("div", { class: "cards small" }, ...cards),
        note,
      ];
    },
  );
}
