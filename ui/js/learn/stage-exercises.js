// The two exercises of a stage: a set of drills, and a whole board.

import { invoke } from "../api.js";
import { pictureOf } from "../coach/stage.js";
import { openWhenLoaded } from "../kit/opening.js";
import { join, roughTime } from "../words/format.js";
import { t } from "../words/words.js";
import { describeNext, loadLadder, record, stageName } from "./course.js";
import { Desk } from "./desk.js";
import { playDrill } from "./drill.js";
import { playPatch } from "./patch.js";
import { PracticeGame } from "./practice-game.js";
import { Stopwatch } from "./stopwatch.js";
import { findDrill, supplyOf } from "./supply.js";
import { clearBoard } from "./whole-board.js";

/** @import { Opening } from "../screens" */
/** @import { PracticeBoard, Rung, Scale, Study } from "../types" */
/** @import { Course } from "./course.js" */
/** @import { Report, Task } from "./drill.js" */

/**
 * The first half of a set is on small boards, and the rest on busy ones.
 * @param {Rung} stage
 * @param {Course} [course] Without one the set leads back to where it was opened, and not up the ladder.
 * @returns {Opening}
 */
export function openDrills(stage, course) {
  const load = async (/** @type {AbortSignal} */ signal) => {
    const { setSize, passMark } = course?.ladder ?? (await loadLadder(signal));
    /** @type {() => Promise<Study | PracticeBoard>} */
    const nextDrill = supplyOf((/** @type {number} */ index) =>
      findAny(stage, index < setSize / 2 ? "small" : "busy"),
    );
    const first = await nextDrill();
    const picture = "layout" in first ? await new PracticeGame(first).play() : pictureOf(first);
    return { setSize, passMark, nextDrill, first, picture };
  };
  const again = () => openDrills(stage, course);
  return openWhenLoaded(load, ({ setSize, passMark, nextDrill, first, picture }) => {
    const desk = new Desk(stageName(stage), picture);
    /** @type {number[]} The times of the drills that were right at once. */
    const times = [];
    return desk.run(async () => {
      for (let index = 0; index < setSize; index++) {
        const drill = index === 0 ? first : await nextDrill();
        /** @type {Report} The set is stored with its last answer, whatever the player presses next. */
        const report = (right, ms) => {
          if (right) times.push(ms);
          record({ kind: "drill", stage, score: Number(right), ms });
          if (index === setSize - 1)
            record({ kind: "set", stage, score: times.length, ms: sum(times) });
        };
        desk.showStatus(`${index + 1}/${setSize}`);
        await ("layout" in drill
          ? playPatch(desk, drill, report)
          : playDrill(desk, drill, taskOf(stage), report));
      }
      const isPassed = times.length >= passMark;
      const text = join([
        t("learn.setResult", { right: times.length, count: setSize }),
        isPassed ? t("learn.setPassed") : t("learn.setFailed", { count: passMark }),
        times.length > 0 && t("learn.setTime", { time: roughTime(median(times)) }),
      ]);
      if (isPassed && course) return offerNext(course, desk, text, again);
      const [done, another] = [t("viewer.done"), t("learn.anotherSet")];
      const answer = await desk.ask({ text }, isPassed ? { another, done } : { done, another });
      desk.sheet.close();
      if (answer === "another") await again();
    });
  });
}

/** @type {(stage: Rung, scale: Scale) => Promise<Study | PracticeBoard>} */
const findAny = (stage, scale) =>
  stage === "efficiency" ? invoke("practice_board", { stage, scale }) : findDrill(stage, scale);

/**
 * @param {Course} course
 * @param {Rung} stage
 * @returns {Opening}
 */
export function openWholeBoard(course, stage) {
  const load = async (/** @type {AbortSignal} */ signal) => {
    const game = new PracticeGame(await invoke("practice_board", { stage }, { signal }));
    return { game, view: await game.play() };
  };
  return openWhenLoaded(load, ({ game, view }) => {
    const desk = new Desk(stageName(stage), view);
    const stopwatch = new Stopwatch(desk.board.signal);
    return desk.run(async () => {
      const task = t(stage === "full" ? "learn.flagBoard" : "learn.clearBoard");
      const slips = await clearBoard(desk, game, task, stage);
      record({ kind: "board", stage, ms: stopwatch.ms });
      const time = roughTime(stopwatch.ms);
      const text =
        slips > 0
          ? t("learn.boardCleared.withSlips", { time, count: slips })
          : t("learn.boardCleared.clean", { time });
      return offerNext(course, desk, text, () => openWholeBoard(course, stage), stage);
    });
  });
}

/**
 * @param {Course} course
 * @param {Desk} desk
 * @param {string} text
 * @param {() => unknown} again
 * @param {Rung} [cleared] The stage whose whole board has just been cleared.
 */
async function offerNext(course, desk, text, again, cleared) {
  desk.panel.showOdds(desk.board, null);
  desk.panel.showPage(desk.board, { text });
  const { stages, next } = await loadLadder(desk.board.signal);
  const isPassed = stages.some((it) => it.stage === cleared && it.drillsPassed);
  const result = join([text, isPassed && t("learn.stagePassed")]);
  const page = { text: `${result}\n${t("learn.comesNext", { next: describeNext(next) })}` };
  const answer = await desk.ask(page, { again: t("learn.again"), next: t("learn.goOn") });
  course.replaceExercise(answer === "again" ? again : () => course.open(next));
}

/** @type {(stage: Rung) => Task} */
function taskOf(stage) {
  if (stage === "guessing") return { goal: "guess" };
  return { goal: stage === "full" ? "mine" : "safe" };
}

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values Of two in the middle it takes the greater, as the ladder does. */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
