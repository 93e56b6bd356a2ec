// Asks the core to open the files that are waiting, and shows the result.

import { causeOf, invoke } from "../api.js";
import { openWhenLoaded } from "../kit/opening.js";
import { describeReport } from "../words/describe.js";

/** @import { Screens } from "../screens" */
/** @import { Opened } from "../types" */

/** Progress is shown if opening takes longer than this. */
const NOTICEABLE_MS = 200;

/** @param {Screens} screens */
export async function receiveFiles(screens) {
  const { game } = screens;
  const before = game.view;
  const opening = invoke("open_files").catch(reportCancellation);
  let cancelled = Promise.resolve(false);
  const showProgress = () => (cancelled = screens.showTransferProgress("open", opening));
  const timer = setTimeout(showProgress, NOTICEABLE_MS);
  const opened = await opening.finally(() => clearTimeout(timer));
  if (!opened) return;
  if ((await cancelled) && opened.kind !== "report") return;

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
 * An import that is cancelled before it has begun is refused, and reads like any cancelled one.
 * @param {unknown} error
 * @returns {Opened}
 */
function reportCancellation(error) {
  if (causeOf(error).code !== "cancelled") throw error;
  const merged = { added: 0, known: 0 };
  return { kind: "report", merged, repeated: 0, unread: [], cancelled: true };
}
