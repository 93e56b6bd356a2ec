// A sheet with the progress of an import or export. Closing it cancels the work.

import { invoke } from "../api.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";

const POLL_MS = 200;

/**
 * Shows nothing until the work reports some progress, since it may begin with a file dialog.
 * @param {Promise<unknown>} work
 */
export async function showTransferProgress(work) {
  const bar = el("progress", { "aria-label": words.common.working });
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  let running = true;
  const timer = setInterval(async () => {
    bar.value = (await invoke("transfer_progress")) ?? 0;
    if (sheet || !running || bar.value === 0) return;
    const cancel = el("button", { onclick: () => sheet?.close() }, words.common.cancel);
    sheet = openSheet(
      () => words.common.working,
      () => [el("div", { class: "strip-line" }, bar, cancel)],
    );
    sheet.addEventListener("close", () => running && invoke("cancel_transfer"));
  }, POLL_MS);
  await work.catch(() => {});
  running = false;
  clearInterval(timer);
  sheet?.close();
}
