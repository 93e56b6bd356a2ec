// One finished game: its measures, and what can be done with it.

import { files, history, record } from "../api.js";
import { el } from "../dom.js";
import { showCode } from "../files/codes.js";
import { facts, outcomeLine } from "../screens/controls.js";
import { closeAllSheets, openSheet } from "../screens/sheet.js";
import { words as gameWords } from "../words/game.js";
import { dateOf, speedOf, words } from "../words/games.js";
import { levelName } from "./names.js";

/** @import { GameScreen } from "../game/screen.js" */
/** @import { GameId, GameResult, View } from "../types" */

/**
 * @param {GameScreen} screen
 * @param {GameId} id
 * @param {() => unknown} [deleted] Given where the game can be deleted.
 */
export async function openDetails(screen, id, deleted) {
  const result = await record.result(id);
  const { summary } = result;
  const outcome = outcomeLine();
  /** @param {(id: GameId) => Promise<View>} command */
  const play = async (command) => {
    await screen.replace(() => command(id));
    closeAllSheets();
  };
  const watch = async () => (await import("../viewer/viewer.js")).openViewer(screen, result);
  openSheet(
    () => `${words().outcomes[summary.outcome]} · ${levelName(summary)}`,
    (sheet) => [
      measures(result),
      summary.origin !== "dealt" && el("p", { class: "muted" }, words().uncounted),
      el("button", { class: "primary", onclick: watch }, words().watch),
      el(
        "div",
        { class: "cards small" },
        el("button", { onclick: () => play(record.tryAgain) }, words().tryAgain),
        summary.outcome !== "won" &&
          el("button", { onclick: () => play(record.playOn) }, words().playOn),
        el(
          "button",
          { onclick: async () => showCode(await files.boardCode(id)) },
          words().copyCode,
        ),
        el(
          "button",
          {
            onclick: () =>
              outcome.of(files.saveReplay(id).then((saved) => (saved ? words().saved : ""))),
          },
          words().saveReplay,
        ),
        deleted &&
          deleteButton(() =>
            outcome.of(history.remove(id).then(() => (sheet.close(), void deleted()))),
          ),
      ),
      outcome.element,
    ],
  );
}

/** @param {GameResult} result */
function measures({ summary: game, efficiency }) {
  const w = words();
  const kind = [w.origins[game.origin] || w.deals[game.deal], game.helped && w.helped];
  return facts([
    [w.time, gameWords().seconds(game.timeMs)],
    [w.bbbv, game.outcome === "won" ? `${game.bbbv}` : `${game.bbbvSolved} / ${game.bbbv}`],
    ["3BV/s", speedOf(game)],
    [w.clicks, w.clickKinds(game.left, game.right, game.double)],
    [w.efficiency, `${Math.round(efficiency * 100)}%`],
    [w.level, [levelName(game), ...kind].filter(Boolean).join(" · ")],
    [w.date, dateOf(game.startedAt)],
    ...(game.player ? [[w.player, game.player]] : []),
  ]);
}

/** @param {() => unknown} remove Called at the second press. */
function deleteButton(remove) {
  const button = el("button", { class: "bad" }, words().remove);
  button.onclick = ({ detail }) => {
    // A double click is one decision, not two.
    if (button.textContent === words().reallyRemove && detail < 2) remove();
    button.textContent = words().reallyRemove;
  };
  return button;
}
