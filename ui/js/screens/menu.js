import { files } from "../api.js";
import { words as gameWords } from "../words/game.js";
import { words } from "../words/menu.js";
import { entry } from "./controls.js";
import { openSheet } from "./sheet.js";

/** @param {import("../game/screen.js").GameScreen} screen */
export function openMenu(screen) {
  return openSheet(
    () => gameWords().menu,
    () => [
      entry("learn", words().learn, async () => (await import("../coach/learn.js")).openLearn()),
      entry("games", words().myGames, async () =>
        (await import("../games/my-games.js")).openMyGames(screen),
      ),
      entry("open", words().openFile, () => files.choose(false)),
      entry("settings", words().settings, async () =>
        (await import("./settings.js")).openSettings(),
      ),
      entry("help", words().help, async () => (await import("./help.js")).openHelp()),
    ],
  );
}
