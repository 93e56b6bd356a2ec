// The Data tab: export and import.

import { askToKeepGames, invoke, startJob, storesGames, surroundings } from "../api.js";
import { importExport } from "../kit/import-games.js";
import { entryButton, outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { ignoreWhileRunning } from "../queue.js";
import { describeSaved } from "../words/describe.js";
import { t } from "../words/words.js";

/**
 * @param {import("../screens").Screens} screens
 * @returns {() => Promise<HTMLElement>} Draws the panel. The outcome of a transfer outlasts that,
 *   because an import can change the language.
 */
export function dataTab(screens) {
  const outcome = outcomeLine();
  const warning = el("p", { class: "problem", role: "alert" });
  /** @param {boolean} csv */
  const exportGames = async (csv) => {
    const job = startJob("export_history", { csv });
    const told = job.answer.then((file) => {
      if (file?.leftOut) warning.textContent = t("history.leftOut", { count: file.leftOut });
      return file ? describeSaved(file.games) : undefined;
    });
    await Promise.all([outcome.report(told), screens.showTransferProgress("export", job)]);
    if (warning.textContent) warning.scrollIntoView({ block: "nearest" });
  };
  const importGames = () => importExport(screens, "import_games", outcome.report);
  // One file dialog at a time is enough.
  const run = ignoreWhileRunning(async (/** @type {() => Promise<unknown>} */ transfer) => {
    warning.textContent = "";
    await transfer();
  });
  return async () => {
    const place = surroundings();
    return el(
      "div",
      { class: "stack data" },
      el("p", { class: "muted" }, t("history.dataNote")),
      entryButton("export", t("history.exportAll"), () => run(() => exportGames(false))),
      entryButton("export", t("history.exportCsv"), () => run(() => exportGames(true))),
      entryButton("import", t("history.importAll"), () => run(importGames)),
      entryButton("open", t("history.importReplays"), () =>
        invoke("choose_files", { folder: true }),
      ),
      outcome.element,
      warning,
      evictionNote(),
      // The game screen's offer can be dismissed, so its advice can always be found here.
      (place === "other-app" || place === "iphone-tab") &&
        el(
          "div",
          { class: "note" },
          el("p", {}, t(`browser.${place}.why`)),
          el("p", {}, t(`browser.${place}.how`)),
        ),
    );
  };
}

/** It shows once it turns out that the browser will not promise to keep the games. */
function evictionNote() {
  const sentence = storesGames() ? t("browser.mayEvict") : t("browser.whoStores");
  const note = el("p", { class: "note", hidden: storesGames() }, sentence);
  if (storesGames()) askToKeepGames().then((isKept) => (note.hidden = isKept));
  return note;
}
