import { el } from "../dom.js";
import { entry } from "../screens/controls.js";
import { openSheet } from "../screens/sheet.js";
import { words } from "../words/learn.js";
import { openLesson } from "./lesson.js";
import { openPractice } from "./practice.js";

/** @import { Technique } from "../types" */

export function openLearn() {
  return openSheet(
    () => words().title,
    () => {
      const note = el("p", { class: "outcome", role: "status" });
      const mistakes = async () =>
        (note.textContent = (await openPractice()) ? "" : words().noMistakes);
      const techniques = /** @type {[Technique, string][]} */ (Object.entries(words().techniques));
      const cards = techniques.map(([technique, name]) =>
        el("button", { onclick: () => openPractice(technique) }, name),
      );
      return [
        entry("learn", words().lesson, openLesson),
        entry("restart", words().mistakes, mistakes),
        el("h3", {}, words().practise),
        el("div", { class: "cards small" }, ...cards),
        note,
      ];
    },
  );
}
