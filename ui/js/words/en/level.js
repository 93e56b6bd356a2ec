import { counted } from "../format.js";

/** @import { Level } from "../../types" */

export const level = {
  /** @type {Record<Level | "custom", string>} */
  names: {
    easy: "Easy",
    normal: "Normal",
    hell: "Hell",
    mini: "Mini",
    beginner: "Beginner",
    intermediate: "Intermediate",
    expert: "Expert",
    custom: "Custom",
  },
  /** @param {number} mines */
  mineCount: (mines) => counted(mines, "mine"),
  communityBeginner: "Beginner (8×8)",
  paste: "Paste a code",
  more: "More levels",
  width: "Width",
  height: "Height",
  mines: "Mines",
  start: "Start",
  noGuess: "No guessing",
  noGuessNote: "Logic alone clears every board",
  grade: "Hardest step",
  grades: { any: "Any", easy: "One number", medium: "Two numbers", hard: "Advanced" },
  firstClick: "The first click",
  deals: { opening: "Opens an area", safe: "Is safe", blind: "Can lose" },
};
