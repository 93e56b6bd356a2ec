// Follows the core's long jobs, and gives each a label, a progress bar and a Cancel button.

import { coreJob } from "../api.js";
import { t } from "../words/words.js";
import { el } from "./dom.js";

/** @import { Job, OwnJob } from "../api.js" */
/**
 * @typedef {object} Description
 * @property {string} label
 * @property {boolean} [waitsForPlayer] It may begin with a file dialog, so it is shown only once
 *   it has made some progress.
 */
/** @typedef {Job & Description} Work */
/** @typedef {{ work: Work, bar: HTMLProgressElement, cancel: HTMLButtonElement }} Progress */

/** Work that ends before the first poll shows nothing. */
const POLL_MS = 200;

/**
 * Recovering or rebuilding the history, which every reader of it waits for.
 * @param {() => void} stopWaiting Cancels the screen's own readers, which would keep it going.
 * @returns {Work}
 */
export function upkeep(stopWaiting) {
  const job = coreJob("upkeep");
  const cancel = () => {
    job.cancel();
    stopWaiting();
  };
  return { ...job, cancel, label: t("history.upkeep") };
}

/**
 * Calls `show` whenever another of `works` is the first that runs, or none runs any longer.
 * @param {Work[]} works
 * @param {(progress: Progress | undefined) => void} show
 * @param {AbortSignal} signal Ends the watching.
 */
export async function watchJobs(works, show, signal) {
  for (let /** @type {Progress | undefined} */ shown; ;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (signal.aborted) return;
    const running = await firstRunning(works, signal);
    if (running?.work !== shown?.work) show((shown = running && progressOf(running.work)));
    if (shown && running) shown.bar.value = running.done;
  }
}

/**
 * Shows the progress of a job that the player waits for, or that of the upkeep before it.
 * @template Result
 * @param {OwnJob<Result> & Description} job
 * @param {(progress: Progress) => void} show
 */
export function followJob(job, show) {
  watchJobs([upkeep(job.cancel), job], (progress) => progress && show(progress), job.ended);
  return job.answer;
}

/** @param {Progress} progress */
export function progressBox({ work, bar, cancel }) {
  return el("div", { class: "long-work" }, el("p", { role: "status" }, work.label), bar, cancel);
}

/** @type {(works: Work[], signal: AbortSignal) => Promise<{ work: Work, done: number } | undefined>} */
async function firstRunning(works, signal) {
  for (const work of works) {
    const done = await work.progress(signal);
    if (done !== null && (done > 0 || !work.waitsForPlayer)) return { work, done };
  }
  return undefined;
}

/** @type {(work: Work) => Progress} */
const progressOf = (work) => ({
  work,
  bar: el("progress", { "aria-label": work.label, value: 0 }),
  cancel: el("button", { onclick: work.cancel }, t("common.cancel")),
});
