// One position to solve: a safe cell to open, a mine to flag, or the best guess to make.

import { invoke } from "../api.js";
import { cellKey, markCells } from "../board/marks.js";
import { minesUnflagged } from "../board/symbols.js";
import { advicePage, guessPage, lookPage, proofPages } from "../coach/pages.js";
import { pictureOf } from "../coach/stage.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { join, percent, roughTime } from "../words/format.js";
import { t } from "../words/words.js";
import { firstStepOf, objectionTo, openedBy, positionOf, withFlagToggled } from "./claims.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Cell, Study } from "../types" */
/** @import { Buttons, Desk, Move } from "./desk.js" */
/**
 * @typedef {object} Task
 * @property {"safe" | "mine" | "guess"} goal
 * @property {boolean} [showsTime] Whether to say how long a right answer took.
 * @property {string} [story] What the player did here in a game.
 * @property {string} [remark] It follows the praise of a right answer.
 * @property {CellMark[]} [marks]
 * @property {Cell[]} [focus] The part of a large board to bring into view.
 * @property {boolean} [dimsTheRest]
 * @property {string} [finish] The label of the last button, if it is not Next.
 * @property {Buttons} [buttons] Any besides Show me.
 */
/** @typedef {(right: boolean, ms: number) => unknown} Report Called at the first answer. */

/** Equal risks may differ by this much through rounding. */
const TOLERANCE = 1e-9;

/**
 * Waits for the player's answer, and meanwhile lets them place scratch flags.
 * @param {Desk} desk
 * @param {Study} study
 * @param {Task} task
 * @param {Move} [move] One that has been made already.
 * @returns {Promise<Cell[] | string>} The cells of the answer, or the name of a button.
 */
export async function waitForAnswer(
  desk,
  study,
  { goal, story, marks, focus, dimsTheRest, buttons },
  move,
) {
  const { board } = desk;
  const { advice } = study;
  const needsTotal =
    advice.kind === "safe" ? goal === "safe" && advice.proof.some((step) => step.usesTotal) : true;
  for (let remark = ""; ; move = undefined) {
    const text = join([remark || story, t(`learn.tasks.${goal}`)]);
    const notes = [needsTotal && t("learn.minesLeft", { count: minesUnflagged(board.picture) })];
    const page = { text, notes, marks, focus, dimsTheRest };
    const answer = move ?? (await desk.askForMove(page, { ...buttons }));
    if (typeof answer === "string") return answer;
    const { cell, kind } = answer;
    remark = "";
    if (study.rows[cell[0]][cell[1]] === "F") remark = t("learn.givenFlag");
    else if (kind === "flag" && goal === "mine") return [cell];
    else if (kind === "flag") board.show(withFlagToggled(board.picture, cell));
    else if (goal === "mine") remark = t("learn.notToOpen");
    else if (kind === "open") return [cell];
    else if (goal === "safe") {
      const cells = await openedBy(board.picture, answer);
      if (cells.length > 0) return cells;
    }
  }
}

/**
 * Lets the player try until they are right, or have been shown the answer.
 * @param {Desk} desk
 * @param {Study} study
 * @param {Task} task
 * @param {Report} report
 */
export async function playDrill(desk, study, task, report) {
  const { board } = desk;
  const mine = task.goal === "mine";
  const finish = task.finish ?? t("learn.nextDrill");
  desk.begin(pictureOf(study), mine ? "flag" : "reveal");
  const stopwatch = new Stopwatch(board.signal);
  const asked = { ...task, buttons: { ...task.buttons, show: t("learn.showMe") } };
  /** @type {Move | undefined} */
  let move;
  for (let isFirst = true; ; isFirst = false) {
    const answer = await waitForAnswer(desk, study, asked, move);
    if (typeof answer === "string" && answer !== "show") return;
    ignoreSecondPress();
    if (task.goal === "guess")
      return judgeGuess(desk, study, answer, finish, (right) => report(right, stopwatch.ms));
    const { ms } = stopwatch;
    const objection =
      typeof answer === "string" ? [] : await objectionTo(board.picture, answer, mine);
    if (isFirst) await report(!objection, ms);
    if (typeof answer === "string") return showAnswer(desk, study, mine, finish);
    const time = task.showsTime && t("learn.foundIn", { time: roughTime(ms) });
    if (!objection) return praise(desk, answer, mine, finish, isFirst && (task.remark ?? time));
    const nudge =
      study.advice.kind === "safe" ? [lookPage(board.picture, study.advice.proof[0])] : [];
    move = await desk.tell([...objection, ...nudge], t("learn.tryAgain"), true);
  }
}

/** @type {(desk: Desk, cells: Cell[], mine: boolean, finish: string, remark?: string | false) => Promise<unknown>} */
async function praise(desk, cells, mine, finish, remark) {
  const { picture } = desk.board;
  const page = {
    text: join([mine ? t("learn.rightMine") : t("learn.rightSafe"), remark]),
    marks: markCells(cells, mine ? "played" : "safe"),
  };
  // A mine on a red cell would look like a loss, so the player sees their own flag.
  if (mine) desk.board.show(withFlagToggled(picture, cells[0]));
  if ((await desk.ask(page, { why: t("viewer.why"), next: finish })) === "next") return;
  const { advice } = await invoke("analyse_cell", {
    position: positionOf(picture),
    cell: cells[0],
  });
  desk.board.show(picture);
  return desk.tell(proofPages(picture, advice), finish);
}

/** @type {(desk: Desk, study: Study, mine: boolean, finish: string) => Promise<unknown>} */
function showAnswer(desk, study, mine, finish) {
  const { advice } = study;
  desk.board.show(pictureOf(study));
  const pages = proofPages(pictureOf(study), mine ? firstStepOf(advice) : advice);
  return desk.tell(pages.length > 0 ? pages : [advicePage(advice)], finish);
}

/**
 * A guess has one try, since the odds that explain it give the answer away.
 * @type {(desk: Desk, study: Study, answer: Cell[] | string, finish: string, report: (right: boolean) => unknown) => Promise<unknown>}
 */
async function judgeGuess(desk, study, answer, finish, report) {
  const { advice, odds } = study;
  const [cell] = typeof answer === "string" ? [] : answer;
  const risk = cell && odds?.[cell[0]][cell[1]];
  const isBest =
    typeof risk === "number" && advice.kind === "guess" && risk <= advice.bestRisk + TOLERANCE;
  // In a real game the coach may prefer a cell with a little more risk.
  const pick = advice.kind === "guess" && advice.bestGuess?.cell;
  const isAdvised = !!pick && !!cell && cellKey(pick) === cellKey(cell);
  await report(isBest || isAdvised);
  // The task has already said that no cell is safe.
  const coach =
    advice.kind === "guess" && advice.bestGuess
      ? guessPage(advice.bestGuess, advice.bestRisk)
      : advicePage(advice);
  const verdict =
    typeof risk === "number" &&
    t(isBest ? "learn.bestGuess" : isAdvised ? "viewer.wasBest" : "learn.worseGuess", {
      risk: percent(risk),
    });
  desk.board.show(pictureOf(study));
  desk.panel.showOdds(desk.board, odds);
  const marks = [...markCells(cell ? [cell] : [], "played"), ...(coach.marks ?? [])];
  return desk.tell(
    [
      { text: join([verdict, t("learn.allOdds")]), marks: marks.slice(0, cell ? 1 : 0) },
      { ...coach, marks },
    ],
    finish,
  );
}
