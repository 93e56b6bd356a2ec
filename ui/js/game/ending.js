// What the strip says of a finished game, and the one step that it offers.

import { invoke } from "../api.js";
import { el, icon } from "../kit/dom.js";
import { levelName, nextHarder, startLevel } from "../levels.js";
import { join } from "../words/describe.js";
import { words } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { GameResult, View } from "../types" */

/**
 * @param {View} view
 * @param {GameResult | undefined} result Missing until the core has measured the game.
 */
export function describeEnding({ status, elapsedMs, origin, rules, forgiven }, result) {
  const w = words.game;
  if (status === "lost") {
    const loss = result?.loss;
    if (origin === "daily") return { headline: w.lost, detail: words.daily.lostTheDay };
    if (rules === "strict" && loss?.fatal.verdict === "needless")
      return { headline: w.lost, detail: w.lostStrictly };
    if (loss?.fatal.seeksOpening) return { headline: w.lost, detail: w.lostEarly(loss.fatal) };
    return { headline: w.lost, detail: loss ? w.losses[loss.cause](loss.fatal) : "" };
  }
  const streak = result?.standing?.streak ?? 0;
  const sentences = [
    rules !== "classic" && w.forgiven(forgiven),
    result && compareWithBest(result),
    streak > 1 && w.streak(streak),
  ];
  return {
    headline: w.won(elapsedMs),
    detail: join(sentences),
  };
}

/** @param {GameResult} result */
function compareWithBest({ summary, standing, personalBest }) {
  const w = words.game;
  if (summary.origin === "daily")
    return words.daily.isTheResult(summary.helped, !!summary.daily?.late);
  if (summary.origin !== "dealt") return w.knownBoard;
  if (summary.helped) return w.helped;
  if (!standing) return "";
  if (standing.bestMs === null) return w.firstBest;
  // The difference is that of the times as they are shown, in hundredths.
  const gainMs = 10 * (Math.floor(standing.bestMs / 10) - Math.floor(summary.timeMs / 10));
  if (personalBest) return w.newBest(gainMs);
  return gainMs === 0 ? w.equalsBest : w.behindBest(-gainMs);
}

/**
 * @param {Screens} screens
 * @param {View} view
 * @param {GameResult | undefined} result
 * @param {() => boolean} hasSeenEnd Until then a press on this line was meant for the board above it.
 */
export function endingLine(screens, view, result, hasSeenEnd) {
  const { headline, detail } = describeEnding(view, result);
  const summary = el(
    "button",
    { class: "quiet result", onclick: () => hasSeenEnd() && screens.openDetails(view.id) },
    el(
      "strong",
      { class: view.status === "won" ? "good" : "" },
      result?.personalBest && icon("star"),
      headline,
      icon("next"),
    ),
    el("span", {}, detail),
  );
  const step = nextStep(screens, view, result);
  const onclick = () => hasSeenEnd() && step?.take();
  return [summary, step && el("button", { class: "step", onclick }, step.label)];
}

/**
 * @param {Screens} screens
 * @param {View} view
 * @param {GameResult | undefined} result
 * @returns {{ label: string, take: () => unknown } | undefined}
 */
function nextStep({ game, openDaily, openLearn, openViewer }, view, result) {
  const { id } = view;
  const w = words.game;
  if (view.status === "lost")
    return { label: w.undo, take: () => game.replace(() => invoke("play_on", { id })) };
  const { daily } = view;
  if (daily && view.origin === "daily")
    return { label: words.daily.share, take: () => openDaily(daily.date, true) };
  if (daily) return { label: words.daily.calendar, take: () => openDaily(daily.date) };
  if (!result) return undefined;
  if (result.summary.helped) return { label: w.practise, take: openLearn };
  const harder = view.origin === "dealt" && nextHarder(view);
  if (!harder) return { label: w.watch, take: () => openViewer(id, "play") };
  return {
    label: w.tryLevel(levelName(harder)),
    take: () => game.replace(() => startLevel(harder)),
  };
}
