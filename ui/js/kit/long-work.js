// Follows the core's long jobs, and gives each a label, a progress bar and a Cancel button.

import { invoke } from "../api.js";
import { t } from "../words/words.js";
import { el } from "./dom.js";

/**
 * @typedef {object} Job
 * @property {"upkeep" | "transfer" | "practice" | "fewest"} kind
 * @property {string} label
 * @property {boolean} [waitsForPlayer] It may begin with a file dialog, so it is shown only once
 *   it has made some progress.
 */
/** @typedef {{ job: Job, bar: HTMLProgressElement, cancel: HTMLButtonElement }} Progress */

/** Work that ends before the first poll shows nothing. */
const POLL_MS = 200;

/** @type {Promise<unknown>} Settles once the core has had every cancellation sent so far. */
let cancelling = Promise.resolve();

/** @returns {Job} Recovering or rebuilding the history, which every reader of it waits for. */
export const upkeep = () => ({ kind: "upkeep", label: t("history.upkeep") });

/** @param {Job} job */
export function cancelJob({ kind }) {
  cancelling = Promise.allSettled([cancelling, invoke(`cancel_${kind}`)]);
}

/**
 * Calls `show` whenever another of the jobs is the first that runs, or none runs any longer.
 * @param {() => Job[]} jobs
 * @param {(progress: Progress | undefined) => void} show
 * @returns {() => void} Stops watching.
 */
export function watchJobs(jobs, show) {
  /** @type {Progress | undefined} */
  let shown;
  let watching = true;
  const poll = async () => {
    const running = await firstRunning(jobs());
    if (!watching) return;
    if (running?.job.kind !== shown?.job.kind) show((shown = running && progressOf(running.job)));
    if (shown && running) shown.bar.value = running.done;
    timer = setTimeout(poll, POLL_MS);
  };
  let timer = setTimeout(poll, POLL_MS);
  return () => {
    watching = false;
    clearTimeout(timer);
  };
}

/**
 * Runs a job that the player waits for, and shows its progress or that of the upkeep before it.
 * Leaving cancels the job but not the upkeep, which goes on while the player plays.
 * @template Result
 * @param {Job} job
 * @param {() => Promise<Result>} start
 * @param {(progress: Progress) => void} show
 * @param {AbortSignal} [left]
 */
export async function followJob(job, start, show, left) {
  // A cancellation that was meant for an earlier job must not overtake this one's command.
  await cancelling;
  left?.throwIfAborted();
  const stopWatching = watchJobs(
    () => [upkeep(), job],
    (progress) => progress && show(progress),
  );
  const leave = () => {
    stopWatching();
    cancelJob(job);
  };
  left?.addEventListener("abort", leave);
  try {
    return await start();
  } finally {
    stopWatching();
    left?.removeEventListener("abort", leave);
  }
}

/** @param {Progress} progress */
export function progressBox({ job, bar, cancel }) {
  return el("div", { class: "long-work" }, el("p", { role: "status" }, job.label), bar, cancel);
}

/** @param {Job[]} jobs */
async function firstRunning(jobs) {
  for (const job of jobs) {
    const done = await invoke(`${job.kind}_progress`);
    if (done !== null && (done > 0 || !job.waitsForPlayer)) return { job, done };
  }
  return undefined;
}

/** @type {(job: Job) => Progress} */
const progressOf = (job) => ({
  job,
  bar: el("progress", { "aria-label": job.label, value: 0 }),
  cancel: el("button", { onclick: () => cancelJob(job) }, t("common.cancel")),
});
