// What the strip says of a finished game, and the one step that it offers.

import { invoke } from "../api.js";
import { el, icon } from "../kit/dom.js";
import { levelName, nextHarder, startLevel } from "../levels.js";
import { hundredths, join, percent } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { GameResult, Loss, Rules, View } from "../types" */

/**
 * @param {View} view
 * @param {GameResult | undefined} result Missing until the core has measured the game.
 */
export function describeEnding({ status, elapsedMs, origin, rules, forgiven }, result) {
  if (status === "lost") {
    const detail = origin === "daily" ? t("daily.lostTheDay") : describeLoss(result?.loss, rules);
    return { headline: t("game.lost"), spoken: t("game.lostAloud"), detail };
  }
  const streak = result?.standing?.streak ?? 0;
  const sentences = [
    rules !== "classic" &&
      (forgiven > 0 ? t("game.forgiven", { count: forgiven }) : t("game.noneForgiven")),
    result && compareWithBest(result),
    streak > 1 && t("game.streak", { count: streak }),
  ];
  const seconds = hundredths(elapsedMs);
  return {
    headline: t("game.won", { seconds }),
    spoken: t("game.wonAloud", { seconds }),
    detail: join(sentences),
  };
}

/** @type {(loss: Loss | null | undefined, rules: Rules) => string} */
function describeLoss(loss, rules) {
  if (!loss) return "";
  const { cause, fatal } = loss;
  if (rules === "strict" && fatal.verdict === "needless") return t("game.lostStrictly");
  const [risk, bestRisk] = [percent(fatal.risk ?? 0), percent(fatal.bestRisk ?? 0)];
  if (fatal.seeksOpening) return t("game.lostEarly", { risk });
  return t(`game.losses.${cause}`, { risk, bestRisk });
}

/** @param {GameResult} result */
function compareWithBest({ summary, standing, personalBest }) {
  if (summary.origin === "daily") {
    const late = summary.daily?.late;
    if (summary.helped) return t(`daily.isTheResult.${late ? "helpedAndLate" : "helped"}`);
    return t(`daily.isTheResult.${late ? "late" : "plain"}`);
  }
  if (summary.origin !== "dealt") return t("game.knownBoard");
  if (summary.helped) return t("game.helped");
  if (!standing) return "";
  if (standing.bestMs === null) return t("game.firstBest");
  // The difference is that of the times as they are shown, in hundredths.
  const gainMs = 10 * (Math.floor(standing.bestMs / 10) - Math.floor(summary.timeMs / 10));
  if (personalBest)
    return gainMs > 0 ? t("game.newBest", { seconds: hundredths(gainMs) }) : t("game.barelyBest");
  return gainMs === 0
    ? t("game.equalsBest")
    : t("game.behindBest", { seconds: hundredths(-gainMs) });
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
  if (view.status === "lost")
    return { label: t("game.undo"), take: () => game.replace(() => invoke("play_on", { id })) };
  const { daily } = view;
  if (daily && view.origin === "daily")
    return { label: t("daily.share"), take: () => openDaily(daily.date, true) };
  if (daily) return { label: t("daily.calendar"), take: () => openDaily(daily.date) };
  if (!result) return undefined;
  if (result.summary.helped) return { label: t("game.practise"), take: openLearn };
  const harder = view.origin === "dealt" && nextHarder(view);
  if (!harder) return { label: t("game.watch"), take: () => openViewer(id, "play") };
  return {
    label: t("game.tryLevel", { level: levelName(harder) }),
    take: () => game.replace(() => startLevel(harder)),
  };
}
