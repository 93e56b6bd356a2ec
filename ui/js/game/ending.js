// The card of a finished game: what it says, and the one step that it offers.

import { invoke } from "../api.js";
import { el, icon } from "../kit/dom.js";
import { levelName, modeOf, nextHarder, startLevel } from "../levels.js";
import { exactTime, join, percent } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { GameResult, Loss, Rules, View } from "../types" */
/**
 * The one thing to work on.
 * @typedef {object} Coaching
 * @property {() => string} sentence
 * @property {boolean} isTheCause Whether it is what lost the game, so that the card need not say that too.
 * @property {ReturnType<typeof import("../coach/lesson.js").wayToWorkOn>} way
 */

/**
 * @param {View} view
 * @param {GameResult | undefined} result Missing until the core has measured the game.
 */
export function describeEnding(view, result) {
  const { status, elapsedMs, origin, rules, forgiven } = view;
  if (status === "lost") {
    const detail = origin === "daily" ? t("daily.lostTheDay") : describeLoss(result?.loss, rules);
    return { headline: t("game.lost"), spoken: t("game.lostAloud"), detail };
  }
  const streak = result?.standing?.streak ?? 0;
  const sentences = [
    result && compareWithBest(result),
    streak > 1 && t("game.streak", { count: streak }),
    modeOf(view) === "fair" &&
      (forgiven > 0 ? t("game.forgiven", { count: forgiven }) : t("game.noneForgiven")),
  ];
  const time = exactTime(elapsedMs);
  return {
    label:
      result?.personalBest && result.standing?.bestMs !== null ? t("game.best") : t("game.won"),
    headline: time,
    spoken: t("game.wonAloud", { time }),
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
  if (summary.origin !== "dealt") return t("game.wasPractice");
  if (summary.helped) return t("game.helped");
  if (!standing) return "";
  if (standing.bestMs === null) return t("game.firstBest");
  // The difference is that of the times as they are shown, in hundredths.
  const gainMs = 10 * (Math.floor(standing.bestMs / 10) - Math.floor(summary.timeMs / 10));
  if (personalBest)
    return gainMs > 0 ? t("game.newBest", { time: exactTime(gainMs) }) : t("game.barelyBest");
  return gainMs === 0 ? t("game.equalsBest") : t("game.behindBest", { time: exactTime(-gainMs) });
}

/**
 * @param {Screens} screens
 * @param {View} view
 * @param {GameResult | undefined} result
 * @param {Coaching | undefined} coaching
 * @param {() => boolean} hasSeenEnd Until then a press on the card was meant for the board above it.
 */
export function endingCard(screens, view, result, coaching, hasSeenEnd) {
  const { label, headline, detail } = describeEnding(view, result);
  const isBest = !!result?.personalBest;
  const onclick = () => hasSeenEnd() && screens.openDetails(view.id, { hasReplay: true });
  const summary = el(
    "button",
    { class: "quiet result", onclick },
    label && el("span", {}, isBest && icon("star"), label),
    el("strong", {}, headline, icon("next")),
  );
  const step = nextStep(screens, view, result);
  const take = () => hasSeenEnd() && step?.take();
  return el(
    "div",
    { class: `ending ${isBest ? "best" : view.status}` },
    summary,
    el(
      "p",
      { onclick },
      !(coaching?.isTheCause && view.origin !== "daily") && detail,
      coaching && el("span", { class: "coaching" }, " ", coaching.sentence()),
    ),
    coaching && workButton(screens, view, coaching, hasSeenEnd),
    step && el("button", { class: "step", "aria-label": step.name, onclick: take }, step.label),
  );
}

/** @type {(screens: Screens, view: View, coaching: Coaching, hasSeenEnd: () => boolean) => HTMLElement} */
function workButton({ openDrills, openViewer }, { id }, { way }, hasSeenEnd) {
  const open = () => ("drills" in way ? openDrills(way.drills) : openViewer(id, way.review));
  const label = t("drills" in way ? "viewer.practise" : "learn.showMe");
  return el("button", { class: "step work", onclick: () => hasSeenEnd() && open() }, label);
}

/**
 * @param {Screens} screens
 * @param {View} view
 * @param {GameResult | undefined} result
 * @returns {{ label: string, name?: string, take: () => unknown } | undefined}
 */
function nextStep({ game, openDaily }, view, result) {
  const { id } = view;
  if (view.status === "lost")
    return {
      label: t("game.undoShort"),
      name: t("game.undo"),
      take: () => game.replace(() => invoke("play_on", { id })),
    };
  const { daily } = view;
  if (daily && view.origin === "daily")
    return { label: t("daily.share"), take: () => openDaily(daily.date, true) };
  if (daily) return { label: t("daily.calendar"), take: () => openDaily(daily.date) };
  if (!result || result.summary.helped) return undefined;
  const harder = view.origin === "dealt" && nextHarder(view);
  if (!harder) return undefined;
  return {
    label: t("game.tryLevel", { level: levelName(harder) }),
    take: () => game.replace(() => startLevel(harder)),
  };
}
