// Positions to solve: the player's own mistakes or stalls, or an endless supply for one technique.

import { causeOf, invoke } from "../api.js";
import { neighbours } from "../board/geometry.js";
import { markCells } from "../board/marks.js";
import { proofPages } from "../coach/pages.js";
import { CoachPanel, panelButton } from "../coach/panel.js";
import { openStage, pictureOf } from "../coach/stage.js";
import { followJob } from "../kit/long-work.js";
import { describeError } from "../words/describe.js";
import { words } from "../words/words.js";

/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { Progress } from "../kit/long-work.js" */
/** @import { Study, Technique } from "../types" */
/** @typedef {{ technique?: Technique, stalls?: boolean }} Source With neither, the player's mistakes. */

/** @param {Source} source */
export const nothingWaits = ({ stalls }) =>
  stalls ? words.learn.noStalls : words.learn.noMistakes;

/**
 * @param {Source} source
 * @param {number} skip How many mistakes to pass over.
 * @param {(progress: Progress) => void} show Called if the search of the mistakes is slow.
 * @param {AbortSignal} left
 */
export function findPosition(source, skip, show, left) {
  const find = () => invoke("practice", { ...source, skip });
  // A technique's position needs no history, so the upkeep's progress would mislead.
  const showIfSearching = source.technique ? () => {} : show;
  return followJob({ kind: "practice", label: words.learn.searching }, find, showIfSearching, left);
}

/**
 * The numbers of the easiest answer and all cells around them, which points to no cell in particular.
 * @param {Study} study
 */
function whereToLook(study) {
  const clues = study.advice.kind === "safe" ? (study.advice.proof.at(-1)?.clues ?? []) : [];
  return clues.flatMap((clue) => neighbours(study, clue));
}

/**
 * @param {Source} source
 * @param {Study} first
 */
export function openPractice(source, first) {
  const panel = new CoachPanel();
  let study = first;
  /** How many mistakes were left unsolved, to come back another time. */
  let skipped = 0;
  /** @type {"untried" | "missed" | "solved"} A mistake leaves the list only if solved at the first try. */
  let attempt = "untried";
  /** While the core is being asked, presses and answers are ignored. */
  let busy = false;
  const closed = new AbortController();

  /** @param {Progress} progress */
  const showProgress = ({ job, bar, cancel }) =>
    panel.showPage(board, { text: job.label }, bar, cancel);
  const findNext = async () => {
    const skip = attempt === "solved" ? skipped : skipped + 1;
    const following = await findPosition(source, skip, showProgress, closed.signal);
    if (following || skip === 0) return { following, skip };
    // The end of the list is reached, so the skipped positions come round again.
    return { following: await findPosition(source, 0, showProgress, closed.signal), skip: 0 };
  };
  const next = async () => {
    if (busy) return;
    busy = true;
    try {
      const { following, skip } = await findNext();
      if (!sheet.open) return;
      if (!following) return panel.showPage(board, { text: nothingWaits(source) });
      [study, skipped, attempt] = [following, skip, "untried"];
      showTask();
    } catch (error) {
      if (!sheet.open) return;
      if (causeOf(error).code === "cancelled") showTask();
      else panel.showPage(board, { text: describeError(error) }, ...buttons());
    } finally {
      busy = false;
    }
  };
  const explain = () => {
    if (busy) return;
    if (attempt === "untried") attempt = "missed";
    panel.showPages(board, proofPages(pictureOf(study), study.advice), {
      finish: panelButton(words.learn.next, next, "primary"),
    });
  };
  const buttons = () => [
    panelButton(words.learn.explain, explain),
    panelButton(words.learn.skip, next),
  ];
  const showTask = () => {
    board.show(pictureOf(study));
    const flags = study.rows.join("").split("F").length - 1;
    panel.showPage(
      board,
      { text: words.learn.task(study.mines - flags), focus: whereToLook(study) },
      ...buttons(),
    );
  };

  /** @type {MoveHandler} */
  const answer = async (cell, intent) => {
    const risk = study.odds?.[cell[0]][cell[1]] ?? null;
    if (busy || risk === null || !["tap", "click", "reveal", "open"].includes(intent)) return;
    if (risk > 0) {
      if (attempt === "untried") attempt = "missed";
      return panel.showPage(
        board,
        { text: words.learn.wrong(risk), marks: markCells([cell], "played") },
        ...buttons(),
      );
    }
    if (attempt === "untried") attempt = "solved";
    if (attempt === "solved" && study.mistake) {
      busy = true;
      await invoke("solve_mistake", study.mistake).finally(() => (busy = false));
    }
    const onward = [
      panelButton(words.learn.explain, explain),
      panelButton(words.learn.next, next, "primary"),
    ];
    panel.showPage(board, { text: words.learn.right, marks: markCells([cell], "safe") }, ...onward);
  };

  const own = source.stalls ? words.learn.stalls : words.learn.mistakes;
  const title = source.technique ? words.learn.techniques[source.technique] : own;
  const { sheet, board } = openStage(title, pictureOf(study), [panel.element], answer);
  sheet.addEventListener("close", () => closed.abort());
  showTask();
}
