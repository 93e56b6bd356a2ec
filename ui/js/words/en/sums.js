import { addition, counted, plural } from "../format.js";

/** @typedef {"circled" | "boxed"} Shape */
/**
 * The numbers of one shape, in reading order.
 * @typedef {object} Group
 * @property {number[]} numbers As the board shows them.
 * @property {number[]} needs The mines that each still needs.
 * @property {number} sum Of the needs.
 * @property {boolean} isReduced Whether any has a known mine already.
 */
/**
 * How many cells a sum settles each way.
 * @typedef {object} Outcome
 * @property {number} mines
 * @property {number} safe
 * @property {boolean} overlaps Whether some cell counts twice for one group.
 */

/** @type {(shape: Shape, group: Group) => string} */
const nameOf = (shape, { numbers }) =>
  `the ${shape} ${plural(numbers.length, `${numbers[0]}`, "numbers")}`;
/** @type {(group: Group, verb: string) => string} */
const does = ({ numbers }, verb) => plural(numbers.length, `${verb}s`, verb);
/** @param {string} sentence */
const capitalised = (sentence) => sentence[0].toUpperCase() + sentence.slice(1);
/** @param {number} safe */
const tickedAreSafe = (safe) => `the ticked ${plural(safe, "cell is", "cells are")} safe`;
/** @type {(count: number, noun: string) => string} */
const mustCountTwice = (count, noun) => `${counted(count, noun)} must count twice`;
/** @type {(condition: number, sentence: string) => string[]} */
const ifAny = (condition, sentence) => (condition > 0 ? [sentence] : []);

export const sums = {
  /** @type {Record<import("../../types").Stage, string>} */
  stages: {
    full: "Full number",
    satisfied: "Satisfied number",
    "1-1": "1-1 pattern",
    "1-2": "1-2 pattern",
    "1-2-1": "1-2-1 pattern",
    "1-2-2-1": "1-2-2-1 pattern",
    reduction: "Reduction",
    hole: "Hole",
    triangle: "Triangle",
    corner: "Corner",
    chain: "Chain",
    count: "Mine count",
  },
  /** @param {string} stage */
  named: (stage) => `${stage}.`,
  /** @type {(shape: Shape, group: Group) => string} */
  needs: (shape, group) => {
    const { needs, sum, isReduced } = group;
    const mines = `${addition(needs)} ${isReduced ? "more " : ""}${plural(sum, "mine", "mines")}`;
    return capitalised(`${nameOf(shape, group)} ${does(group, "need")} ${mines}.`);
  },
  otherHalf: "The underlined side of the pattern works the same way.",
  smallFigures: "A small figure is what its number still needs.",
  sharedCells: "Each yellow cell touches a circled and a boxed number.",
  evenCells: "Each yellow cell touches as many circled as boxed numbers.",
  /** @param {Shape} shape */
  doubledCells: (shape) => `A cell marked ×2 touches two ${shape} numbers, so it counts twice.`,
  shareNoCell: "They share no cell.",
  unprovenFlags: "Flags that are not proven do not count.",
  /** @type {(circled: Group, boxed: Group, outcome: Outcome) => string[]} */
  compare: (circled, boxed, { mines, safe }) => {
    const [first, second] = [nameOf("circled", circled), nameOf("boxed", boxed)];
    const enough = `That is all that ${second} ${does(boxed, "need")}, so ${tickedAreSafe(safe)}.`;
    if (mines === 0)
      return [
        capitalised(
          `${first} can put ${plural(circled.numbers.length, "its", "their")} ${counted(circled.sum, "mine")} only in the yellow cells.`,
        ),
        enough,
      ];
    return [
      capitalised(
        `${second} ${does(boxed, "allow")} at most ${boxed.sum} in the yellow cells, so the other ${plural(mines, "cell", `${mines} cells`)} of ${first} must be ${plural(mines, "a mine", "mines")}.`,
      ),
      ...ifAny(safe, `That leaves ${counted(boxed.sum, "mine")} in the yellow cells. ${enough}`),
    ];
  },
  /** @type {(circled: number, boxed: number, outcome: Outcome) => string[]} */
  balance: (circled, boxed, { mines, safe }) => [
    mines === 0
      ? `Both groups need ${boxed}, and no cell counts more for the circled one.`
      : `The circled group needs ${circled - boxed} more. Only the red ${plural(mines, "cell counts", "cells count")} more for it, just enough, so ${plural(mines, "it is a mine", "they are mines")}.`,
    ...ifAny(
      safe,
      `A mine in ${plural(safe, "the", "a")} ticked cell would count more for the boxed group and give it too many, so ${plural(safe, "that cell is", "those cells are")} safe.`,
    ),
  ],
  /** @type {(left: number, total: number) => string} */
  minesLeft: (left, total) =>
    left === total
      ? `The board has ${counted(total, "mine")} in all.`
      : `Of ${counted(total, "mine")}, ${total - left} ${plural(total - left, "is", "are")} flagged or marked, so ${left} ${plural(left, "is", "are")} left.`,
  /** @type {(left: number, circled: number, outcome: Outcome) => string[]} */
  useAll: (left, circled, { mines, safe }) => {
    if (left === 0) return [`So ${tickedAreSafe(safe)}.`];
    if (mines === 0)
      return [
        `The yellow cells must hold ${plural(left, "that mine", `those ${left} mines`)}. That is every mine left, so ${tickedAreSafe(safe)}.`,
      ];
    return [
      `${circled} are needed and only ${left} left, so ${mustCountTwice(circled - left, "mine")}. Only the red ${plural(mines, "cell can, so it is a mine", "cells can, so they are mines")}.`,
      ...ifAny(safe, `The yellow cells take all the rest, so ${tickedAreSafe(safe)}.`),
    ];
  },
  /** @type {(left: number, circled: number, boxed: Group, outcome: Outcome) => string[]} */
  useAllWithLimit: (left, circled, boxed, { mines, safe }) => {
    const saved = circled - left;
    const limit = `${nameOf("boxed", boxed)} ${does(boxed, "allow")} only ${boxed.sum} in the yellow ×2 cells`;
    return [
      `The circled numbers need ${circled} and only ${left} ${plural(left, "is", "are")} left, so ${mustCountTwice(saved, "mine")}.`,
      mines === 0
        ? `${capitalised(limit)}, so no other mine counts twice.`
        : `${capitalised(limit)}, so the red ${plural(mines, "cell must be a mine", "cells must be mines")} too.`,
      ...ifAny(
        safe,
        `The circled numbers then take ${circled} − ${saved} = ${left}, every mine left, so ${tickedAreSafe(safe)}.`,
      ),
    ];
  },
  /** @param {number} left */
  allMines: (left) =>
    `Only ${counted(left, "covered cell")} ${plural(left, "is left, so it is a mine", "are left, so all are mines")}.`,
  /** @type {(cells: number, safe: number) => string} */
  safeLeft: (cells, safe) =>
    `They lie in ${cells} cells, so only ${counted(safe, "cell")} ${plural(safe, "is", "are")} safe.`,
  /** @type {(rooms: number[], boxed: Group) => string} */
  spareCells: (rooms, boxed) =>
    capitalised(
      `${nameOf("boxed", boxed)} ${plural(rooms.length, "touches", "touch")} ${addition(rooms)} yellow cells and ${does(boxed, "need")} only ${addition(boxed.needs)} of them for mines.`,
    ),
  /** @type {(left: number, room: number, need: number, outcome: Omit<Outcome, "overlaps">) => string[]} */
  useAllSafe: (left, room, need, { mines, safe }) => [
    `So they see ${room} − ${need} = ${counted(room - need, "safe cell")}.`,
    ...ifAny(
      safe,
      `The board has only ${left}, so ${mustCountTwice(room - need - left, "safe cell")}. Only the ticked ${plural(safe, "cell touches two boxed numbers, so it is", "cells touch two boxed numbers, so they are")} safe.`,
    ),
    ...ifAny(
      mines,
      `No safe cell is left for anywhere else, so the red ${plural(mines, "cell is a mine", "cells are mines")}.`,
    ),
  ],
  /** @type {(left: number, circled: number) => string} */
  totalJoins: (left, circled) =>
    `Add the mines left to the circled group, as a number that touches every cell: ${addition([circled, left])}. A mine in a yellow cell then counts equally for both groups.`,
};
