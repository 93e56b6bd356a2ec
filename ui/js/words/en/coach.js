import { addition, counted, plural } from "../format.js";

/** @import { Arithmetic } from "../../types" */
/** @import { Shape } from "./sums.js" */

export const coach = {
  more: "More",
  back: "Back",
  odds: "Odds",
  hideOdds: "Hide the odds",
  legend: "% risk of a mine",
  /** @type {(place: number, places: number) => string} */
  placeOf: (place, places) => `View ${place}/${places}\u00a0›`,
  nextPlace: "Show the other cells",
  openIt: "Open it",
  showHint: "Show the hint",
  cost: "A game with help still counts as a win, but sets no best time.",
  thinking: "Thinking…",
  anywhere: "Open any cell to begin.",
  exists: "There is a safe move. You need not guess.",
  unknown: "This position is too tangled for me to tell whether a cell is safe.",
  onlyMines: "Only mines are left.",
  /** @param {string} why */
  guess: (why) => `No cell is surely safe, so you must guess. ${why}`,
  /** @type {(risk: string, progress: string) => string} */
  outlook: (risk, progress) =>
    `The starred cell looks best: ${risk} risk, and ${progress} of the time it leads to a safe move.`,
  /** @type {(risk: string, wins: string) => string} */
  endgame: (risk, wins) =>
    `The starred cell is best: ${risk} risk. Counting this guess, best play wins ${wins} of the time.`,
  /** @param {string} risk */
  unavoidable: (risk) =>
    `The starred cell has a ${risk} risk. Waiting gains nothing, so guess now: its number may help.`,
  /** @param {string} risk */
  plain: (risk) => `The starred cell looks best: ${risk} risk.`,
  /** @param {string} risk */
  safest: (risk) => `The starred cell has the lowest risk: ${risk}.`,
  /** @param {string} risk */
  saferIsWorse: (risk) => ` Another cell has less risk (${risk}), but seems no likelier to win.`,
  look: "Look at the numbers in the outlined area.",
  lookAtTotal: "Look at how many mines are left.",
  /** @param {number} flags */
  wrongFlags: (flags) =>
    plural(
      flags,
      "The circled flag is wrong: that cell is provably safe.",
      "The circled flags are wrong: those cells are provably safe.",
    ),
  /** @type {(shape: Shape, numbers: number[]) => string} */
  plainMines: (shape, [number, ...others]) =>
    others.length > 0
      ? `Each ${shape} number touches only as many covered cells as it says, so those are all mines.`
      : `The ${shape} ${number} touches only ${plural(number, "one covered cell, so that is a mine", `${number} covered cells, so all are mines`)}.`,
  /** @param {number} number */
  full: (number) =>
    `Apart from ticked cells, the circled ${number} touches only ${plural(number, "one covered cell, so that is a mine", `${number} covered cells, so all are mines`)}.`,
  /** @type {(number: number, cells: number) => string} */
  satisfied: (number, cells) =>
    `The circled ${number} ${number === 0 ? "has no mine" : `already touches its ${plural(number, "mine", `${number} mines`)}`}, so the ticked ${plural(cells, "cell beside it is", "cells beside it are")} safe.`,
  /** @param {boolean} mine */
  suppose: (mine) =>
    `Suppose cell A were ${mine ? "a mine" : "safe"}. Dashed ticks and mines are only pretend.`,
  /** @type {(name: string, mine: boolean) => string} */
  firstCase: (name, mine) =>
    `Still supposing that, try cell ${name} both ways. First ${mine ? "as a mine" : "as safe"}.`,
  /** @type {(name: string, mine: boolean) => string} */
  secondCase: (name, mine) =>
    `That failed. Now try cell ${name} the other way, ${mine ? "as a mine" : "as safe"}.`,
  /** @type {(number: number, mine: boolean, cells: number) => string} */
  then: (number, mine, cells) =>
    mine
      ? `Then the circled ${number} would have only ${plural(cells, "one place left for its mine, so it is there", `${cells} places left for its mines, so all are mines`)}.`
      : `Then the circled ${number} would have all its mines, making its other ${plural(cells, "cell", "cells")} safe.`,
  /** @param {number} number */
  tooMany: (number) =>
    `But now the circled ${number} would touch more than ${counted(number, "mine")}. Impossible.`,
  /** @param {number} number */
  tooFew: (number) =>
    `But now the circled ${number} would have too few places left to reach ${counted(number, "mine")}. Impossible.`,
  /** @type {(sums: Arithmetic, needs: number[]) => string} */
  wrongTotal: ({ minesLeft, least, most, elsewhere }, needs) => {
    if (minesLeft < 0) return "But that takes more mines than the board has. Impossible.";
    const left = `But then ${counted(minesLeft, "mine")} would be left.`;
    if (least > minesLeft)
      return `${left} The circled numbers still need ${addition(needs)} in the yellow cells. Impossible.`;
    const yellow = `The circled numbers allow only ${addition(needs)} in the yellow cells`;
    if (elsewhere === 0) return `${left} ${yellow}, and no other cell is left. Impossible.`;
    return `${left} ${yellow}, and only the outlined ${plural(elsewhere, "cell is", `${elsewhere} cells are`)} left besides. That is room for ${addition([most, elsewhere])}, which is too little.`;
  },
  /** @param {boolean} mine */
  therefore: (mine) => `So the supposition was wrong: cell A is ${mine ? "a mine" : "safe"}.`,
  /** @param {number} least */
  takesAll: (least) =>
    `However they are placed, the circled numbers need at least ${least} in the yellow cells. That is every mine left, so the ticked cells are safe.`,
  /** @type {(what: string, places: string[]) => string} */
  where: (what, places) => `${what}: ${places.join("; ")}.`,
  /** @param {number} places */
  morePlaces: (places) => `and ${places} more`,
  /** @type {(row: number, col: number) => string} */
  place: (row, col) => `row ${row}, column ${col}`,
};
