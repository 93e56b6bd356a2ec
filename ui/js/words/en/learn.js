import { percent } from "../format.js";

export const learn = {
  title: "Learn",
  lesson: "Two-minute lesson",
  mistakes: "My mistakes",
  stalls: "My stalls",
  practise: "Practise a technique",
  techniques: {
    single: "One number",
    pair: "Two numbers",
    chain: "What if…",
    count: "Counting mines",
  },
  /** @param {number} left */
  task: (left) => `Open a cell that is certainly safe. Mines not flagged: ${left}.`,
  right: "Right: that cell is certainly safe.",
  /** @param {number} risk */
  wrong: (risk) =>
    risk === 1
      ? "That one is certainly a mine. Try another."
      : `That one has a ${percent(risk)} risk. Try another.`,
  explain: "Explain",
  next: "Next",
  skip: "Skip",
  searching: "Looking through your games…",
  noStalls:
    "No stalls are waiting. Positions in which you were slow to find a safe cell will appear here.",
  noMistakes:
    "No mistakes are waiting. Needless guesses and blunders from your games will appear here.",
  finish: "Start playing",
  /** @param {string} mode */
  chooseMode: (mode) => `Choose ${mode} below first.`,
  tapMarked: "Tap the outlined cell.",
  steps: {
    open: "Some cells hide mines. Open all the others to win. Tap the outlined cell.",
    flag: "A number counts the mines in the cells around it. The circled 1 touches only one covered cell: a mine. Choose Flag, then tap that cell.",
    reveal:
      "This circled 1 touches the flag, so it has its mine and its other cell is safe. Choose Reveal, then tap that cell.",
    chord:
      "A shortcut: tap a number that has all its flags, and the cells around it open. That is a chord. Tap the circled 1.",
    oneOne:
      "The 1-1 pattern: A's mine is in the yellow cells. They touch B too, so B has its mine there. Open B's third cell.",
    oneTwoOne:
      "The 1-2-1 pattern: two mines side by side would be too many for a 1, so the 2's mines are apart. Open the cell between them.",
    end: "That is all you need. If you are ever stuck, the light bulb explains the next move.",
  },
};
