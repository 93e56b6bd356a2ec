// The ladder as a list: what comes next, what real games call for, and every stage.

import { el, icon } from "../kit/dom.js";
import { listFacts, percent, roughTime } from "../words/format.js";
import { patternName } from "../words/patterns.js";
import { t } from "../words/words.js";
import { describeNext, stageName } from "./course.js";

/** @import { RealCost, StageStanding } from "../types" */
/** @import { Course } from "./course.js" */

/** @param {Course} course */
export function nextButton(course) {
  const { next } = course.ladder;
  const label = [el("span", { class: "lead" }, t("learn.doNext")), describeNext(next)];
  return el("button", { class: "primary next-step", onclick: () => course.open(next) }, ...label);
}

/** @param {Course} course */
export function stageList(course) {
  const { stages, costly } = course.ladder;
  /** @type {(stage: StageStanding["stage"], sign: Node | string, note: string, figures?: string, name?: string) => HTMLElement} */
  const row = (stage, sign, note, figures, name = stageName(stage)) =>
    el(
      "button",
      { class: "rung", name: stage, onclick: () => course.open({ kind: "drills", stage }) },
      el("span", { class: "sign" }, sign),
      el("span", {}, name, note && el("span", { class: "muted" }, note)),
      el("span", { class: "muted" }, figures),
    );
  /** @param {RealCost} cost */
  const costRow = ({ stage, reducesTo, losses, stalls, stallMs }) =>
    row(
      stage,
      "!",
      listFacts([
        losses > 0 && t("learn.cost.losses", { count: losses }),
        stalls > 0 && t("learn.cost.stalls", { count: stalls, time: roughTime(stallMs) }),
      ]),
      undefined,
      patternName({ stage, reducesTo }),
    );
  /** @type {(standing: StageStanding, index: number) => HTMLElement} */
  const stageRow = (
    { stage, drillsPassed, needsBoard, shownInPlay, accuracy, timeMs, isDue },
    index,
  ) => {
    const isPassed = drillsPassed && !needsBoard;
    const notes = [
      isDue && t("learn.due"),
      isPassed && t("learn.passed"),
      drillsPassed && t("learn.boardLeft"),
      shownInPlay && t("learn.shownInPlay"),
    ];
    const figures = [
      accuracy !== null && t("learn.accuracy", { share: percent(accuracy) }),
      timeMs !== null && roughTime(timeMs),
    ];
    return row(
      stage,
      isPassed ? icon("tick") : `${index + 1}`,
      notes.find(Boolean) || "",
      figures.filter(Boolean).join(" · "),
    );
  };
  const passed = stages.filter(
    ({ drillsPassed, needsBoard }) => drillsPassed && !needsBoard,
  ).length;
  return [
    costly.length > 0 && el("h3", {}, t("learn.costly")),
    ...costly.map(costRow),
    el("h3", {}, t("learn.ladder", { passed, stages: stages.length })),
    ...stages.map(stageRow),
  ];
}
