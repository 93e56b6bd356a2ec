// The Help sheet: the rules and the controls.

import { factList } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";

export function openHelp() {
  return openSheet(
    () => words.help.title,
    () => [
      // The sheet has no controls, so the text takes the focus to let the keyboard scroll it.
      el(
        "div",
        { class: "stack", tabindex: 0 },
        ...Object.values(words.help.rules).map((rule) => el("p", {}, rule)),
      ),
      ...Object.values(words.help.controls).flatMap(({ title, rows }) => [
        el("h3", {}, title),
        factList(Object.values(rows)),
      ]),
    ],
  );
}
