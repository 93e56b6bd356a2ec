import { counted, plural } from "../format.js";

export const learn = {
  title: "Learn",
  lesson: "Two-minute lesson",
  run: "Timed run",
  mistakes: "My mistakes",
  stalls: "My stalls",
  searching: "Looking through your games…",
  nothingWaits: {
    mistakes:
      "No mistakes are waiting. Needless guesses and blunders from your games will appear here.",
    stalls:
      "No stalls are waiting. Positions in which you were slow to find a safe cell will appear here.",
  },

  doNext: "Next",
  /** @type {Record<"drills" | "review" | "board", (stage: string) => string>} */
  nextKinds: {
    drills: (stage) => stage,
    review: (stage) => `${stage}, once more`,
    board: (stage) => `${stage}, on a whole board`,
  },
  /** @type {(passed: number, stages: number) => string} */
  ladder: (passed, stages) => `The ladder: ${passed} of ${stages} passed`,
  costly: "What has cost you in your games",
  /** @type {(losses: number, stalls: number, time: string) => string} */
  cost: (losses, stalls, time) =>
    [
      losses > 0 && `${counted(losses, "game")} lost`,
      stalls > 0 && `${time} in ${counted(stalls, "stall")}`,
    ]
      .filter(Boolean)
      .join(", "),
  passed: "Passed",
  boardLeft: "Whole board still to do",
  due: "Time to try it again",
  /** @param {string} share */
  accuracy: (share) => `${share} right`,
  /** @param {number} drills */
  drills: (drills) => `Solve ${drills} drills`,
  wholeBoard: "Clear a whole board",
  /** @type {(mark: number, hasBoard: boolean) => string} */
  toPass: (mark, hasBoard) =>
    `To pass, get ${mark} right at the first try${hasBoard ? " and clear the board" : ""}.`,

  tasks: {
    safe: "Open a cell that is certainly safe.",
    /** @param {string} howToFlag */
    mine: (howToFlag) => `Flag a cell that is certainly a mine. ${howToFlag}`,
    guess: "No cell is certainly safe. Open the one that is least likely to be a mine.",
  },
  /** @param {number} mines */
  minesLeft: (mines) => `Mines not flagged: ${mines}.`,
  givenFlag: "That flag is right already.",
  notToOpen: "Your part is to flag, not to open.",
  rightSafe: "Right: that cell is certainly safe.",
  rightMine: "Right: that cell is certainly a mine.",
  /** @param {string} time */
  foundIn: (time) => `You found it in ${time}.`,
  isMine: "No: the outlined cell is certainly a mine.",
  isSafe: "No: the outlined cell is certainly safe.",
  /** @param {string} risk */
  mayBeMine: (risk) => `The cell marked ? would be a guess, at ${risk} risk.`,
  mayBeSafe: "That would be a guess: the cell marked ? could be safe.",
  suchALayout: "The dashed mines show one way to satisfy every number.",
  /** @param {string} risk */
  bestGuess: (risk) => `Right: at ${risk}, no cell has less risk.`,
  /** @param {string} risk */
  worseGuess: (risk) => `That cell has a ${risk} risk, and there is a better one.`,
  allOdds: "Each figure is the share of all fitting layouts that have a mine there.",
  showMe: "Show me",
  tryAgain: "Try again",
  next: "Next",
  nextDrill: "Next",
  skip: "Skip",

  /** @type {(fewest: number, clicks: number) => string} */
  patchTask: (fewest, clicks) =>
    `The mines are shown. Open every other cell in ${counted(fewest, "click")}; a flag counts as one.\nClicks so far: ${clicks}.`,
  /** @param {number} clicks */
  patchPerfect: (clicks) => `Right: ${counted(clicks, "click")}, and no fewer will do.`,
  /** @type {(clicks: number, fewest: number) => string} */
  patchLonger: (clicks, fewest) => `That took ${clicks} clicks, and ${fewest} are enough.`,
  /** @type {(click: number, clicks: number, what: string) => string} */
  patchClick: (click, clicks, what) => `Click ${click} of ${clicks}: ${what}`,
  clickKinds: {
    reveal: "open the outlined cell.",
    flag: "flag the outlined mine.",
    chord: "chord on the outlined number.",
  },
  /** @param {number} clicks */
  patchShown: (clicks) => `That clears it in ${counted(clicks, "click")}.`,

  /** @type {(right: number, drills: number) => string} */
  setResult: (right, drills) => `${right} of ${drills} right at the first try.`,
  /** @param {string} time */
  setTime: (time) => `Your usual time was ${time}.`,
  setPassed: "The drills are passed.",
  /** @param {number} mark */
  setFailed: (mark) => `It takes ${mark} right to pass.`,
  anotherSet: "Another set",
  clearBoard: "Clear this board. It needs this stage's pattern, and never a guess.",
  /** @param {string} howToFlag */
  flagBoard: (howToFlag) =>
    `Safe cells open by themselves here. Find a mine and flag it. ${howToFlag}`,
  /** @type {(time: string, slips: number) => string} */
  boardCleared: (time, slips) =>
    `Cleared in ${time}, with ${slips === 0 ? "no slip or hint" : `${slips} ${plural(slips, "slip or hint", "slips or hints")}`}.`,
  stagePassed: "This stage is passed.",
  /** @param {string} next */
  comesNext: (next) => `Next: ${next}.`,
  again: "Again",
  goOn: "Go on",

  /** @type {(minutes: number, seconds: number) => string} */
  runRules: (minutes, seconds) =>
    `Solve as many positions as you can in ${minutes} minutes. They grow harder, and a wrong answer costs ${seconds} seconds.`,
  start: "Start",
  /** @type {(score: number, seconds: number) => string} */
  runStatus: (score, seconds) => `${score} right · ${seconds} s`,
  /** @param {number} seconds */
  runWrong: (seconds) =>
    `No: the outlined cell was not certain to be safe, but the ticked one was. That costs ${seconds} seconds.`,
  /** @param {number} score */
  runOver: (score) => `Time is up. You solved ${score}.`,
  runRecord: "That is your number to beat.",
  /** @param {number} best */
  runBest: (best) => `Your best is ${best}.`,
  /** @param {number} best */
  runShortBest: (best) => `Best: ${best}`,
};
