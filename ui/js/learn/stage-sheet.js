// One stage of the ladder: its picture, a few sentences, and the way into its exercises.

import { Board } from "../board/board.js";
import { el, icon } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { t } from "../words/words.js";
import { stageName } from "./course.js";
import { pictureFor } from "./pictures.js";
import { openDrills, openWholeBoard } from "./stage-exercises.js";

/** @import { Rung } from "../types" */
/** @import { Course } from "./course.js" */

const CELL_PIXELS = 40;

/**
 * @param {Course} course
 * @param {Rung} stage
 */
export function openStageSheet(course, stage) {
  const { picture, marks, odds } = pictureFor(stage);
  const host = el("div", { class: "diagram", inert: true });
  host.style.height = `${picture.height * CELL_PIXELS + 4}px`;
  const { drillsPassed, needsBoard } = course.ladder.stages.find((it) => it.stage === stage) ?? {};
  /** @type {(label: string, isDone: boolean | undefined, isNext: boolean, open: () => unknown) => HTMLElement} */
  const exercise = (label, isDone, isNext, open) =>
    el(
      "button",
      { class: isNext ? "primary" : "", onclick: () => course.replaceExercise(open) },
      isDone && icon("tick"),
      label,
    );
  const hasBoard = stage !== "guessing" && stage !== "efficiency";
  const toPass = () =>
    t(`learn.toPass.${hasBoard ? "drillsAndBoard" : "drills"}`, { count: course.ladder.passMark });
  const boardIsNext = !!drillsPassed && !!needsBoard;
  const sheet = openSheet(
    () => stageName(stage),
    () => [
      host,
      picture.rows.join("").includes("0") &&
        el("p", { class: "muted caption" }, t("stages.caption")),
      el("p", {}, t(`stages.texts.${stage}`)),
      exercise(
        t("learn.drills", { count: course.ladder.setSize }),
        drillsPassed,
        !boardIsNext,
        () => openDrills(stage, course),
      ),
      hasBoard &&
        exercise(t("learn.wholeBoard"), !needsBoard, boardIsNext, () =>
          openWholeBoard(course, stage),
        ),
      el("p", { class: "muted caption" }, toPass()),
    ],
  );
  const board = new Board(host, picture);
  board.mark(marks);
  board.showOdds(odds);
  sheet.addEventListener("close", () => board.close());
  return sheet;
}
