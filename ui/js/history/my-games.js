// My games: statistics, history and data, under one row of tabs.

import { coreJob, invoke } from "../api.js";
import { choice, setChoice } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { progressBox, upkeep, watchJobs } from "../kit/long-work.js";
import { openSheet } from "../kit/sheet.js";
import { Turns, untilClosed } from "../kit/turns.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/words.js";
import { dataTab } from "./data.js";
import { evictionNote } from "./eviction.js";
import { historyPanel } from "./game-list.js";
import { statisticsPanel } from "./statistics.js";

/** @import { Work } from "../kit/long-work.js" */
/** @import { MyGamesStart, Screens } from "../screens" */

/**
 * @param {Screens} screens
 * @param {MyGamesStart} [start]
 */
export async function openMyGames(screens, start) {
  const isOwn = !start || (await invoke("imported_players")).some(({ claimed }) => claimed);
  const data = dataTab(screens);
  /** @type {Record<"statistics" | "history" | "data", (signal: AbortSignal) => Promise<HTMLElement>>} */
  const panels = {
    statistics: (signal) => statisticsPanel(screens, start, () => show(tab), signal),
    history: (signal) => historyPanel(screens, isOwn ? "finished" : "imported", signal),
    data: data.panel,
  };
  const [banner, body] = [el("div", { hidden: true }), el("div", { class: "tab-panel" })];
  /** @type {keyof typeof panels} */
  let tab = isOwn ? "statistics" : "history";
  /** @type {Work | undefined} */
  let running;
  let loading = false;
  // A visit ends when the sheet closes, and also when the player stops the upkeep that it waits for.
  const [visit, tabs] = [new Turns(), new Turns()];
  const stop = () => [visit, tabs].forEach((turns) => turns.next());
  const historyUpkeep = upkeep(() => {
    stop();
    if (tab !== "data") setPanel(stoppedPanel(() => show(tab)));
  });

  // The last tab's panel must not stay under this tab's name for as long as the upkeep takes.
  const updateBody = () => (body.hidden = loading && running === historyUpkeep);
  /** @param {HTMLElement} panel */
  const setPanel = (panel) => {
    loading = false;
    fill(body, panel);
    updateBody();
  };
  /** @param {keyof typeof panels} chosen */
  const show = async (chosen) => {
    const signal = tabs.next();
    [tab, loading] = [chosen, true];
    // The Data tab offers the export itself.
    if (tab === "data") note.remove();
    updateBody();
    const failure = (/** @type {unknown} */ error) =>
      el("p", { class: "problem", role: "alert" }, describeError(error));
    const panel = await panels[tab](signal).catch(failure);
    signal.throwIfAborted();
    setPanel(panel);
  };
  const note = evictionNote(visit.signal, () => {
    setChoice(sheet, "data");
    show("data");
    data.exportAll();
  });
  const sheet = openSheet(
    () => t("history.title"),
    () => {
      const names = {
        statistics: t("history.tabs.statistics"),
        history: t("history.tabs.history"),
        data: t("history.tabs.data"),
      };
      const row = choice(t("history.title"), names, tab, show);
      row.querySelector("legend")?.classList.add("unseen");
      show(tab);
      return [row, tab !== "data" && note, banner, body];
    },
  );
  sheet.classList.add("tall");

  const resumedImport = { ...coreJob("resumed-import"), label: t("files.transfers.import") };
  /** @param {import("../kit/long-work.js").Progress | undefined} progress */
  const showBanner = (progress) => {
    const ended = running;
    running = progress?.work;
    if (banner.contains(document.activeElement)) sheet.focus();
    fill(banner, progress && progressBox(progress));
    banner.hidden = !progress;
    updateBody();
    if (ended) screens.game.refreshResult();
    if (ended === resumedImport && tab !== "data") show(tab);
  };
  watchJobs([historyUpkeep, resumedImport], showBanner, untilClosed(sheet));
  sheet.addEventListener("close", stop);
  return sheet;
}

/** @param {() => unknown} retry */
function stoppedPanel(retry) {
  return el(
    "div",
    { class: "stack spaced" },
    el("p", { role: "status" }, t("history.upkeepStopped")),
    el("button", { onclick: retry }, t("history.continueUpkeep")),
  );
}
