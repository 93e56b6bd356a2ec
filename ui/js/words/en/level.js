import { counted } from "../format.js";

/** @import { Deal, Level } from "../../types" */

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
  paste: "Paste a board",
  more: "More",
  width: "Width",
  height: "Height",
  mines: "Mines",
  start: "Start",
  noGuess: "No guessing",
  noGuessNote: "Logic alone clears every board",
  rules: "Rules for guesses",
  rulesNames: { classic: "Classic", fair: "Fair", strict: "Strict" },
  rulesNotes: {
    classic: "Any guess can lose. Fair and Strict forgive those that you cannot avoid.",
    fair: "If no cell anywhere is provably safe, your guess never loses.",
    strict:
      "If no cell anywhere is provably safe, your guess never loses. A needless guess always loses.",
  },
  ranked: "Ranked rules",
  rankedNote:
    "As in the world rankings: you may have to guess, a left click does not chord, and Beginner is 8\u00a0×\u00a08",
  rankedEnded: "That has switched Ranked rules off.",
  fromNextBoard: "This holds from the next board on. The game under way stays as it was dealt.",
  grade: "Hardest step that a board needs",
  grades: { any: "Any", easy: "One number", medium: "Two numbers", hard: "Advanced" },
  firstClick: "The first click",
  deals: { opening: "Opens an area", safe: "Is safe", blind: "Can lose" },
  /** @type {(deal: Deal, max: number) => string} */
  tooManyMines: (deal, max) =>
    deal === "no-guess"
      ? `Mines must be from 0 to ${max} on this board while No guessing is on. For more, turn it off and choose "Is safe".`
      : `Mines must be from 0 to ${max} on this board with "Opens an area". For more, choose "Is safe".`,
};
