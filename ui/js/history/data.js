// The Data tab: export and import.

import { invoke } from "../api.js";
import { entryButton, outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { reloadSettings } from "../settings.js";
import { words } from "../words/words.js";

/** @param {import("../screens").Screens} screens */
export async function dataPanel(screens) {
  const w = words.history;
  const outcome = outcomeLine();
  /** @param {Promise<string | undefined>} work */
  const run = (work) => Promise.all([outcome.report(work), screens.showTransferProgress(work)]);
  /** @param {boolean} csv */
  const exportGames = async (csv) => {
    const games = await invoke("export_games", { csv });
    return games === null ? undefined : words.history.exported(games);
  };
  const importGames = async () => {
    const merged = await invoke("import_games");
    // An export can bring its settings with it.
    await reloadSettings();
    return merged ? words.history.imported(merged.added, merged.known) : undefined;
  };
  return el(
    "div",
    { class: "stack data" },
    el("p", { class: "muted" }, w.dataNote),
    entryButton("export", w.exportAll, () => run(exportGames(false))),
    entryButton("export", w.exportCsv, () => run(exportGames(true))),
    entryButton("import", w.importAll, () => run(importGames())),
    entryButton("open", w.importReplays, () => invoke("choose_files", { folder: true })),
    outcome.element,
  );
}
