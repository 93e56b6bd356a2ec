import { counted, tenths } from "../format.js";

/** @import { TimeParts } from "../../types" */

/** @param {number} ms */
const seconds = (ms) => `${tenths(ms)}\u00a0s`;

export const time = {
  title: "Where the time went",
  seconds,
  pace: "Pace",
  guess: "A guess",
  mistake: "A mistake",
  usualPace: "Your average",
  /** @type {Record<keyof TimeParts, string>} */
  parts: {
    steady: "Steady play",
    searching: "Searching for easy moves",
    thinking: "Thinking out hard ones",
    guessing: "Choosing a guess",
    wasted: "Wasted clicks",
  },
  stalls: "Stalls",
  previousStall: "Previous stall",
  nextStall: "Next stall",
  /** @type {(ms: number, lostMs: number) => string} */
  length: (ms, lostMs) => `${seconds(ms)}, or ${seconds(lostMs)} beyond steady play`,
  /** @param {string} length */
  stall: (length) => `A stall of ${length}.`,
  /** @type {(length: string, rank: number, count: number) => string} */
  rankedStall: (length, rank, count) => `Stall ${rank} of ${count}: ${length}.`,
  /** @param {string} pattern */
  missed: (pattern) => `The ticked cell was safe (${pattern}).`,
  nothingSafe: "No cell could be proven safe, so it was time to guess.",
  pointerWas: "The arrow shows where the pointer was.",
  lastClickWas: "The arrow is on the move before.",
  /** @type {(wasted: number, clicks: number, ms: number) => string} */
  wasted: (wasted, clicks, ms) =>
    `${wasted} of ${counted(clicks, "click")} changed nothing, and took ${seconds(ms)}. They are struck through on the board.`,
};
