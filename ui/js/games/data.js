// Export and import.

import { files, history, transfer } from "../api.js";
import { el } from "../dom.js";
import { showProgress } from "../files/progress.js";
import { entry, outcomeLine } from "../screens/controls.js";
import { reloadSettings } from "../settings.js";
import { words } from "../words/games.js";

export async function dataPanel() {
  const w = words();
  const outcome = outcomeLine();
  /** @param {Promise<string | undefined>} work */
  const run = (work) => Promise.all([outcome.of(work), showProgress(work, transfer)]);
  /** @param {boolean} csv */
  const exportGames = async (csv) => {
    const games = await history.exportAll(csv);
    return games === null ? undefined : words().exported(games);
  };
  const importGames = async () => {
    const merged = await history.importAll();
    await reloadSettings();
    return merged ? words().imported(merged.added, merged.known) : undefined;
  };
  return el(
    "div",
    { class: "stack data" },
    el("p", { class: "muted" }, w.dataNote),
    entry("export", w.exportAll, () => run(exportGames(false))),
    entry("export", w.exportCsv, () => run(exportGames(true))),
    entry("import", w.importAll, () => run(importGames())),
    entry("open", w.importReplays, () => files.choose(true)),
    outcome.element,
  );
}
