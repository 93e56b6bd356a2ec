// One finished game: its measures, and what can be done with it.

import { invoke } from "../api.js";
import { factList, figureRow, foldingGroup, outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { closeAllSheets, openSheet } from "../kit/sheet.js";
import { levelName } from "../levels.js";
import { settings } from "../settings.js";
import { decimal, efficiencyText, exactTime, speedText } from "../words/format.js";
import { describeSaved } from "../words/describe.js";
import { t } from "../words/words.js";
import { showCode } from "./copy-code.js";
import { fewestClicks } from "./fewest.js";
import { dateText, originName, styleLabels } from "./format.js";

/** @import { DetailsOptions, Screens } from "../screens" */
/** @import { GameId, GameResult, Summary } from "../types" */

/** Whether the player left the figures unfolded on the last of these sheets. */
let wereFiguresOpen = false;

/**
 * @param {Screens} screens
 * @param {GameId} id
 * @param {DetailsOptions} [options]
 */
export function openDetails(screens, id, options = {}) {
  return openWhenLoaded(
    (signal) => invoke("game_result", { id }, { signal }),
    (result) => showDetails(screens, result, options),
  );
}

/**
 * @param {Screens} screens
 * @param {GameResult} result
 * @param {DetailsOptions} options
 */
function showDetails(screens, result, { deleted, isWatched }) {
  const { summary } = result;
  const { id } = summary;
  const outcome = outcomeLine();
  const play = async (/** @type {"try_again" | "play_on"} */ command) => {
    await screens.game.replace(() => invoke(command, { id }));
    closeAllSheets();
  };
  const watch = () => screens.openViewer(id, "play");
  const copyCode = () =>
    openWhenLoaded((signal) => invoke("board_code", { id }, { signal }), showCode);
  const saveReplay = () =>
    outcome.report(invoke("save_replay", { id }).then((saved) => (saved ? describeSaved(1) : "")));
  const playOn = summary.outcome === "lost" ? t("game.undo") : t("history.playOn");
  /** @param {HTMLDialogElement} sheet */
  const remove = async (sheet) => {
    await invoke("delete_game", { id });
    sheet.close();
    screens.game.refreshResult();
    deleted?.();
    return undefined;
  };
  return openSheet(
    () => `${t(`history.outcomes.${summary.outcome}`)} · ${levelName(summary)}`,
    (sheet) => [
      plainFacts(summary),
      (summary.origin !== "dealt" || !!summary.forkOf) &&
        el("p", { class: "muted" }, howItCounts(summary)),
      !isWatched && el("button", { class: "primary", onclick: watch }, t("history.watch")),
      el(
        "div",
        { class: "cards small" },
        el("button", { onclick: () => play("try_again") }, t("history.sameBoard")),
        summary.outcome !== "won" && el("button", { onclick: () => play("play_on") }, playOn),
        el("button", { onclick: copyCode }, t("history.copyCode")),
        el("button", { onclick: saveReplay }, t("history.saveReplay")),
        deleted && summary.origin !== "daily" && deleteButton(() => outcome.report(remove(sheet))),
      ),
      outcome.element,
      foldedFigures(result, fewestClicks(screens, summary, sheet)),
    ],
  );
}

/** @param {Summary} game */
function plainFacts(game) {
  const isDealt = game.origin === "dealt" || (game.origin === "imported" && !game.knownBoard);
  const kind = [originName(game), isDealt && t(`history.deals.${game.deal}`), ...styleLabels(game)];
  const facts = [
    [t("history.time"), exactTime(game.timeMs)],
    [t("history.kind"), kind.filter(Boolean).join(" · ")],
    [t("history.date"), dateText(game.startedAt)],
    [t("history.player"), game.player],
  ];
  return factList(facts.filter(([, value]) => value));
}

/**
 * These have names that a new player does not know, so they start folded unless Counter is on.
 * @param {GameResult} result
 * @param {HTMLElement} fewest
 */
function foldedFigures(result, fewest) {
  const { summary: game, speed, efficiency } = result;
  const { left, right, double } = game;
  const measures = factList([
    [
      t("history.bbbv"),
      game.outcome === "won"
        ? `${game.bbbv}`
        : t("history.partDone", { all: game.bbbv, done: game.bbbvSolved }),
    ],
    ["3BV/s", speedText(speed)],
    [
      t("history.clicks"),
      t("history.clickKinds", { clicks: left + right + double, left, right, count: double }),
    ],
    [t("history.efficiency"), efficiencyText(efficiency)],
  ]);
  const group = foldingGroup(t("history.figures"), measures, communityFigures(result), fewest);
  group.open = wereFiguresOpen || settings.counter;
  group.ontoggle = () => (wereFiguresOpen = group.open);
  return group;
}

/** @param {Summary} game It was not dealt here. */
function howItCounts({ origin, claimed, helped, knownBoard, forkOf }) {
  if (forkOf) return t("history.forkCounts");
  if (origin === "daily") return t("daily.countsInCalendar");
  return claimed && !helped && !knownBoard ? t("history.countsAsOwn") : t("history.uncounted");
}

/** @param {GameResult} result */
function communityFigures({ community: { zini, openings, islands, clickRate, stnb, path } }) {
  const row = figureRow([
    ["ZiNi", zini],
    [t("history.openings"), openings],
    [t("history.islands"), islands],
    [t("game.counter.clickRate"), speedText(clickRate)],
    ["STNB", decimal(stnb, 1)],
    [t("history.path"), decimal(path, 0)],
  ]);
  row.classList.add("small");
  return row;
}

/** @param {() => unknown} remove Called at the second press. */
function deleteButton(remove) {
  /** @type {() => unknown} */
  const onclick = () => {
    if (button.textContent === t("history.reallyRemove")) return remove();
    ignoreSecondPress();
    return (button.textContent = t("history.reallyRemove"));
  };
  const button = el("button", { class: "bad", onclick }, t("history.remove"));
  return button;
}
