import { counted, tenths } from "../format.js";

/** @import { TimeParts } from "../../types" */

/** @param {number} ms */
const seconds = (ms) => `${tenths(ms)}\u00a0s`;

export const time = {
  title: "Where the time went",
  seconds,
  pace: "Pace",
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
  /** @param {number} ms */
  stall: (ms) => `You stalled for ${seconds(ms)}.`,
  /** @type {(ms: number, rank: number, count: number) => string} */
  rankedStall: (ms, rank, count) => `Longest stalls, ${rank} of ${count}: ${seconds(ms)}`,
  /** @param {string} pattern */
  missed: (pattern) => `The ticked cell was safe (${pattern}).`,
  nothingSafe: "No cell could be proven safe, so it was time to guess.",
  pointerWas: "The arrow shows where the pointer was.",
  lastClickWas: "The arrow is on the move before.",
  /** @type {(wasted: number, clicks: number, ms: number) => string} */
  wasted: (wasted, clicks, ms) =>
    `${wasted} of ${counted(clicks, "click")} changed nothing, and took ${seconds(ms)}. They are struck through on the board.`,
};
