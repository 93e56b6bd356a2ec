// The line that a finished game leaves in the strip.

import { record } from "../api.js";
import { isOver } from "../board/symbols.js";
import { el, icon } from "../dom.js";
import { announce } from "../live.js";
import { words } from "../words/game.js";

/** @import { GameResult, Timeline, View } from "../types" */
/** @import { GameScreen } from "./screen.js" */

/**
 * Shows the ending at once, and its measures or its cause when Rust has worked them out.
 * @param {GameScreen} screen
 * @param {View} view
 * @param {Timeline["track"]} track
 */
export async function showResult(screen, view, track) {
  const coming = record.result();
  const open = async () =>
    (await import("../games/details.js")).openDetails(screen, (await coming).summary.id);
  screen.strip.set("result", () => [line(view, false, "\u00a0", open)]);
  // It is refused if another game has begun in the meantime.
  const result = await coming.catch(() => undefined);
  if (!result) return;
  const detail = await detailOf(result);
  if (isOver(screen.view)) {
    screen.strip.set("result", () => [line(view, result.personalBest, detail(), open)]);
    announce(
      `${headline(view, result.personalBest)}, ${words().seconds(view.elapsedMs)}. ${detail()}`,
    );
  }
  if (track.length > 0) await record.saveTrack(result.summary.id, track);
}

/** @type {(view: View, best: boolean) => string} */
const headline = ({ status }, best) =>
  best ? words().personalBest : status === "won" ? words().won : words().lost;

/** @param {GameResult} result */
async function detailOf({ summary, speed, efficiency, loss }) {
  if (!loss)
    return () =>
      words().measures(summary.bbbv, speed?.toFixed(2) ?? "–", Math.round(efficiency * 100));
  const viewer = await import("../words/viewer.js");
  return () => viewer.words().losses[loss.cause](loss.fatal);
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
    el("strong", {}, ending, ` ${words().seconds(view.elapsedMs)}`),
    el("span", { class: "muted" }, detail),
  );
  return el("button", { class: "quiet result", onclick }, best && icon("star"), text, icon("next"));
}
