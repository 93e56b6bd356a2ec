// Export and import.

import { history, transfer } from "../api.js";
import { el } from "../dom.js";
import { entry, outcomeLine } from "../screens/controls.js";
import { reloadSettings } from "../settings.js";
import { words as gameWords } from "../words/game.js";
import { words } from "../words/games.js";

const POLL_MS = 200;

export async function dataPanel() {
  const w = words();
  const outcome = outcomeLine();
  const bar = el("progress", { "aria-label": w.working });
  const progress = el(
    "div",
    { class: "strip-line", hidden: true },
    bar,
    el("button", { onclick: transfer.cancel }, gameWords().cancel),
  );
  const buttons = el("fieldset", { class: "choice stack" });
  /** @param {() => Promise<string | undefined>} work */
  const run = async (work) => {
    buttons.disabled = true;
    const timer = setInterval(async () => {
      bar.value = (await transfer.progress()) ?? 0;
      progress.hidden = bar.value === 0 || !buttons.disabled;
    }, POLL_MS);
    await outcome.of(work());
    clearInterval(timer);
    [buttons.disabled, progress.hidden] = [false, true];
  };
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
  buttons.append(
    entry("export", w.exportAll, () => run(() => exportGames(false))),
    entry("export", w.exportCsv, () => run(() => exportGames(true))),
    entry("import", w.importAll, () => run(importGames)),
  );
  return el(
    "div",
    { class: "stack spaced" },
    el("p", { class: "muted" }, w.dataNote),
    buttons,
    progress,
    outcome.element,
  );
}
