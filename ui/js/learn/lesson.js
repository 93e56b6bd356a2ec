// The first lesson. Each idea is shown once and then found alone, and a small real board ends it.

import { invoke } from "../api.js";
import { cellKey, markCells } from "../board/marks.js";
import { symbolAt } from "../board/symbols.js";
import { isUnderWay } from "../kit/leave-game.js";
import { openWhenLoaded } from "../kit/opening.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { closeAllSheets } from "../kit/sheet.js";
import { offeredLevels, startLevel } from "../levels.js";
import { changeSettings } from "../settings.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";
import { objectionTo, openedBy } from "./claims.js";
import { record } from "./course.js";
import { Desk } from "./desk.js";
import { describeGesture } from "./gestures.js";
import { PracticeGame } from "./practice-game.js";
import { clearBoard } from "./whole-board.js";

/** @import { RunningGame } from "../screens" */
/** @import { Cell } from "../types" */
/** @import { Move } from "./desk.js" */
/**
 * @typedef {object} Step
 * @property {"open" | "flag" | "flagAlone" | "safe" | "safeAlone" | "chord" | "chordAlone"} name
 * @property {Move["kind"]} kind
 * @property {import("./gestures.js").Gesture} [gesture] How the step says to make its move.
 * @property {Cell} [target] Without one, the player finds any right move alone.
 * @property {Cell} [clue] The number that the step is about.
 */

/** The last row keeps the mine total, which the lesson does not show, from proving anything. */
const FIRST_BOARD = [".....", ".....", "*...*", ".....", "..*..", "*...."];
/** @type {Step[]} */
const FIRST_STEPS = [
  { name: "open", kind: "open", gesture: "openOutlined", target: [0, 2] },
  { name: "flag", kind: "flag", gesture: "flagOutlined", target: [2, 0], clue: [1, 1] },
  { name: "flagAlone", kind: "flag", gesture: "howToFlag" },
  { name: "safe", kind: "open", gesture: "openOutlined", target: [3, 0], clue: [2, 1] },
  { name: "safeAlone", kind: "open" },
];
const CHORD_BOARD = [".....", ".....", ".*.*.", ".....", "..*.."];
/** @type {Move[]} */
const CHORD_FLAGS = [
  { cell: [2, 1], kind: "flag" },
  { cell: [2, 3], kind: "flag" },
];
/** @type {Step[]} */
const CHORD_STEPS = [
  { name: "chord", kind: "chord", gesture: "pressCircled", target: [1, 1], clue: [1, 1] },
  { name: "chordAlone", kind: "chord" },
];

/** @param {RunningGame} running */
export function openLesson(running) {
  const game = new PracticeGame({ layout: FIRST_BOARD });
  return openWhenLoaded(
    () => game.play(),
    (view) => {
      const desk = new Desk(t("learn.lesson"), view);
      return desk.run(() => teach(desk, game, running));
    },
  );
}

/** @type {(desk: Desk, first: PracticeGame, running: RunningGame) => Promise<void>} */
async function teach(desk, first, running) {
  const parts = FIRST_STEPS.length + CHORD_STEPS.length + 1;
  let part = 0;
  /** @type {(game: PracticeGame, steps: Step[], ending: string) => Promise<void>} */
  const takeSteps = async (game, steps, ending) => {
    for (const step of steps) {
      desk.showStatus(`${++part}/${parts}`);
      const move = await waitForRightMove(desk, step);
      ignoreSecondPress();
      const view = await game.play(move);
      desk.board.mark([]);
      desk.board.show(view);
    }
    await desk.ask({ text: ending }, { next: t("learn.next") });
  };
  await takeSteps(first, FIRST_STEPS, t("lesson.twoIdeas"));

  const second = new PracticeGame({ layout: CHORD_BOARD, start: [0, 2] });
  desk.begin(await second.play(...CHORD_FLAGS));
  await takeSteps(second, CHORD_STEPS, t("lesson.ready"));

  const real = new PracticeGame(
    await invoke("practice_board", { stage: "satisfied", scale: "small" }),
  );
  desk.showStatus(`${parts}/${parts}`);
  desk.begin(await real.play());
  await clearBoard(desk, real, t("lesson.realBoard"), "satisfied");
  record({ kind: "lesson" });
  changeSettings({ lessonOffered: true });

  const easy = isUnderWay(running)
    ? undefined
    : offeredLevels().find(({ level }) => level === "easy");
  await desk.ask(
    { text: t("lesson.end") },
    { play: easy ? t("lesson.playEasy") : t("lesson.backToGame") },
  );
  if (easy) await running.replace(() => startLevel(easy));
  closeAllSheets();
}

/** @type {(desk: Desk, step: Step) => Promise<Move>} */
async function waitForRightMove(desk, step) {
  const { name, gesture, target, clue } = step;
  const { picture } = desk.board;
  const marks = [
    ...markCells(target ? [target] : [], "area"),
    ...markCells(clue ? [clue] : [], "clue"),
  ];
  /** @type {Move | undefined} */
  let move;
  // The step before may have told the player to choose Flag.
  const reminder = step.kind === "open" && desk.mode === "flag" ? t("lesson.chooseReveal") : "";
  for (let correction = reminder; ;) {
    const task = join([t(`lesson.steps.${name}`), gesture && describeGesture(gesture)]);
    const text = [correction, task].filter(Boolean).join("\n");
    move ??= /** @type {Move} */ (await desk.askForMove({ text, marks }, {}));
    const cells = move.kind === "flag" ? [move.cell] : await openedBy(picture, move);
    correction = correctionOf(desk, step, move, cells.length > 0);
    if (correction) {
      move = undefined;
      continue;
    }
    const objection = target ? undefined : await objectionTo(picture, cells, move.kind === "flag");
    if (!objection) return move;
    move = await desk.tell(objection, t("learn.tryAgain"), true);
  }
}

/** @type {(desk: Desk, step: Step, move: Move, hasEffect: boolean) => string} What is wrong with the gesture, if anything. */
function correctionOf({ board: { picture }, mode }, { kind, target }, move, hasEffect) {
  if (target && cellKey(move.cell) !== cellKey(target))
    return kind === "chord" ? t("lesson.notTheNumber") : t("lesson.notTheCell");
  if (kind === "chord") {
    if (move.kind !== "chord") return t("lesson.notANumber");
    return hasEffect ? "" : t("lesson.opensNothing");
  }
  if (symbolAt(picture, move.cell) === "F") return t("lesson.flaggedAlready");
  if (move.kind === "chord") return kind === "open" && hasEffect ? "" : t("lesson.openAlready");
  if (move.kind === kind) return "";
  if (kind === "flag") return t("lesson.wouldOpen");
  return mode === "flag" ? t("lesson.chooseReveal") : t("lesson.wouldFlag");
}
