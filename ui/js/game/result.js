// Shows a finished game's result in the strip.

import { invoke } from "../api.js";
import { isOver } from "../board/symbols.js";
import { announce } from "../kit/announce.js";
import { el, icon } from "../kit/dom.js";
import { speedText } from "../words/format.js";
import { words } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { GameResult, Timeline, View } from "../types" */
/** @import { Strip } from "./strip.js" */

/**
 * Shows the ending at once, and its measures or its cause once the core has computed them.
 * @param {{ strip: Strip, view: View }} screen
 * @param {Screens} screens
 * @param {View} view
 * @param {Timeline["track"]} track
 */
export async function showResult(screen, screens, view, track) {
  const pending = invoke("game_result");
  const open = async () => screens.openDetails((await pending).summary.id);
  screen.strip.set("result", () => [line(view, false, "\u00a0", open)]);
  // The core refuses if another game has begun in the meantime.
  const result = await pending.catch(() => undefined);
  if (!result) return;
  const detail = () => detailOf(result);
  if (isOver(screen.view)) {
    screen.strip.set("result", () => [line(view, result.personalBest, detail(), open)]);
    announce(
      `${headline(view, result.personalBest)}, ${words.game.seconds(view.elapsedMs)}. ${detail()}`,
    );
  }
  if (track.length > 0) await invoke("save_track", { id: result.summary.id, track });
}

/** @type {(view: View, best: boolean) => string} */
const headline = ({ status }, best) =>
  best ? words.game.personalBest : status === "won" ? words.game.won : words.game.lost;

/** @param {GameResult} result */
function detailOf({ summary, speed, efficiency, loss }) {
  if (loss) return words.viewer.losses[loss.cause](loss.fatal);
  return words.game.measures(summary.bbbv, speedText(speed), Math.round(efficiency * 100));
}

/**
 * @param {View} view
 * @param {boolean} best
 * @param {string} detail
 * @param {() => unknown} onclick
 */
function line(view, best, detail, onclick) {
  const ending = el(
    "span",
    { class: view.status === "won" ? "good" : "bad" },
    headline(view, best),
  );
  const text = el(
    "span",
    {},
    el("strong", {}, ending, ` ${words.game.seconds(view.elapsedMs)}`),
    el("span", { class: "muted" }, detail),
  );
  return el("button", { class: "quiet result", onclick }, best && icon("star"), text, icon("next"));
}
