// Positions from the player's own games to solve: those of their mistakes, or of their stalls.

import { invoke, isCancelled, startJob } from "../api.js";
import { neighbours } from "../board/geometry.js";
import { pictureOf } from "../coach/stage.js";
import { followJob } from "../kit/long-work.js";
import { t } from "../words/words.js";
import { Desk } from "./desk.js";
import { playDrill } from "./drill.js";

/** @import { Progress } from "../kit/long-work.js" */
/** @import { Study } from "../types" */
/** @typedef {"mistakes" | "stalls"} Topic */

/**
 * @param {Topic} topic
 * @param {number} skip How many to pass over.
 * @param {(progress: Progress) => void} show Called if the search is slow.
 * @param {AbortSignal} left
 */
export function findOwnPosition(topic, skip, show, left) {
  const job = startJob("practice", { stalls: topic === "stalls", skip }, { signal: left });
  return followJob({ ...job, label: t("learn.searching") }, show);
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
 * A position leaves the list only if it is solved at the first try.
 * @param {Topic} topic
 * @param {Study} first
 */
export function openOwnPositions(topic, first) {
  const desk = new Desk(t(`learn.${topic}`), pictureOf(first));
  /** @param {Progress} progress */
  const showProgress = ({ work, bar, cancel }) =>
    desk.panel.showPage(desk.board, { text: work.label }, bar, cancel);
  const find = (/** @type {number} */ skip) =>
    findOwnPosition(topic, skip, showProgress, desk.board.signal);
  /** How many were left unsolved, to come back another time. */
  let skipped = 0;
  /** @type {(study: Study) => Promise<Study | null>} */
  const playAndFindNext = async (study) => {
    let isSolved = false;
    const task = {
      goal: /** @type {const} */ ("safe"),
      showsTime: topic === "stalls",
      focus: whereToLook(study),
      buttons: { skip: t("learn.skip") },
    };
    await playDrill(desk, study, task, async (right) => {
      if ((isSolved = right) && study.mistake) await invoke("solve_mistake", study.mistake);
    });
    const skip = skipped + Number(!isSolved);
    try {
      const following = await find(skip);
      skipped = following ? skip : 0;
      // At the end of the list the skipped positions come round again.
      return following ?? (skip > 0 ? await find(0) : null);
    } catch (error) {
      if (isCancelled(error) && desk.sheet.open) return study;
      throw error;
    }
  };
  return desk.run(async () => {
    for (let study = /** @type {Study | null} */ (first); study;)
      study = await playAndFindNext(study);
    await desk.ask({ text: t(`learn.nothingWaits.${topic}`) }, { done: t("viewer.done") });
    desk.sheet.close();
  });
}
