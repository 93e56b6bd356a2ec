// The first lesson: a few moves on small boards, under the real rules.

import { invoke } from "../api.js";
import { cellKey, markCells } from "../board/marks.js";
import { CoachPanel, panelButton } from "../coach/panel.js";
import { openStage } from "../coach/stage.js";
import { requestFor } from "../input/intents.js";
import { openWhenLoaded } from "../kit/opening.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { closeAllSheets } from "../kit/sheet.js";
import { settings } from "../settings.js";
import { words } from "../words/words.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Mode } from "../input/intents.js" */
/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { Cell, View } from "../types" */
/**
 * A task with a `layout` begins a new board, on which `opening` is already revealed.
 * @typedef {object} Task
 * @property {keyof typeof words.learn["steps"]} name
 * @property {Cell} target
 * @property {CellMark[]} marks
 * @property {boolean} [flags]
 * @property {string[]} [layout]
 * @property {Cell} [opening]
 */

const BASICS = [".....", ".....", "..*.*", ".....", "..*.."];

/** @type {Task[]} */
// prettier-ignore
const TASKS = [
  { name: "open", layout: BASICS, target: [0, 0], marks: [] },
  { name: "flag", target: [2, 2], flags: true, marks: markCells([[1, 1]], "clue") },
  { name: "reveal", target: [2, 3], marks: markCells([[1, 2]], "clue") },
  { name: "chord", target: [2, 1], marks: markCells([[2, 1]], "clue") },
  {
    name: "oneOne", layout: ["*..*.", ".....", "....."], opening: [2, 0], target: [0, 2],
    marks: [...markCells([[1, 0]], "clue", "A"), ...markCells([[1, 1]], "clue", "B"), ...markCells([[0, 0], [0, 1]], "shared")],
  },
  {
    name: "oneTwoOne", layout: [".*.*.", ".....", "....."], opening: [2, 0], target: [0, 2],
    marks: markCells([[1, 1], [1, 2], [1, 3]], "clue"),
  },
];

export function openLesson() {
  return openWhenLoaded(() => invoke("lesson_view", { layout: BASICS, moves: [] }), showLesson);
}

/** @param {View} firstView */
function showLesson(firstView) {
  const panel = new CoachPanel();
  let [index, layout] = [0, BASICS];
  /** @type {Mode} */
  let mode = "reveal";
  /** @type {[Cell, boolean][]} */
  let moves = [];

  /** @param {string} [reminder] */
  const prompt = (reminder = "") => {
    const task = TASKS[index];
    if (!task)
      return panel.showPage(
        board,
        { text: words.learn.steps.end },
        panelButton(words.learn.finish, closeAllSheets, "primary"),
      );
    const modes = /** @type {const} */ (["reveal", "flag"]).map((option) => {
      const button = panelButton(words.game[option], () => ((mode = option), prompt()));
      button.setAttribute("aria-pressed", `${mode === option}`);
      return button;
    });
    const step = words.learn.steps[task.name];
    const text = step.includes(reminder) ? step : `${reminder} ${step}`;
    panel.showPage(
      board,
      { text, marks: [...markCells([task.target], "area"), ...task.marks] },
      ...modes,
    );
  };

  /** @type {MoveHandler} */
  const act = async (cell, intent) => {
    const task = TASKS[index];
    const request = requestFor(intent, mode, board.picture.rows[cell[0]][cell[1]], {
      ...settings,
      clickChords: true,
    });
    if (!task || !request) return;
    if (cellKey(cell) !== cellKey(task.target)) return prompt(words.learn.tapMarked);
    if ("mark" in request !== !!task.flags)
      return prompt(words.learn.chooseMode(words.game[task.flags ? "flag" : "reveal"]));
    ignoreSecondPress();
    const next = TASKS[++index];
    moves.push([cell, !!task.flags]);
    board.show(await invoke("lesson_view", { layout, moves }));
    board.mark([]);
    if (next?.layout && next.opening) {
      // The player needs a moment to see what the move did before the board changes.
      await new Promise((done) => setTimeout(done, 900));
      [layout, moves] = [next.layout, [[next.opening, false]]];
      board.show(await invoke("lesson_view", { layout, moves }));
    }
    prompt();
  };

  const { sheet, board } = openStage(words.learn.lesson, firstView, [panel.element], act);
  prompt();
  return sheet;
}
