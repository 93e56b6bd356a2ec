export const board = {
  board: "Minefield",
  /** @type {(row: number, col: number, content: string) => string} */
  cell: (row, col, content) => `Row ${row}, column ${col}: ${content}`,
  /** @type {(number: string, flagged: number, covered: number) => string} */
  number: (number, flagged, covered) => `${number}, ${flagged} flagged, ${covered} covered`,
  noNumber: "No number has a covered neighbour",
  separator: ", ",
  /** @param {string} percent */
  risk: (percent) => `${percent}% risk`,
  marks: {
    clue: "circled",
    boxed: "boxed",
    run: "underlined",
    "known-safe": "known to be safe",
    broken: "circled",
    wrong: "circled",
    area: "outlined",
    played: "the move",
    wasted: "clicked in vain",
    best: "starred as the best guess",
    shared: "yellow",
    safe: "ticked as safe",
    mine: "a mine",
    known: "a known mine",
    "if-safe": "supposed safe",
    "if-mine": "supposed a mine",
  },
  // prettier-ignore
  directions: [
      "above left", "above", "above right",
      "left", "", "right",
      "below left", "below", "below right",
    ],
  contents: {
    ".": "covered",
    0: "empty",
    F: "flag",
    "?": "question mark",
    "*": "mine",
    X: "exploded mine",
    "!": "wrong flag",
    "~": "beyond the cropped edge",
  },
};
