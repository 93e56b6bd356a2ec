import { counted } from "../format.js";

/** @import { Arithmetic, PatternName } from "../../types" */
/** @typedef {{ number: string, needs: number }} Clue The number shown, and the mines it still needs. */

/** @type {(count: number, one: string, many: string) => string} */
const plural = (count, one, many) => (count === 1 ? one : many);

/** @type {(name: string, clue: Clue) => string} */
const describeNeed = (name, { number, needs }) =>
  needs === Number(number)
    ? `${name} needs ${counted(needs, "mine")}`
    : `${name} already has ${Number(number) - needs} of its ${number}, so needs ${needs} more`;

export const coach = {
  more: "More",
  back: "Back",
  odds: "Odds",
  hideOdds: "Hide the odds",
  legend: "% risk of a mine",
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
  look: "Look at the outlined cells.",
  lookAtTotal: "Look at how many mines are left.",
  /** @param {number} flags */
  wrongFlags: (flags) =>
    plural(
      flags,
      "The circled flag is wrong: that cell is provably safe.",
      "The circled flags are wrong: those cells are provably safe.",
    ),
  /** @param {number} cells */
  move: (cells) => `So open the ticked ${plural(cells, "cell", "cells")}.`,
  /** @param {PatternName} name */
  pattern: (name) => ` Players call this the ${name} pattern.`,
  /** @param {string} number */
  full: (number) =>
    `The circled ${number} touches only ${plural(Number(number), "one covered cell, so that is a mine", `${number} unopened cells, counting any flags, so all are mines`)}.`,
  manyFull:
    "Each circled number touches just as many unopened cells as it says, counting flags, so those are all mines.",
  /** @type {(number: string, cells: number) => string} */
  satisfied: (number, cells) =>
    `The circled ${number} ${number === "0" ? "has no mine" : `already touches its ${plural(Number(number), "mine", `${number} mines`)}`}, so the ticked ${plural(cells, "cell beside it is", "cells beside it are")} safe.`,
  /** @type {(a: Clue, b: Clue) => string} */
  pairNeeds: (a, b) =>
    `${describeNeed("A", a)}. ${describeNeed("B", b)}. The yellow cells touch both.`,
  /** @type {(a: Clue, cells: number) => string} */
  pairInside: (a, cells) =>
    `A's missing ${plural(a.needs, "mine", `${a.needs} mines`)} can only be in the yellow cells. That is all B needs, so its other ${plural(cells, "cell is", "cells are")} safe.`,
  /** @type {(a: Clue, b: Clue) => string} */
  pairOverflow: (a, b) =>
    `B allows at most ${counted(b.needs, "mine")} in the yellow cells, but A needs ${a.needs}. So A's other ${plural(a.needs - b.needs, "cell is a mine", "cells are mines")}.`,
  /** @type {(b: Clue, cells: number) => string} */
  pairRest: (b, cells) =>
    `A still needs ${b.needs} in the yellow cells. That is all B needs, so its other ${plural(cells, "cell is", "cells are")} safe.`,
  /** @param {boolean} mine */
  suppose: (mine) =>
    `Suppose the cell marked ? were ${mine ? "a mine" : "safe"}. Dashed marks are only pretend.`,
  /** @type {(name: string, mine: boolean) => string} */
  firstCase: (name, mine) =>
    `Still supposing that, try cell ${name} both ways. First ${mine ? "as a mine" : "as safe"}.`,
  /** @type {(name: string, mine: boolean) => string} */
  secondCase: (name, mine) =>
    `That failed. Now try cell ${name} the other way, ${mine ? "as a mine" : "as safe"}.`,
  /** @type {(number: string, mine: boolean, cells: number) => string} */
  then: (number, mine, cells) =>
    mine
      ? `Then the circled ${number} would have only ${plural(cells, "one place left for its mine, so it is there", `${cells} places left for its mines, so all are mines`)}.`
      : `Then the circled ${number} would have all its mines, making its other ${plural(cells, "cell", "cells")} safe.`,
  /** @param {string} number */
  tooMany: (number) =>
    `But now the circled ${number} would touch more than ${counted(Number(number), "mine")}. Impossible.`,
  /** @param {string} number */
  tooFew: (number) =>
    `But now the circled ${number} would have too few places left to reach ${counted(Number(number), "mine")}. Impossible.`,
  /** @param {Arithmetic} sums */
  wrongTotal: ({ minesLeft, least, most, elsewhere }) => {
    if (minesLeft < 0) return "But that takes more mines than the board has. Impossible.";
    return least > minesLeft
      ? `But the circled numbers would need at least ${least} more, with only ${counted(minesLeft, "mine")} left. Impossible.`
      : `But ${counted(minesLeft, "mine")} would be left, with room for at most ${most + elsewhere}. Impossible.`;
  },
  /** @param {boolean} mine */
  therefore: (mine) =>
    `Every way fails, so the supposition was wrong: the cell marked ? is ${mine ? "a mine" : "safe"}.`,
  /** @type {(left: number, total: number) => string} */
  minesLeft: (left, total) =>
    `Count the mines: ${total} in all, ${total - left} proven (flagged or marked here), so ${left} left.`,
  stillNeed:
    "The small figure on each circled number is how many more mines it needs, in the yellow cells.",
  noneLeft: "With no mine left, every other covered cell is safe.",
  /** @type {(least: number, needs: number[]) => string} */
  takesAll: (least, needs) => {
    const sum = needs.reduce((a, b) => a + b) === least && needs.length > 1 && needs.length < 7;
    const subject = plural(needs.length, "number needs", "numbers need");
    return `The circled ${subject} ${sum ? `${needs.join(" + ")} = ` : "at least "}${least} in the yellow cells. That is every mine left, so all other cells are safe.`;
  },
  /** @type {(what: string, places: string[]) => string} */
  where: (what, places) => `${what}: ${places.join("; ")}.`,
  /** @type {(row: number, col: number) => string} */
  place: (row, col) => `row ${row}, column ${col}`,
};
