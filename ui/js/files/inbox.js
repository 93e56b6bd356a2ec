// Takes the files that Rust has been handed, with progress if that takes a while.

import { files, transfer } from "../api.js";

/** @import { GameScreen } from "../game/screen.js" */

const NOTICEABLE_MS = 300;

/** @param {GameScreen} screen */
export async function takeFiles(screen) {
  const opening = files.open();
  const timer = setTimeout(
    async () => (await import("./progress.js")).showProgress(opening, transfer),
    NOTICEABLE_MS,
  );
  const opened = await opening.finally(() => clearTimeout(timer));
  if (!opened) return;
  const { showOpened } = await import("./opened.js");
  await screen.aside(() => showOpened(screen, opened));
}
