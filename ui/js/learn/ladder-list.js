// The ladder as a list: what comes next, what real games call for, and every stage.

import { el, icon } from "../kit/dom.js";
import { percent } from "../words/format.js";
import { words } from "../words/words.js";
import { describeNext, stageName } from "./course.js";

/** @import { RealCost, StageStanding } from "../types" */
/** @import { Course } from "./course.js" */

/** @param {Course} course */
export function nextButton(course) {
  const { next } = course.ladder;
  const label = [el("span", { class: "lead" }, words.learn.doNext), describeNext(next)];
  return el("button", { class: "primary next-step", onclick: () => course.open(next) }, ...label);
}

/** @param {Course} course */
export function stageList(course) {
  const [w, { stages, costly }] = [words.learn, course.ladder];
  /** @type {(stage: StageStanding["stage"], sign: Node | string, note: string, figures?: string) => HTMLElement} */
  const row = (stage, sign, note, figures) =>
    el(
      "button",
      { class: "rung", name: stage, onclick: () => course.open({ kind: "drills", stage }) },
      el("span", { class: "sign" }, sign),
      el("span", {}, stageName(stage), note && el("span", { class: "muted" }, note)),
      el("span", { class: "muted" }, figures),
    );
  /** @param {RealCost} cost */
  const costRow = ({ stage, losses, stalls, stallMs }) =>
    row(stage, "!", w.cost(losses, stalls, words.time.seconds(stallMs)));
  /** @type {(standing: StageStanding, index: number) => HTMLElement} */
  const stageRow = ({ stage, drillsPassed, needsBoard, accuracy, timeMs, isDue }, index) => {
    const isPassed = drillsPassed && !needsBoard;
    const note = isDue ? w.due : isPassed ? w.passed : drillsPassed ? w.boardLeft : "";
    const figures = [
      accuracy !== null && w.accuracy(percent(accuracy)),
      timeMs !== null && words.time.seconds(timeMs),
    ];
    return row(
      stage,
      isPassed ? icon("tick") : `${index + 1}`,
      note,
      figures.filter(Boolean).join(" · "),
    );
  };
  const passed = stages.filter(
    ({ drillsPassed, needsBoard }) => drillsPassed && !needsBoard,
  ).length;
  return [
    costly.length > 0 && el("h3", {}, w.costly),
    ...costly.map(costRow),
    el("h3", {}, w.ladder(passed, stages.length)),
    ...stages.map(stageRow),
  ];
}
