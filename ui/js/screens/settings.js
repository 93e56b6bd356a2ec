import { changeSettings, settings } from "../settings.js";
import { words } from "../words/menu.js";
import { choice } from "./controls.js";
import { openSheet } from "./sheet.js";

export function openSettings() {
  openSheet(() => words().settings, appearance);
}

function appearance() {
  const w = words();
  return [
    choice(w.look, w.looks, settings.look, (look) => changeSettings({ look })),
    choice(w.theme, w.themes, settings.theme, (theme) => changeSettings({ theme })),
    choice(w.language, w.languages, settings.language, (language) => changeSettings({ language })),
  ];
}
