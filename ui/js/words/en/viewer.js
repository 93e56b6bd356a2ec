import { counted, percent } from "../format.js";

/** @import { Judged, Verdict } from "../../types" */

export const viewer = {
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  back: "Previous move",
  forward: "Next move",
  timeline: "Timeline",
  details: "Details",
  trail: "Trail",
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  /** @param {number} count */
  mistakes: (count) => counted(count, "mistake"),
  why: "Why?",
  done: "Done",
  stopped: "The review was stopped before it finished.",
  reviewAgain: "Review again",
  /** @type {(move: number, moves: number) => string} */
  move: (move, moves) => `Move ${move} of ${moves}`,
  flag: "A flag was placed or removed. Only reveals are judged.",
  wasted: "A click that opened nothing.",
  /** @type {Record<Verdict, (move: Judged) => string>} */
  verdicts: {
    first: () => "The first click.",
    unknown: () => "The position is too tangled to judge.",
    proven: () => "Provably safe.",
    blunder: ({ kind }) =>
      kind === "chord"
        ? "A mistake: this chord trusted a flag that was provably wrong."
        : "A mistake: the numbers showed that this was a mine.",
    forced: ({ risk, poor, bestRisk }) => {
      const guess = bestRisk === 0 ? "This guess could never be avoided" : "You had to guess";
      return poor
        ? `${guess}, but ${percent(risk ?? 0)} risk was too high.`
        : `${guess}, at ${percent(risk ?? 0)} risk.`;
    },
    needless: ({ risk, kind }) =>
      `${kind === "chord" ? "This chord trusted an unproven flag," : "A needless guess"} at ${percent(risk ?? 0)} risk: ticked cells were safe.`,
  },
  /** @param {Judged} move */
  seeksOpening: ({ risk }) =>
    `A guess while looking for a first opening, at ${percent(risk ?? 0)} risk.`,
  /** @type {(risk: string, wasPlayed: boolean) => string} */
  walledIn: (risk, wasPlayed) =>
    `This guess could never be avoided: no other number will ever tell the yellow cells apart. ${wasPlayed ? `Yours, starred, was as good as any, at ${risk} risk.` : `The starred one was best, at ${risk} risk.`}`,
  soChordFails:
    "So the flag beside the circled number was wrong, and the chord had to hit a mine. What it opened is in yellow.",
  lostAtOnce: "The first click hit a mine. That is pure bad luck, and there is no move to judge.",
  nothingToJudge: "There is no move to judge.",
  wasBest: " The coach would pick it too.",
  asSafe: " The coach's pick, starred, had the same risk.",
  /** @param {number} risk */
  best: (risk) => ` The coach would try the starred cell, at ${percent(risk)} risk.`,
  /** @type {(sound: number, moves: number) => string} */
  skill: (sound, moves) =>
    `Skill: ${sound} of ${counted(moves, "reveal")} without a mistake (${percent(sound / moves)}).`,
  needlessUnderStrict:
    "A needless guess, which always loses under Strict rules. A tick marks what was safe.",
  forcedAndSafe: "A guess that could not be avoided, so under these rules it could not lose.",
  noLuck: {
    fair: "Luck: under Fair rules, a guess that had to be made could not lose.",
    strict: "Luck: none, under Strict rules.",
  },
  /** @type {(guesses: number, survival: number) => string} */
  luck: (guesses, survival) =>
    guesses
      ? `Luck: ${percent(survival)} chance of surviving your ${guesses === 1 ? "guess" : `${guesses} guesses`}.`
      : "Luck: none needed.",
};
