// Starts the page from what Rust holds, so that a reload loses nothing.

import { game, onFiles, onNotice } from "./api.js";
import { byId } from "./dom.js";
import { takeFiles } from "./files/inbox.js";
import { GameScreen } from "./game/screen.js";
import { listenToKeys } from "./game/shortcuts.js";
import { offerLesson } from "./game/welcome.js";
import { loadSettings } from "./settings.js";
import { describeNotice } from "./words/problems.js";

const [view] = await Promise.all([game.state(), loadSettings()]);
const screen = new GameScreen(view);
listenToKeys(screen);
offerLesson(screen);

// Other screens load when first opened, which keeps them out of the launch.
byId("level").onclick = async () => (await import("./screens/level.js")).openLevels(screen);
byId("menu").onclick = async () => screen.aside((await import("./screens/menu.js")).openMenu);

addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
});
// Only a board zooms, never the page.
addEventListener("gesturestart", (event) => event.preventDefault());
addEventListener("unhandledrejection", (event) => screen.complain(event.reason));
await onNotice((notice) => screen.strip.notify(() => describeNotice(notice)));
await onFiles(() => takeFiles(screen));
