import { counted, hundredths, percent } from "../format.js";

/** @import { Judged, Verdict } from "../../types" */

export const viewer = {
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  back: "Previous move",
  forward: "Next move",
  timeline: "Timeline",
  details: "Details",
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  mistakes: "Mistakes",
  why: "Why?",
  done: "Done",
  stopped: "The review was stopped before it finished.",
  reviewAgain: "Review again",
  analysis: "Analysis",
  /** @type {(move: number, moves: number) => string} */
  move: (move, moves) => `Move ${move} of ${moves}`,
  flag: "A mark.",
  wasted: "A click that opened nothing.",
  /** @type {Record<Verdict, (move: Judged) => string>} */
  verdicts: {
    first: () => "The first click.",
    unknown: () => "The position is too tangled to judge.",
    proven: () => "Provably safe.",
    blunder: () => "A blunder: that was provably a mine.",
    forced: ({ risk, poor }) =>
      poor
        ? `You had to guess, but ${percent(risk ?? 0)} risk was too high.`
        : `You had to guess, at ${percent(risk ?? 0)} risk.`,
    needless: ({ risk }) =>
      `A needless guess at ${percent(risk ?? 0)} risk: ticked cells were safe.`,
  },
  wasBest: " The coach would pick it too.",
  asSafe: " The coach's pick, starred, had the same risk.",
  /** @param {number} risk */
  best: (risk) => ` The coach would try the starred cell, at ${percent(risk)} risk.`,
  /** @type {(proven: number, moves: number) => string} */
  skill: (proven, moves) =>
    `Skill: ${proven} of ${counted(moves, "move")} proven safe (${percent(moves ? proven / moves : 1)}).`,
  /** @type {(guesses: number, survival: number) => string} */
  luck: (guesses, survival) =>
    guesses
      ? `Luck: ${percent(survival)} chance of surviving your ${guesses === 1 ? "guess" : `${guesses} guesses`}.`
      : "Luck: none needed.",
  thinks: "Longest thinks",
  /** @param {number} ms */
  think: (ms) => `${hundredths(ms).slice(0, -1)} s`,
};
