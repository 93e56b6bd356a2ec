// The timed run: drills of all stages that grow harder, against a clock, for one number to beat.

import { markCells } from "../board/marks.js";
import { proofPages, tickedOn } from "../coach/pages.js";
import { pictureOf } from "../coach/stage.js";
import { openWhenLoaded } from "../kit/opening.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";
import { loadLadder, record } from "./course.js";
import { Desk } from "./desk.js";
import { playDrill, waitForAnswer } from "./drill.js";
import { Stopwatch } from "./stopwatch.js";
import { findDrill, supplyOf } from "./supply.js";

/** @import { Study } from "../types" */
/** @import { Course } from "./course.js" */

const RUN_MS = 120_000;
const PENALTY_MS = 10_000;
/** How long a right answer, and a wrong one, stay on the board. */
const [RIGHT_MS, WRONG_MS] = [250, 1200];
/** A drill is of one of this many stages, which move up the ladder by one every second drill. */
const SPREAD = 4;

/** @param {Course} course */
export function openTimedRun(course) {
  // A run always asks for a safe cell, and these stages ask for something else.
  const stages = course.ladder.stages
    .map(({ stage }) => stage)
    .filter((stage) => !["full", "guessing", "efficiency"].includes(stage));
  const nextDrill = supplyOf((index) => {
    const easiest = Math.min(Math.floor(index / 2), stages.length - SPREAD);
    return findDrill(stages[easiest + Math.floor(Math.random() * SPREAD)], "small");
  });
  const load = async (/** @type {AbortSignal} */ signal) => ({
    first: await nextDrill(),
    best: (await loadLadder(signal)).bestRun,
  });
  return openWhenLoaded(load, ({ first, best }) => {
    const covered = { ...pictureOf(first), rows: first.rows.map((row) => ".".repeat(row.length)) };
    const desk = new Desk(t("learn.run"), covered);
    return desk.run(async () => {
      const rules = [
        t("learn.runLength", { count: RUN_MS / 60_000 }),
        t("learn.runPenalty", { count: PENALTY_MS / 1000 }),
      ];
      const toBeat = best ? t("learn.runBest", { count: best }) : "";
      await desk.ask({ text: join([...rules, toBeat]) }, { start: t("learn.start") });
      const { score, missed } = await race(desk, first, nextDrill);
      record({ kind: "run", score });
      const standing = score > (best ?? 0) ? t("learn.runRecord") : toBeat;
      const text = join([t("learn.runOver", { count: score }), standing]);
      if (missed.length > 0) await goOver(desk, text, missed);
      const answer = await desk.ask({ text }, { done: t("viewer.done"), again: t("learn.again") });
      if (answer === "again") course.replaceExercise(() => openTimedRun(course));
      else desk.sheet.close();
    });
  });
}

/** @type {(desk: Desk, first: Study, nextDrill: () => Promise<Study>) => Promise<{ score: number, missed: Study[] }>} */
async function race(desk, first, nextDrill) {
  const stopwatch = new Stopwatch(desk.board.signal);
  let score = 0;
  /** @type {Study[]} */
  const missed = [];
  const msLeft = () => Math.max(RUN_MS - stopwatch.ms - PENALTY_MS * missed.length, 0);
  const showClock = () =>
    desk.showStatus(t("learn.runStatus", { count: score, seconds: Math.ceil(msLeft() / 1000) }));
  const timer = setInterval(() => (msLeft() > 0 ? showClock() : desk.interrupt("time")), 200);
  desk.sheet.addEventListener("close", () => clearInterval(timer));
  for (let study = first; msLeft() > 0; study = await nextDrill()) {
    desk.begin(pictureOf(study));
    showClock();
    const answer = await waitForAnswer(desk, study, { goal: "safe" });
    if (typeof answer === "string") break;
    ignoreSecondPress();
    const isRight = answer.every(([row, col]) => study.odds?.[row][col] === 0);
    if (isRight) score++;
    else missed.push(study);
    const safe = isRight ? answer : tickedOn(proofPages(pictureOf(study), study.advice));
    const marks = [...markCells(answer, "played"), ...markCells(safe, "safe")];
    desk.panel.showPage(desk.board, {
      text: isRight ? t("learn.rightSafe") : t("learn.runWrong", { count: PENALTY_MS / 1000 }),
      marks,
    });
    await new Promise((resolve) => setTimeout(resolve, isRight ? RIGHT_MS : WRONG_MS));
  }
  clearInterval(timer);
  showClock();
  return { score, missed };
}

/** @type {(desk: Desk, result: string, missed: Study[]) => Promise<void>} With no clock, and with their reasons. */
async function goOver(desk, result, missed) {
  const buttons = { skip: t("learn.skip"), go: t("learn.runMissed", { count: missed.length }) };
  if ((await desk.ask({ text: result }, buttons)) === "skip") return;
  for (const [index, study] of missed.entries()) {
    desk.showStatus(`${index + 1}/${missed.length}`);
    await playDrill(desk, study, { goal: "safe" }, () => {});
  }
}
