// Starts the page and connects its screens. All state comes from the core, so a reload loses nothing.

import { causeOf, invoke, onEvent } from "./api.js";
import { openWhenLoaded } from "./kit/opening.js";
import { loadLevels } from "./levels.js";
import { applySettings, loadSettings, reloadSettings } from "./settings.js";

/** @type {import("./screens").Screens} Each screen loads when first opened, to keep the launch short. */
const screens = {
  get game() {
    return game;
  },
  openLevel: () =>
    openWhenLoaded(
      () => import("./level/level.js"),
      ({ openLevel }) => openLevel(game),
    ),
  openMenu: () =>
    openWhenLoaded(
      () => import("./menu/menu.js"),
      ({ openMenu }) => openMenu(screens),
    ),
  openHelp: () =>
    openWhenLoaded(
      () => import("./menu/help.js"),
      ({ openHelp }) => openHelp(),
    ),
  openLearn: () =>
    openWhenLoaded(
      () => import("./learn/learn.js"),
      ({ openLearn }) => openLearn(),
    ),
  openLesson: () =>
    openWhenLoaded(
      () => import("./learn/lesson.js"),
      ({ openLesson }) => openLesson(),
    ),
  openMyGames: () =>
    openWhenLoaded(
      () => import("./history/my-games.js"),
      ({ openMyGames }) => openMyGames(screens),
    ),
  openDetails: (id) =>
    openWhenLoaded(
      () => import("./history/details.js"),
      ({ openDetails }) => openDetails(screens, id),
    ),
  openViewer: (id, start) =>
    openWhenLoaded(
      () => import("./viewer/viewer.js"),
      ({ openViewer }) => openViewer(screens, id, start),
    ),
  showTransferProgress: async (transfer, work) =>
    (await import("./files/progress.js")).showTransferProgress(game, transfer, work),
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
addEventListener("unhandledrejection", ({ reason }) => {
  if (causeOf(reason).code !== "cancelled") game.showError(reason);
});
await Promise.all([
  onEvent("game", () => game.refresh()),
  onEvent("notice", () => game.showNotices()),
  onEvent("settings", reloadSettings),
  onEvent("files", () => receiveFiles(screens)),
]);
