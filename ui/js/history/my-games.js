// My games: statistics, history and data, under one row of tabs.

import { causeOf, invoke } from "../api.js";
import { choice, setChoice } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { progressBox, upkeep, watchJobs } from "../kit/long-work.js";
import { openSheet } from "../kit/sheet.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/words.js";
import { dataTab, isTransferring } from "./data.js";
import { evictionNote } from "./eviction.js";
import { historyPanel } from "./game-list.js";
import { statisticsPanel } from "./statistics.js";

/** @import { Job } from "../kit/long-work.js" */
/** @import { MyGamesStart, Screens } from "../screens" */

/**
 * @param {Screens} screens
 * @param {MyGamesStart} [start]
 */
export async function openMyGames(screens, start) {
  const isOwn = !start || (await invoke("imported_players")).some(({ claimed }) => claimed);
  const data = dataTab(screens);
  /** @type {Record<"statistics" | "history" | "data", () => Promise<HTMLElement>>} */
  const panels = {
    statistics: () => statisticsPanel(screens, start, () => show(tab)),
    history: () => historyPanel(screens, isOwn ? "finished" : "imported"),
    data: data.panel,
  };
  const [banner, body] = [el("div", { hidden: true }), el("fieldset", { class: "tab-panel" })];
  /** @type {keyof typeof panels} */
  let tab = isOwn ? "statistics" : "history";
  /** @type {Job["kind"] | undefined} */
  let running;
  let [newest, loading] = [0, false];

  const updateBody = () => {
    // The last tab's panel must not stay under this tab's name for as long as the upkeep takes.
    body.hidden = loading && running === "upkeep";
    // Cancelling a second transfer would cancel the import too.
    body.disabled = running === "transfer" && !!body.querySelector(".data");
  };
  /** @param {keyof typeof panels} chosen */
  const show = async (chosen) => {
    const request = ++newest;
    [tab, loading] = [chosen, true];
    // The Data tab offers the export itself.
    if (tab === "data") note.remove();
    updateBody();
    const panel = await panels[tab]().catch((error) => failurePanel(error, () => show(tab)));
    if (request !== newest) return;
    loading = false;
    fill(body, panel);
    updateBody();
  };
  const note = evictionNote(() => {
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
      const tabs = choice(t("history.title"), names, tab, show);
      tabs.querySelector("legend")?.classList.add("unseen");
      show(tab);
      return [tabs, tab !== "data" && note, banner, body];
    },
  );
  sheet.classList.add("tall");

  const stopWatching = watchJobs(backgroundJobs, (progress) => {
    const ended = running;
    running = progress?.job.kind;
    if (banner.contains(document.activeElement)) sheet.focus();
    fill(banner, progress && progressBox(progress));
    banner.hidden = !progress;
    updateBody();
    if (ended) screens.game.refreshResult();
    if (ended === "transfer" && tab !== "data") show(tab);
  });
  sheet.addEventListener("close", stopWatching);
  return sheet;
}

/** @returns {Job[]} */
function backgroundJobs() {
  // A transfer that the Data tab began has a sheet of its own.
  if (isTransferring()) return [];
  return [upkeep(), { kind: "transfer", label: t("files.transfers.import") }];
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
function failurePanel(error, retry) {
  if (causeOf(error).code !== "cancelled")
    return el("p", { class: "problem", role: "alert" }, describeError(error));
  return el(
    "div",
    { class: "stack spaced" },
    el("p", { role: "status" }, t("history.upkeepStopped")),
    el("button", { onclick: retry }, t("history.continueUpkeep")),
  );
}
