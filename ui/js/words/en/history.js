import { counted } from "../format.js";

/** @import { Deal, LossCause, Order, Origin, Outcome, Shelf } from "../../types" */

export const history = {
  title: "My games",
  tabs: { statistics: "Statistics", history: "History", data: "Data" },
  /** @type {Record<Deal, string>} */
  deals: {
    "no-guess": "No guessing",
    opening: "Opens an area",
    safe: "Safe start",
    blind: "Blind start",
  },
  /** @type {Record<Outcome, string>} */
  outcomes: { won: "Won", lost: "Lost", abandoned: "Abandoned" },
  /** @type {Record<Origin, string>} */
  origins: {
    dealt: "",
    seeded: "Seeded board",
    known: "Known board",
    imported: "Imported",
    daily: "",
  },
  /** @type {Record<Shelf, string>} */
  shelves: {
    finished: "Finished",
    won: "Won",
    lost: "Lost",
    abandoned: "Abandoned",
    imported: "Imported",
  },
  /** @type {Record<Order, string>} */
  orders: {
    newest: "Newest",
    oldest: "Oldest",
    time: "Best time",
    speed: "Best speed",
    efficiency: "Best efficiency",
  },
  /** @type {Record<LossCause, string>} */
  causes: {
    "bad-luck": "Bad luck",
    "poor-guess": "Poor guess",
    "needless-guess": "Needless guess",
    "provable-mine": "Provable mine",
    "wrong-flag": "Wrong flag",
    unknown: "Unknown",
  },
  helped: "With help",
  level: "Level",
  allLevels: "All levels",
  show: "Show",
  sort: "Sort by",
  none: "No games here yet.",
  addReplays: "Replays from other programs can be added under Data.",
  noneCounts: "None of your games counts here yet. They are under History.",
  otherShelves:
    "Abandoned games, and imported ones that are not yours, have lists of their own under Show.",
  more: "Show more",
  games: "Games",
  winRate: "Win rate",
  streak: "Streak",
  bestStreak: "Best streak",
  /** @param {number} games */
  abandoned: (games) => `Not counted: ${counted(games, "abandoned game")}.`,
  bestTimes: "Best times",
  /** @param {number} games */
  claimed: (games) =>
    `${counted(games, "imported game")} of yours ${games === 1 ? "counts" : "count"} below, though not for a win rate.`,
  bestsByBbbv: "Best times by 3BV",
  bbbvExplained: "3BV says how much work a board is: the clicks that it takes without flags.",
  style: "Flags",
  anyStyle: "All games",
  noFlags: "No\u00a0flags",
  openings: "Openings",
  islands: "Islands",
  path: "Path (px)",
  time: "Time",
  kind: "Game",
  figures: "Speed and clicks",
  date: "Date",
  player: "Player",
  bbbv: "3BV",
  /** @type {(all: number, done: number) => string} */
  partDone: (all, done) => `${all}, of which ${done} done`,
  clicks: "Clicks",
  /** @type {(left: number, right: number, double: number) => string} */
  clickKinds: (left, right, double) =>
    `${left + right + double} (${left} left button, ${right} right, ${counted(double, "chord")})`,
  efficiency: "Efficiency",
  uncounted: "This game counts in no statistic.",
  countsAsOwn: "This game counts as yours, though not for the win rate.",
  watch: "Watch and review",
  sameBoard: "Same board",
  playOn: "Continue this game",
  copyCode: "Copy code",
  saveReplay: "Save replay",
  saved: "Saved.",
  importReplays: "Import a folder of replays",
  remove: "Delete",
  reallyRemove: "Really delete?",
  dataNote: "Your games stay on this device. Export them for a backup, or to take them to another.",
  exportAll: "Export everything",
  exportCsv: "Export for a spreadsheet",
  importAll: "Import an export",
  /** @param {number} games */
  exported: (games) => `Exported ${counted(games, "game")}.`,
  /** @type {(added: number, known: number) => string} */
  imported: (added, known) =>
    `Imported ${counted(added, "game")}${known > 0 ? `; ${known} ${known === 1 ? "was" : "were"} already here` : ""}.`,
  /** @param {number} games */
  leftOut: (games) =>
    `This export is incomplete: ${counted(games, "damaged game")} could not be included.`,
  upkeep: "Getting your games ready…",
  upkeepStopped: "Stopped. Your games can be shown once they are ready.",
  continueUpkeep: "Continue",
};
