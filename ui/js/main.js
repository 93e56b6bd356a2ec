// Starts the page and connects its screens. All state comes from the core, so a reload loses nothing.

import { invoke, onEvent } from "./api.js";
import { loadLevels } from "./levels.js";
import { applySettings, loadSettings } from "./settings.js";

/** @type {import("./screens").Screens} Each screen loads when first opened, to keep the launch short. */
const screens = {
  get game() {
    return game;
  },
  openLevel: async () => (await import("./level/level.js")).openLevel(game),
  openMenu: async () => (await import("./menu/menu.js")).openMenu(screens),
  openHelp: async () => (await import("./menu/help.js")).openHelp(),
  openLearn: async () => (await import("./learn/learn.js")).openLearn(),
  openLesson: async () => (await import("./learn/lesson.js")).openLesson(),
  openMyGames: async () => (await import("./history/my-games.js")).openMyGames(screens),
  openDetails: async (id) => (await import("./history/details.js")).openDetails(screens, id),
  openViewer: async (result, start) =>
    (await import("./viewer/viewer.js")).openViewer(screens, result, start),
  showTransferProgress: async (work) =>
    (await import("./files/progress.js")).showTransferProgress(work),
};

// The words cannot load until the settings name the language, so the game's code loads meanwhile.
const [{ GameScreen }, { receiveFiles }, view] = await Promise.all([
  import("./game/screen.js"),
  import("./files/receive.js"),
  invoke("state"),
  loadSettings(),
  loadLevels(),
]);
applySettings();
const game = new GameScreen(view, screens);

addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
});
// Only a board zooms, never the page.
addEventListener("gesturestart", (event) => event.preventDefault());
addEventListener("unhandledrejection", (event) => game.showError(event.reason));
await Promise.all([
  onEvent("game", () => game.refresh()),
  onEvent("notice", () => game.showNotices()),
  onEvent("files", () => receiveFiles(screens)),
]);
