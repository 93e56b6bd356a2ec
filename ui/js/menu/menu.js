// The Menu sheet, which leads to the other screens.

import { entryButton } from "../kit/controls.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";

/** @param {import("../screens").Screens} screens */
export function openMenu(screens) {
  const openSettings = () =>
    openWhenLoaded(
      () => import("./settings.js"),
      (loaded) => loaded.openSettings(),
    );
  return openSheet(
    () => words.game.menu,
    () => [
      entryButton("learn", words.menu.learn, screens.openLearn),
      entryButton("games", words.menu.myGames, screens.openMyGames),
      entryButton("analyse", words.menu.analyse, screens.openAnalyseMenu),
      entryButton("settings", words.menu.settings, openSettings),
      entryButton("help", words.menu.help, screens.openHelp),
    ],
  );
}
