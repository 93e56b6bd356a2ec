// The Help sheet: the rules, and the controls of the device in hand under the settings in force.

import { factList } from "../kit/controls.js";
import { device } from "../kit/device.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { offeredLevels } from "../levels.js";
import { settings } from "../settings.js";
import { words } from "../words/words.js";

export function openHelp() {
  return openSheet(
    () => words.help.title,
    () => [
      // The sheet has no controls, so the text takes the focus to let the keyboard scroll it.
      el("div", { class: "stack", tabindex: 0 }, ...rules().map((rule) => el("p", {}, rule))),
      ...controls().flatMap(({ title, rows }) => [
        el("h3", {}, title),
        factList(Object.values(rows)),
      ]),
    ],
  );
}

function rules() {
  const { goal, numbers, flags, tapFlags, questionMarks, noGuess } = words.help.rules;
  return [
    goal,
    numbers,
    flags,
    ...(settings.tapFlags ? [tapFlags] : []),
    ...(settings.questionMarks ? [questionMarks] : []),
    ...(settings.noGuess ? [noGuess] : []),
    ...(settings.rules === "classic" ? [] : [words.level.rulesNotes[settings.rules]]),
  ];
}

function controls() {
  const { touch, mouse, keys, analyseKeys } = words.help;
  const levels = offeredLevels().map(({ level }) => words.level.names[level]);
  return [
    ...(device.hasTouch ? [touch(settings)] : []),
    ...(device.hasMouse ? [mouse(settings)] : []),
    ...(device.hasKeys ? [keys(levels), analyseKeys] : []),
  ];
}
