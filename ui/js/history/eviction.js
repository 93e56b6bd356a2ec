// Says once that the browser may delete the stored games, if it will not promise to keep them.

import { askToKeepGames, invoke, storesGames } from "../api.js";
import { el, fill } from "../kit/dom.js";
import { stageSettings, settings } from "../settings.js";
import { t } from "../words/words.js";

/**
 * @param {AbortSignal} signal
 * @param {() => unknown} exportGames
 * @returns {HTMLElement} Hidden unless it turns out that there is something to say.
 */
export function evictionNote(signal, exportGames) {
  const note = el("div", { class: "note", hidden: true });
  const onclick = () => {
    note.hidden = true;
    exportGames();
  };
  const show = async () => {
    const isKept = storesGames() && (settings.evictionExplained || (await askToKeepGames()));
    if (isKept || (await invoke("played_levels", {}, { signal })).length === 0 || !note.isConnected)
      return;
    const sentence = storesGames() ? t("browser.mayEvict") : t("browser.whoStores");
    fill(note, el("p", {}, sentence), el("button", { onclick }, t("history.exportAll")));
    note.hidden = false;
    await stageSettings({ evictionExplained: true })();
  };
  // The tabs below show any fault of the history.
  show().catch(() => {});
  return note;
}
