// A sheet with the progress of an import or export. Closing it cancels the work.

import { el, fill } from "../kit/dom.js";
import { cancelJob, followJob, progressBox } from "../kit/long-work.js";
import { openSheet } from "../kit/sheet.js";
import { t } from "../words/words.js";

/** @import { Job, Progress } from "../kit/long-work.js" */
/** @import { RunningGame, Transfer } from "../screens" */

/**
 * @param {RunningGame} game
 * @param {Transfer} transfer
 * @param {Promise<unknown>} work
 * @returns {Promise<boolean>} Whether the player cancelled, once the work has ended.
 */
export async function showTransferProgress(game, transfer, work) {
  const label = t(`files.transfers.${transfer}`);
  /** @type {Job} */
  const job = { kind: "transfer", label, waitsForPlayer: transfer !== "open" };
  const body = el("div");
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  let [shownJob, running, cancelled] = [job, true, false];

  const cancel = () => {
    if (!running) return;
    cancelled = true;
    cancelJob(job);
    // Otherwise the transfer would go on waiting for the upkeep, with nothing to show for it.
    if (shownJob !== job) cancelJob(shownJob);
  };
  const open = async () => {
    sheet = openSheet(
      () => t("common.working"),
      () => [body],
    );
    sheet.addEventListener("close", cancel);
    return sheet;
  };
  /** @param {Progress} progress */
  const show = (progress) => {
    shownJob = progress.job;
    const close = el("button", { onclick: () => sheet?.close() }, t("common.cancel"));
    fill(body, progressBox({ ...progress, cancel: close }));
    if (!sheet) game.pauseWhileOpen(open);
  };

  await followJob(job, () => work.catch(() => {}), show);
  running = false;
  sheet?.close();
  return cancelled;
}
