// The first lesson: a few moves on small boards, under the real rules.

import { coach } from "../api.js";
import { cellKey, marked } from "../board/marks.js";
import { requestFor } from "../input/intents.js";
import { closeAllSheets } from "../screens/sheet.js";
import { openStage } from "../screens/stage.js";
import { settings } from "../settings.js";
import { words as gameWords } from "../words/game.js";
import { words } from "../words/learn.js";
import { Talk, talkButton } from "./talk.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Mode } from "../input/intents.js" */
/** @import { Act } from "../input/pointer.js" */
/** @import { Cell } from "../types" */
/**
 * A task with a `layout` begins a new board, on which `opening` is already revealed.
 * @typedef {object} Task
 * @property {keyof ReturnType<typeof words>["steps"]} name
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
  { name: "flag", target: [2, 2], flags: true, marks: marked([[1, 1]], "clue") },
  { name: "reveal", target: [2, 3], marks: marked([[1, 2]], "clue") },
  { name: "chord", target: [2, 1], marks: marked([[2, 1]], "clue") },
  {
    name: "oneOne", layout: ["*..*.", ".....", "....."], opening: [2, 0], target: [0, 2],
    marks: [...marked([[1, 0]], "clue", "A"), ...marked([[1, 1]], "clue", "B"), ...marked([[0, 0], [0, 1]], "shared")],
  },
  {
    name: "oneTwoOne", layout: [".*.*.", ".....", "....."], opening: [2, 0], target: [0, 2],
    marks: marked([[1, 1], [1, 2], [1, 3]], "clue"),
  },
];

export async function openLesson() {
  const talk = new Talk();
  let [index, layout] = [0, BASICS];
  /** @type {Mode} */
  let mode = "reveal";
  /** @type {[Cell, boolean][]} */
  let moves = [];

  /** @param {string} [nudge] */
  const prompt = (nudge = "") => {
    const task = TASKS[index];
    if (!task)
      return talk.say(
        board,
        { text: words().steps.end },
        talkButton(words().finish, closeAllSheets, "primary"),
      );
    const modes = /** @type {const} */ (["reveal", "flag"]).map((its) => {
      const button = talkButton(gameWords()[its], () => ((mode = its), prompt()));
      button.setAttribute("aria-pressed", `${mode === its}`);
      return button;
    });
    const text = `${nudge} ${words().steps[task.name]}`.trim();
    talk.say(board, { text, marks: [...marked([task.target], "area"), ...task.marks] }, ...modes);
  };

  /** @type {Act} */
  const act = async (cell, intent) => {
    const task = TASKS[index];
    const request = requestFor(intent, mode, board.picture.rows[cell[0]][cell[1]], {
      ...settings,
      clickChords: true,
    });
    if (!task || !request) return;
    if (cellKey(cell) !== cellKey(task.target)) return prompt(words().tapMarked);
    if ("mark" in request !== !!task.flags)
      return prompt(words().chooseMode(gameWords()[task.flags ? "flag" : "reveal"]));
    const next = TASKS[++index];
    moves.push([cell, !!task.flags]);
    board.show(await coach.lessonView(layout, moves));
    board.mark([]);
    if (next?.layout && next.opening) {
      // Long enough to see what the move did.
      await new Promise((done) => setTimeout(done, 900));
      [layout, moves] = [next.layout, [[next.opening, false]]];
      board.show(await coach.lessonView(layout, moves));
    }
    prompt();
  };

  const { sheet, board } = openStage(
    words().lesson,
    await coach.lessonView(layout, moves),
    [talk.element],
    act,
  );
  prompt();
  return sheet;
}
