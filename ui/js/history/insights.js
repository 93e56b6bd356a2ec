// What the player's latest games say: a few sentences, each with its figure and its examples.

import { ignoreStale, invoke } from "../api.js";
import { barList } from "../kit/bar-list.js";
import { entryButton } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { describeError, join } from "../words/describe.js";
import { percent } from "../words/format.js";
import { words } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { Example, Insights, LossCause, Losses, Category, Trend } from "../types" */

/** The tab waits this long for them, so that they seldom push it about by coming late. */
const WAIT_MS = 300;

/**
 * @param {Screens} screens
 * @param {Category} kind
 */
export async function insightList(screens, kind) {
  const list = el("div", { class: "stack" }, el("p", { class: "muted" }, words.progress.studying));
  const loading = invoke("insights", kind)
    .then((insights) => fill(list, ...cards(screens, insights)), ignoreStale)
    .catch((error) => fill(list, el("p", { class: "problem" }, describeError(error))));
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
  return list;
}

/**
 * @param {Screens} screens
 * @param {Insights} insights
 */
function cards(screens, { wins, time, costliestPart: part, slowPatterns, losses }) {
  const w = words.progress;
  const { seconds } = words.time;
  /** @type {(trend: Trend | null, format: (value: number) => string) => string | null} */
  const tendency = (trend, format) =>
    trend && w.trends[trend.change](format(trend.earlier), format(trend.recent));
  /** @type {(examples: Example[], isStall: boolean) => HTMLElement} */
  const exampleRow = (examples, isStall) => {
    const buttons = examples.map(({ id, moveIndex, ms }, index) => {
      const start = moveIndex === null ? "wasted" : { move: moveIndex, isStall };
      const label = isStall ? seconds(ms) : w.game(index + 1);
      return el("button", { class: "quiet", onclick: () => screens.openViewer(id, start) }, label);
    });
    return el("div", { class: "examples" }, el("span", { class: "muted" }, w.examples), ...buttons);
  };
  /** @type {(sentences: (string | false | null)[], ...parts: HTMLElement[]) => HTMLElement} */
  const card = (sentences, ...parts) => {
    const text = join(sentences);
    return el("div", { class: "insight" }, el("p", {}, text), ...parts);
  };
  const found = [
    time &&
      card([
        w.speed[time.change],
        w.halves(time.games, seconds(time.recent), seconds(time.earlier)),
      ]),
    part &&
      card(
        [
          w.costliest[part.part],
          w.cost(seconds(part.meanMs), percent(part.share), wins),
          tendency(part.trend, seconds),
        ],
        exampleRow(part.examples, true),
      ),
    ...slowPatterns.map(({ stage, stalls, meanMs, trend, examples }, rank) =>
      card(
        [
          w.slowPattern(rank === 0, words.sums.stages[stage], seconds(meanMs), stalls),
          tendency(trend, seconds),
        ],
        exampleRow(examples, true),
      ),
    ),
    losses &&
      card(
        [
          w.avoidable(losses.avoidable, losses.losses),
          tendency(losses.trend, percent),
          losses.soughtOpening > 0 && w.earlyLosses(losses.soughtOpening),
        ],
        causeBars(losses),
        exampleRow(losses.examples, false),
      ),
  ];
  const practise = entryButton("learn", w.practise, screens.openLearn);
  return found.some(Boolean) ? [...found, practise] : [el("p", { class: "muted" }, w.tooFew)];
}

/** @param {Losses} losses The commonest cause comes first, since the examples are of that. */
function causeBars({ causes, commonest }) {
  const counts = /** @type {[LossCause, number][]} */ (Object.entries(causes));
  counts.sort((a, b) => b[1] - a[1] || Number(b[0] === commonest) - Number(a[0] === commonest));
  return barList(
    counts.map(([cause, amount]) => ({
      name: words.history.causes[cause],
      amount,
      figure: `${amount}`,
    })),
  );
}
