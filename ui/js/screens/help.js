import { el } from "../dom.js";
import { words } from "../words/help.js";
import { facts } from "./controls.js";
import { openSheet } from "./sheet.js";

export function openHelp() {
  return openSheet(
    () => words().title,
    () => [
      // Focusable, so that the keyboard can scroll a sheet that has no control in it.
      el("div", { class: "stack", tabindex: 0 }, ...words().rules.map((rule) => el("p", {}, rule))),
      ...Object.values(words().controls).flatMap(({ title, rows }) => [
        el("h3", {}, title),
        facts(rows),
      ]),
    ],
  );
}
