// Takes what the player hands over: files that are waiting in the core, or a paste.

import { causeOf, startJob, surroundings } from "../api.js";
import { isField } from "../kit/dom.js";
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

/** @type {(screens: Screens, event: ClipboardEvent) => Promise<unknown>} */
export async function takePaste(screens, event) {
  const files = event.clipboardData?.files ?? [];
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const picture = [...files].find(({ type }) => type.startsWith("image/"));
  // A copied picture may come with its name, and a spreadsheet's rows with a picture of them.
  if (picture && !text.trim().includes("\n")) {
    event.preventDefault();
    return screens.openPicture(picture);
  }
  if (text.trim()) return isField(event.target) || screens.openPaste(text);
  // Linux's webview leaves a picture out of the event, but gives it when asked during one.
  if (surroundings() !== "app") return undefined;
  const items = await navigator.clipboard.read().catch(() => []);
  const item = items.find(({ types }) => types.includes("image/png"));
  return item && screens.openPicture(await item.getType("image/png"));
}
