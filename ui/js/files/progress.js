// A sheet with the progress of an import or export. Closing it cancels the work.

import { el, fill } from "../kit/dom.js";
import { followJob, progressBox } from "../kit/long-work.js";
import { openSheet } from "../kit/sheet.js";
import { t } from "../words/words.js";

/** @import { OwnJob } from "../api.js" */
/** @import { Progress, Work } from "../kit/long-work.js" */
/** @import { RunningGame, Transfer } from "../screens" */

/**
 * @param {RunningGame} game
 * @param {Transfer} transfer
 * @param {OwnJob<unknown>} job Its caller tells how it ended.
 */
export async function showTransferProgress(game, transfer, job) {
  const body = el("div");
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  /** @type {Work} */
  let shown;
  const open = async () => {
    sheet = openSheet(
      () => t("common.working"),
      () => [body],
    );
    sheet.addEventListener("close", () => shown.cancel(), { signal: job.ended });
    return sheet;
  };
  /** @param {Progress} progress */
  const show = (progress) => {
    shown = progress.work;
    const close = el("button", { onclick: () => sheet?.close() }, t("common.cancel"));
    fill(body, progressBox({ ...progress, cancel: close }));
    if (!sheet) game.pauseWhileOpen(open);
  };
  const label = t(`files.transfers.${transfer}`);
  await followJob({ ...job, label, waitsForPlayer: transfer !== "open" }, show).catch(() => {});
  sheet?.close();
}
