// Asks the core to open the files that are waiting, and shows the result.

import { invoke } from "../api.js";

/** @import { Screens } from "../screens" */

/** Progress is shown if opening takes longer than this. */
const NOTICEABLE_MS = 300;

/** @param {Screens} screens */
export async function receiveFiles(screens) {
  const opening = invoke("open_files");
  const timer = setTimeout(() => screens.showTransferProgress(opening), NOTICEABLE_MS);
  const opened = await opening.finally(() => clearTimeout(timer));
  if (!opened) return;
  const { showOpened } = await import("./opened.js");
  await screens.game.pauseWhileOpen(() => showOpened(screens, opened));
}
