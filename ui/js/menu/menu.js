// The Menu sheet, which leads to the other screens.

import { entryButton } from "../kit/controls.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { t } from "../words/words.js";

/** @param {import("../screens").Screens} screens */
export function openMenu(screens) {
  const openSettings = () =>
    openWhenLoaded(
      () => import("./settings.js"),
      (loaded) => loaded.openSettings(),
    );
  return openSheet(
    () => t("game.menu"),
    () => [
      entryButton("learn", t("menu.learn"), screens.openLearn),
      entryButton("games", t("menu.myGames"), () => screens.openMyGames()),
      entryButton("analyse", t("menu.analyse"), screens.openAnalyseMenu),
      entryButton("settings", t("menu.settings"), openSettings),
      entryButton("help", t("menu.help"), () => screens.openHelp()),
    ],
  );
}
