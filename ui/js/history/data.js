// The Data tab: export and import.

import { invoke } from "../api.js";
import { entryButton, outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { reloadSettings } from "../settings.js";
import { describeMerged } from "../words/describe.js";
import { t } from "../words/words.js";

let transferring = false;

/** Whether an export or import that began on this tab is still running. */
export const isTransferring = () => transferring;

/**
 * @param {import("../screens").Screens} screens
 * @returns {{ panel: () => Promise<HTMLElement>, exportAll: () => Promise<void> }} The outcome of a
 *   transfer outlasts each drawing of the panel, because an import can change the language.
 */
export function dataTab(screens) {
  const outcome = outcomeLine();
  const warning = el("p", { class: "problem", role: "alert" });
  /**
   * @param {"export" | "import"} transfer
   * @param {() => Promise<string | undefined>} start
   */
  const run = async (transfer, start) => {
    if (transferring) return;
    transferring = true;
    warning.textContent = "";
    const work = start().finally(() => (transferring = false));
    await Promise.all([outcome.report(work), screens.showTransferProgress(transfer, work)]);
    if (warning.textContent) warning.scrollIntoView({ block: "nearest" });
  };
  /** @param {boolean} csv */
  const exportGames = async (csv) => {
    const exported = await invoke("export_history", { csv });
    if (!exported) return undefined;
    if (exported.leftOut > 0)
      warning.textContent = t("history.leftOut", { count: exported.leftOut });
    return t("history.exported", { count: exported.games });
  };
  const importGames = async () => {
    const merged = await invoke("import_games").finally(() => screens.game.refreshResult());
    // An export can bring its language with it, and the outcome is worded in that.
    await reloadSettings();
    return merged ? describeMerged(merged) : undefined;
  };
  const exportAll = () => run("export", () => exportGames(false));
  const panel = async () => {
    return el(
      "div",
      { class: "stack data" },
      el("p", { class: "muted" }, t("history.dataNote")),
      entryButton("export", t("history.exportAll"), exportAll),
      entryButton("export", t("history.exportCsv"), () => run("export", () => exportGames(true))),
      entryButton("import", t("history.importAll"), () => run("import", importGames)),
      entryButton("open", t("history.importReplays"), () =>
        invoke("choose_files", { folder: true }),
      ),
      outcome.element,
      warning,
    );
  };
  return { panel, exportAll };
}
