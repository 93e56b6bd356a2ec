// What the player's latest games say: a few sentences, each with its figure and its examples.

import { invoke } from "../api.js";
import { barList } from "../kit/bar-list.js";
import { entryButton } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { describeError } from "../words/describe.js";
import { join, percent, roughTime } from "../words/format.js";
import { patternName } from "../words/patterns.js";
import { t } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { Example, Insights, LossCause, Losses, Category, Trend } from "../types" */

/** The tab waits this long for them, so that they seldom push it about by coming late. */
const WAIT_MS = 300;

/**
 * @param {Screens} screens
 * @param {Category} kind
 * @param {AbortSignal} signal
 */
export async function insightList(screens, kind, signal) {
  const list = el("div", { class: "stack" }, el("p", { class: "muted" }, t("progress.studying")));
  const loading = invoke("insights", kind, { signal })
    .then((insights) => fill(list, ...cards(screens, insights)))
    .catch((error) => fill(list, el("p", { class: "problem" }, describeError(error))));
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
  return list;
}

/**
 * @param {Screens} screens
 * @param {Insights} insights
 */
function cards(screens, { wins, time, costliestPart: part, slowPatterns, losses }) {
  /** @type {(trend: Trend | null, format: (value: number) => string) => string | null} */
  const tendency = (trend, format) =>
    trend &&
    (trend.change === "unclear"
      ? t("progress.trends.unclear")
      : t(`progress.trends.${trend.change}`, {
          earlier: format(trend.earlier),
          recent: format(trend.recent),
        }));
  /** @type {(examples: Example[], isStall: boolean) => HTMLElement} */
  const exampleRow = (examples, isStall) => {
    const buttons = examples.map(({ id, moveIndex, ms }, index) => {
      const start = moveIndex === null ? "wasted" : { move: moveIndex, isStall };
      const label = isStall ? roughTime(ms) : t("progress.game", { number: index + 1 });
      return el("button", { class: "quiet", onclick: () => screens.openViewer(id, start) }, label);
    });
    return el(
      "div",
      { class: "examples" },
      el("span", { class: "muted" }, t("progress.examples")),
      ...buttons,
    );
  };
  /** @type {(sentences: (string | false | null)[], ...parts: HTMLElement[]) => HTMLElement} */
  const card = (sentences, ...parts) => {
    const text = join(sentences);
    return el("div", { class: "insight" }, el("p", {}, text), ...parts);
  };
  const found = [
    time &&
      card([
        t(`progress.speed.${time.change}`),
        t("progress.halves", {
          count: time.games,
          recent: roughTime(time.recent),
          earlier: roughTime(time.earlier),
        }),
      ]),
    part &&
      card(
        [
          t(`progress.costliest.${part.part}`, {
            time: roughTime(part.meanMs),
            share: percent(part.share),
            count: wins,
          }),
          tendency(part.trend, roughTime),
        ],
        exampleRow(part.examples, true),
      ),
    ...slowPatterns.map(({ stage, reducesTo, stalls, meanMs, trend, examples }, rank) =>
      card(
        [
          t(`progress.slowPattern.${rank === 0 ? "slowest" : "next"}`, {
            pattern: patternName({ stage, reducesTo }),
            time: roughTime(meanMs),
            count: stalls,
          }),
          tendency(trend, roughTime),
        ],
        exampleRow(examples, true),
      ),
    ),
    losses &&
      card(
        [
          t("progress.avoidable", { avoidable: losses.avoidable, count: losses.losses }),
          tendency(losses.trend, percent),
          losses.soughtOpening > 0 && t("progress.earlyLosses", { count: losses.soughtOpening }),
        ],
        causeBars(losses),
        exampleRow(losses.examples, false),
      ),
  ];
  const practise = entryButton("learn", t("progress.practise"), screens.openLearn);
  return found.some(Boolean)
    ? [...found, practise]
    : [el("p", { class: "muted" }, t("progress.tooFew"))];
}

/** @param {Losses} losses The commonest cause comes first, since the examples are of that. */
function causeBars({ causes, commonest }) {
  const counts = /** @type {[LossCause, number][]} */ (Object.entries(causes));
  counts.sort((a, b) => b[1] - a[1] || Number(b[0] === commonest) - Number(a[0] === commonest));
  return barList(
    counts.map(([cause, amount]) => ({
      name: t(`history.causes.${cause}`),
      amount,
      figure: `${amount}`,
    })),
  );
}
