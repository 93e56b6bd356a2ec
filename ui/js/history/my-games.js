// My games: the overview, history and data, under one row of tabs.

import { coreJob } from "../api.js";
import { choice } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { progressBox, upkeep, watchJobs } from "../kit/long-work.js";
import { openSheet } from "../kit/sheet.js";
import { Turns, untilClosed } from "../kit/turns.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/words.js";
import { dataTab } from "./data.js";
import { historyPanel } from "./game-list.js";
import { Overview } from "./overview.js";

/** @import { Work } from "../kit/long-work.js" */
/** @import { MyGamesStart, Screens } from "../screens" */

/**
 * @param {Screens} screens
 * @param {MyGamesStart} [start]
 */
export function openMyGames(screens, start) {
  const overview = new Overview(screens, () => show(tab));
  const imported = typeof start === "object" ? start : undefined;
  /** @type {Record<"overview" | "history" | "data", (signal: AbortSignal) => Promise<HTMLElement>>} */
  const panels = {
    overview: (signal) => overview.draw(() => sheet, signal),
    history: (signal) => historyPanel(screens, imported, signal),
    data: dataTab(screens),
  };
  const [banner, body] = [el("div", { hidden: true }), el("div", { class: "tab-panel" })];
  /** @type {keyof typeof panels} */
  let tab = imported ? "history" : start === "data" ? "data" : "overview";
  /** @type {Work | undefined} */
  let running;
  let loading = false;
  const tabs = new Turns();
  const historyUpkeep = upkeep(() => {
    tabs.next();
    if (tab !== "data") setPanel(stoppedPanel(() => show(tab)));
  });

  // The last tab's panel must not stay under this tab's name for as long as the upkeep takes.
  const updateBody = () => (body.hidden = loading && running === historyUpkeep);
  /** @param {HTMLElement} panel */
  const setPanel = (panel) => {
    loading = false;
    if (body.contains(document.activeElement)) sheet.focus();
    fill(body, panel);
    updateBody();
  };
  /** @param {keyof typeof panels} chosen */
  const show = async (chosen) => {
    const signal = tabs.next();
    [tab, loading] = [chosen, true];
    updateBody();
    const failure = (/** @type {unknown} */ error) =>
      el("p", { class: "problem", role: "alert" }, describeError(error));
    const panel = await panels[tab](signal).catch(failure);
    signal.throwIfAborted();
    setPanel(panel);
  };
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(
    () => t("history.title"),
    () => {
      const names = {
        overview: t("history.tabs.overview"),
        history: t("history.tabs.history"),
        data: t("history.tabs.data"),
      };
      const row = choice(t("history.title"), names, tab, show);
      row.querySelector("legend")?.classList.add("unseen");
      show(tab);
      return [row, banner, body];
    },
  );
  sheet.classList.add("tall", "my-games");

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
  sheet.addEventListener("close", () => tabs.next());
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
