// A dialog that follows long work. Closing it calls the work off.

import { el } from "../dom.js";
import { openSheet } from "../screens/sheet.js";
import { words as gameWords } from "../words/game.js";
import { words } from "../words/games.js";

const POLL_MS = 200;

/**
 * Shows nothing until the work reports some progress, since it may begin with a file dialog.
 * @param {Promise<unknown>} work
 * @param {typeof import("../api.js").transfer} job
 */
export async function showProgress(work, job) {
  const bar = el("progress", { "aria-label": words().working });
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  let running = true;
  const timer = setInterval(async () => {
    bar.value = (await job.progress()) ?? 0;
    if (sheet || !running || bar.value === 0) return;
    const cancel = el("button", { onclick: () => sheet?.close() }, gameWords().cancel);
    sheet = openSheet(
      () => words().working,
      () => [el("div", { class: "strip-line" }, bar, cancel)],
    );
    sheet.addEventListener("close", () => running && job.cancel());
  }, POLL_MS);
  await work.catch(() => {});
  running = false;
  clearInterval(timer);
  sheet?.close();
}
