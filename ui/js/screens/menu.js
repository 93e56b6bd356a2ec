import { words as gameWords } from "../words/game.js";
import { words } from "../words/menu.js";
import { entry } from "./controls.js";
import { openHelp } from "./help.js";
import { openSettings } from "./settings.js";
import { openSheet } from "./sheet.js";

export function openMenu() {
  return openSheet(
    () => gameWords().menu,
    () => [
      entry("settings", words().settings, openSettings),
      entry("help", words().help, openHelp),
    ],
  );
}
