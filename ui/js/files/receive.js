// Asks the core to open the files that are waiting, and shows the result.

import { causeOf, startJob } from "../api.js";
import { openWhenLoaded } from "../kit/opening.js";
import { describeReport } from "../words/describe.js";

/** @import { Screens } from "../screens" */
/** @import { Report } from "../words/describe.js" */

/** Progress is shown if opening takes longer than this. */
const NOTICEABLE_MS = 200;

/** @param {Screens} screens */
export async function receiveFiles(screens) {
  const { game } = screens;
  const before = game.view;
  const job = startJob("open_files");
  const timer = setTimeout(() => screens.showTransferProgress("open", job), NOTICEABLE_MS);
  const opened = await job.answer.catch(reportCancellation).finally(() => clearTimeout(timer));
  if (!opened) return;

  const hasPlayed = game.view.opened > 0 && game.view.opened !== before.opened;
  const show = () =>
    openWhenLoaded(
      () => import("./opened.js"),
      ({ showOpened }) => showOpened(screens, opened),
    );
  const shown = !hasPlayed && (await game.pauseWhileOpen(show));
  // A report tells what happened to the history, so a player who has moved on still gets its gist.
  if (!shown && opened.kind === "report") game.notify(() => describeReport(opened));
}

/**
 * A cancelled import tells what it had stored by then. A single file leaves nothing to tell.
 * @param {unknown} error
 * @returns {Report | null}
 */
function reportCancellation(error) {
  const cause = causeOf(error);
  if (cause.code !== "cancelled") throw error;
  return "report" in cause ? { kind: "report", ...cause.report, cancelled: true } : null;
}
