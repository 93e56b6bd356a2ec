// The Learn sheet: the ladder, and the way to the lesson, the timed run and the player's own positions.

import { invoke, isCancelled } from "../api.js";
import { outcomeLine } from "../kit/controls.js";
import { el, fill, setText } from "../kit/dom.js";
import { progressBox, upkeep, watchJobs } from "../kit/long-work.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { Turns, untilClosed } from "../kit/turns.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/words.js";
import { loadLadder } from "./course.js";
import { nextButton, stageList } from "./ladder-list.js";
import { openLesson } from "./lesson.js";
import { findOwnPosition, openOwnPositions } from "./own-positions.js";
import { openDrills, openWholeBoard } from "./stage-exercises.js";
import { openStageSheet } from "./stage-sheet.js";
import { openTimedRun } from "./timed-run.js";

/** @import { Progress } from "../kit/long-work.js" */
/** @import { RunningGame } from "../screens" */
/** @import { Ladder } from "../types" */
/** @import { Course } from "./course.js" */

/** @param {RunningGame} game */
export function openLearn(game) {
  const [head, list] = [
    el("div", { class: "stack next-slot" }),
    el("div", { class: "stack rungs" }),
  ];
  const [outcome, progress] = [outcomeLine(), el("div", { hidden: true })];
  const run = el("button", { class: "card", disabled: true }, t("learn.run"));
  const waiting = el("span", { class: "muted" });
  const own = el(
    "button",
    { class: "card", onclick: () => outcome.report(startOwnPositions(sheet, progress)) },
    t("learn.own"),
    waiting,
  );
  const lesson = el(
    "button",
    { class: "card", hidden: true, onclick: () => openLesson(game) },
    t("learn.lesson"),
  );
  const cards = el("div", { class: "cards small" }, own, run, lesson);
  /** @type {HTMLDialogElement} */
  const sheet = openSheet(
    () => t("learn.title"),
    () => [el("div", { class: "stack spaced" }, head, cards, progress, outcome.element), list],
  );
  sheet.classList.add("tall", "learn");

  let shown = "";
  /** @param {Ladder} ladder */
  const show = (ladder) => {
    // Drawing it again for nothing could take a button from under a finger.
    if (JSON.stringify(ladder) === shown && head.querySelector(".next-step")) return;
    shown = JSON.stringify(ladder);
    const course = courseOf(game, sheet, ladder);
    const focused = [head, list].find((part) => part.contains(document.activeElement));
    const name = document.activeElement?.getAttribute("name");
    fill(head, nextButton(course));
    // While it is what to do next, that button leads to it.
    lesson.hidden = ladder.next.kind === "lesson";
    fill(list, ...stageList(course));
    focused
      ?.querySelector(name ? `[name="${name}"]` : "button")
      ?.closest("button")
      ?.focus({ preventScroll: true });
    fill(
      run,
      t("learn.run"),
      !!ladder.bestRun &&
        el("span", { class: "muted" }, t("learn.runShortBest", { best: ladder.bestRun })),
    );
    Object.assign(run, { disabled: false, onclick: () => openTimedRun(course) });
  };
  /** @param {string} text */
  const showFailure = (text) => {
    fill(head, el("p", {}, text), el("button", { onclick: refresh }, t("history.continueUpkeep")));
    lesson.hidden = false;
  };
  const loads = new Turns(untilClosed(sheet));
  const stopWaiting = () => {
    loads.next();
    showFailure(t("history.upkeepStopped"));
  };
  const refresh = async () => {
    const signal = loads.next();
    watchJobs(
      [upkeep(stopWaiting)],
      (running) => running && fill(head, progressBox(running)),
      signal,
    );
    try {
      show(await loadLadder(signal));
      const count = await invoke("waiting_positions", {}, { signal });
      setText(waiting, count > 0 ? t("learn.waiting", { count }) : "");
    } catch (error) {
      if (isCancelled(error)) return;
      showFailure(describeError(error));
    }
    // That ends the watching.
    loads.next();
  };
  // Whatever has closed over the ladder may have changed it.
  const followClose = (/** @type {Event} */ { target }) =>
    target !== sheet && sheet.open && refresh();
  document.addEventListener("close", followClose, true);
  sheet.addEventListener("close", () => document.removeEventListener("close", followClose, true));
  refresh();
  return sheet;
}

/** @type {(game: RunningGame, sheet: HTMLDialogElement, ladder: Ladder) => Course} */
function courseOf(game, sheet, ladder) {
  /** @type {Course} */
  const course = {
    ladder,
    open(next) {
      if (next.kind === "lesson") return openLesson(game);
      if (next.kind === "run") return openTimedRun(course);
      if (next.kind === "review") return openDrills(next.stage, course);
      return (next.kind === "board" ? openWholeBoard : openStageSheet)(course, next.stage);
    },
    replaceExercise(open) {
      const sheets = [...document.querySelectorAll("dialog")];
      sheets.slice(sheets.indexOf(sheet) + 1).forEach((above) => above.close());
      open();
    },
  };
  return course;
}

/**
 * @param {HTMLDialogElement} sheet
 * @param {HTMLElement} slot Holds the progress of a slow search.
 * @returns {Promise<string | undefined>} What to say if there is nothing to practise.
 */
function startOwnPositions(sheet, slot) {
  const clear = () => {
    if (slot.contains(document.activeElement)) sheet.focus();
    slot.hidden = true;
  };
  /** @param {Progress} progress */
  const show = (progress) => {
    fill(slot, progressBox(progress));
    slot.hidden = false;
    slot.scrollIntoView({ block: "nearest" });
  };
  /** @param {AbortSignal} left */
  const search = (left) => {
    left.addEventListener("abort", clear);
    // After the player has left, the slot may hold the progress of a later search.
    return findOwnPosition(0, show, left).finally(() => left.aborted || clear());
  };
  return openWhenLoaded(search, (study) => {
    if (!study) return t("learn.nothingWaits");
    openOwnPositions(study);
    return undefined;
  });
}
