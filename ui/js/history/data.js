// The Data tab: export and import.

import { invoke, startJob } from "../api.js";
import { entryButton, outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { ignoreWhileRunning } from "../queue.js";
import { reloadSettings } from "../settings.js";
import { describeMerged } from "../words/describe.js";
import { t } from "../words/words.js";

/** @import { OwnJob } from "../api.js" */

/**
 * @param {import("../screens").Screens} screens
 * @returns {{ panel: () => Promise<HTMLElement>, exportAll: () => Promise<void> }} The outcome of a
 *   transfer outlasts each drawing of the panel, because an import can change the language.
 */
export function dataTab(screens) {
  const outcome = outcomeLine();
  const warning = el("p", { class: "problem", role: "alert" });
  /**
   * @template Result
   * @param {"export" | "import"} transfer
   * @param {OwnJob<Result | null>} job It gives nothing if its dialog is dismissed.
   * @param {(result: Result) => string | Promise<string>} describe
   */
  const follow = async (transfer, job, describe) => {
    warning.textContent = "";
    const told = job.answer.then((result) => (result ? describe(result) : undefined));
    await Promise.all([outcome.report(told), screens.showTransferProgress(transfer, job)]);
    if (warning.textContent) warning.scrollIntoView({ block: "nearest" });
  };
  /** @param {boolean} csv */
  const exportGames = (csv) =>
    follow("export", startJob("export_history", { csv }), ({ games, leftOut }) => {
      if (leftOut > 0) warning.textContent = t("history.leftOut", { count: leftOut });
      return t("history.exported", { count: games });
    });
  const importGames = () =>
    follow("import", startJob("import_games"), async (merged) => {
      // An export can bring its language with it, and the outcome is worded in that.
      await reloadSettings();
      return describeMerged(merged);
    }).then(() => screens.game.refreshResult());
  // One file dialog at a time is enough.
  const run = ignoreWhileRunning((/** @type {() => Promise<void>} */ transfer) => transfer());
  const exportAll = () => run(() => exportGames(false));
  const panel = async () => {
    return el(
      "div",
      { class: "stack data" },
      el("p", { class: "muted" }, t("history.dataNote")),
      entryButton("export", t("history.exportAll"), exportAll),
      entryButton("export", t("history.exportCsv"), () => run(() => exportGames(true))),
      entryButton("import", t("history.importAll"), () => run(importGames)),
      entryButton("open", t("history.importReplays"), () =>
        invoke("choose_files", { folder: true }),
      ),
      outcome.element,
      warning,
    );
  };
  return { panel, exportAll };
}
