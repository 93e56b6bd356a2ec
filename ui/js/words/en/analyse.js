import { counted, plural } from "../format.js";

export const analyse = {
  purpose: "See which cells of any position are safe, and why.",
  resume: "Go on with my last position",
  paint: "Paint a position",
  paste: "Paste text or a link",
  openFile: "Open a file",
  takeGame: "Take my current game",
  takingCosts: "Taking a game under way counts as help, as a hint does: it sets no best time.",
  fromReplay: "Analyse this position",

  mode: "What choosing a cell does",
  modes: { ask: "Ask", paint: "Paint" },
  brushes: "What to paint",
  undo: "Undo",
  redo: "Redo",
  frame: "Size, mines and edges",
  unknown: "Unknown",
  totalNote: "Mines counts the whole board, flagged ones too. Leave it empty if you do not know.",
  cropped: "Cropped edges",
  croppedNote: "For a picture of part of a board: on which sides does the board go on?",
  edges: { top: "Top", bottom: "Bottom", left: "Left", right: "Right" },
  apply: "Done",

  howToPaint: "Choose below, then paint the cells. 0 is an open, empty cell.",
  howToAsk: "Choose a covered cell to ask about it.",
  /** @type {(safe: number, mines: number) => string} */
  found: (safe, mines) => {
    const ticked =
      safe === 0
        ? "No cell is surely safe"
        : plural(safe, "The ticked cell is safe", `The ${safe} ticked cells are safe`);
    const mined = plural(mines, "1 cell is surely a mine", `${mines} cells are surely mines`);
    return mines === 0 ? `${ticked}.` : `${ticked}. ${mined}.`;
  },
  /** @param {number} flags */
  wrongFlags: (flags) => plural(flags, "One flag is wrong.", `${flags} flags are wrong.`),
  supposing: "Your what-ifs are taken as true.",
  someBeyond: "That counts cells just past the cropped edge.",
  /** @param {boolean} isCropped */
  mayHaveToGuess: (isCropped) =>
    `You must guess here, unless ${isCropped ? "the rest of the board" : "the mine total"} tells more.`,
  noOdds: "For odds, set the mine total with the button that shows a mine.",
  noOddsCropped: "A cropped position has no odds.",
  tooComplex: "This position is too tangled to solve: too many numbers depend on each other.",
  /** @param {number} numbers */
  conflict: (numbers) =>
    `Impossible: the circled ${plural(numbers, "number cannot be met", "numbers cannot all be met")}.`,
  checkNumbers: "Check for a slip, or mark an edge as cropped if the board goes on there.",
  blameWhatIfs: "If the position is right, your what-ifs cannot all be true.",
  /** @type {(mines: number, least: number, most: number) => string} */
  wrongTotal: (mines, least, most) => {
    const impossible = `Impossible with ${counted(mines, "mine")}`;
    if (mines < least) return `${impossible}: this position needs at least ${least}.`;
    if (mines > most) return `${impossible}: this position has room for at most ${most}.`;
    return `${impossible}: the numbers allow more and fewer, but not that many.`;
  },
  unsaved: "This position cannot be saved: is the disk full or read-only?",

  /** @param {string} risk */
  risk: (risk) => `This cell has a ${risk} risk of a mine. Choose what to suppose it is:`,
  either: "This cell could be safe or a mine. Choose what to suppose it is:",
  isSafe: "This cell is safe. Choose a number to suppose it shows:",
  beyond: "This cell is past the cropped edge, and could be safe or a mine.",
  whatIf: "What if…",
  supposeMine: "Suppose a mine",
  /** @param {number} number */
  supposeNumber: (number) => `Suppose it shows ${number}`,
  isWhatIf: "This cell is a what-if: it is only supposed.",
  dropWhatIf: "Take it back",
  dropWhatIfs: "End what-ifs",
  done: "Back to the whole position",

  position: "Position as text",
  copied: "Copied. Anyone can paste it under Menu → Analyse.",
  copiedPlain: "This is the position without your what-ifs.",
  play: "Play from here",
  playing: "The hidden mines are drawn at random to fit. This game counts in no statistic.",
};
