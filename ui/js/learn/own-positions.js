// Positions from the player's own games to solve: one from a review, or all those that wait.

import { invoke, isCancelled, startJob } from "../api.js";
import { neighbours } from "../board/geometry.js";
import { markCells } from "../board/marks.js";
import { noteShown, wasJustShown } from "../coach/shown.js";
import { pictureOf } from "../coach/stage.js";
import { followJob } from "../kit/long-work.js";
import { openWhenLoaded } from "../kit/opening.js";
import { roughTime } from "../words/format.js";
import { t } from "../words/words.js";
import { Desk } from "./desk.js";
import { playDrill } from "./drill.js";

/** @import { Progress } from "../kit/long-work.js" */
/** @import { Mistake, Study } from "../types" */
/** @import { Task } from "./drill.js" */

/**
 * @param {number} skip How many to pass over.
 * @param {(progress: Progress) => void} show Called if the search is slow.
 * @param {AbortSignal} left
 */
export function findOwnPosition(skip, show, left) {
  const job = startJob("practice", { skip }, { signal: left });
  return followJob({ ...job, label: t("learn.searching") }, show);
}

/** @param {Mistake} position A review's moment. The player comes back to it afterwards. */
export function openPosition(position) {
  const moment = { id: position.id, moves: position.index };
  return openWhenLoaded(
    (signal) => invoke("position_to_solve", moment, { signal }),
    (study) => {
      const desk = new Desk(t("viewer.tryIt"), pictureOf(study));
      return desk.run(async () => {
        const task = { ...taskIn(study), finish: t("learn.backToReview") };
        await playDrill(desk, study, task, () => noteShown(position));
        desk.sheet.close();
      });
    },
  );
}

/** @param {Study} first A position leaves the list only if it is solved at the first try, and unseen. */
export function openOwnPositions(first) {
  const desk = new Desk(t("learn.own"), pictureOf(first));
  /** @param {Progress} progress */
  const showProgress = ({ work, bar, cancel }) =>
    desk.panel.showPage(desk.board, { text: work.label }, bar, cancel);
  const { signal } = desk.board;
  /** How many were left unsolved, to come back another time. */
  let kept = 0;
  /** @type {(study: Study) => Promise<Study | null>} */
  const playAndFindNext = async (study) => {
    invoke("waiting_positions", {}, { signal }).then((count) =>
      desk.showStatus(t("learn.waiting", { count: Math.max(count - kept, 1) })),
    );
    const skip = kept + Number(!(await solve(desk, study)));
    try {
      const following = await findOwnPosition(skip, showProgress, signal);
      kept = skip;
      return following;
    } catch (error) {
      if (isCancelled(error) && desk.sheet.open) return study;
      throw error;
    }
  };
  return desk.run(async () => {
    for (let study = /** @type {Study | null} */ (first); study;)
      study = await playAndFindNext(study);
    desk.showStatus("");
    const text = kept > 0 ? t("learn.comeBack", { count: kept }) : t("learn.nothingWaits");
    await desk.ask({ text }, { done: t("viewer.done") });
    desk.sheet.close();
  });
}

/** @type {(desk: Desk, study: Study) => Promise<boolean>} Whether it leaves the list. */
async function solve(desk, study) {
  const position = /** @type {Mistake} */ (study.mistake);
  const [isSeen, buttons] = [wasJustShown(position), { skip: t("learn.skip") }];
  const task = { ...taskIn(study), buttons, remark: isSeen ? t("learn.justShown") : undefined };
  let isSolved = false;
  await playDrill(desk, study, task, async (right) => {
    noteShown(position);
    if ((isSolved = right && !isSeen)) await invoke("solve_mistake", position);
  });
  return isSolved;
}

/** @type {(study: Study) => Task} */
function taskIn(study) {
  const { advice, played } = study;
  const proof = advice.kind === "safe" ? advice.proof : [];
  const clues = proof.flatMap((step) => step.clues);
  const isWide = proof.length === 0 || proof.some(({ usesTotal }) => usesTotal);
  // Where a stall ended is often the answer, so that cell is not shown.
  const shown = played && played.kind !== "stall" ? [played.cell] : [];
  return {
    goal: advice.kind === "guess" ? "guess" : "safe",
    showsTime: played?.kind === "stall",
    story: played
      ? t(`learn.played.${played.kind}`, { time: roughTime(played.ms ?? 0) })
      : undefined,
    marks: markCells(shown, "played"),
    // The cells around its numbers point to no one cell.
    focus: [...shown, ...clues].flatMap((cell) => neighbours(study, cell)),
    dimsTheRest: !isWide,
  };
}
