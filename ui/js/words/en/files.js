import { counted } from "../format.js";

export const files = {
  boardNote: "This file holds a board. A game on a known board counts in no statistic.",
  playBoard: "Play this board",
  imported: "Replays imported",
  seeGames: "See the games",
  notOpened: "Cannot be opened",
  /** @param {number} files */
  unread: (files) => `${counted(files, "file")} could not be read`,
  /** @param {number} files */
  someUnread: (files) => `${counted(files, "file")} could not be read.`,
  /** @param {number} files */
  repeated: (files) => `${counted(files, "file")} held the same game as another file.`,
  importCancelled: "Import cancelled",
  restNotImported: "The rest was cancelled. Import the same files again to finish.",
  transfers: {
    export: "Exporting your games…",
    import: "Importing games…",
    open: "Reading files…",
  },
  code: "Board code",
  paste: "Paste",
  pasted: "Pasted text",
  pasteHere:
    "A board’s code or link, or a position as rows, with H for covered and F for a flag:\n01HH\n01FH",
  readPasted: "Open",
  /** @param {string} level */
  isBoard: (level) => `This is a board: ${level}. A game on it counts in no statistic.`,
  isPosition: "This is a position.",
  analysePosition: "Analyse this position",
  isReplay: "This is a replay.",
  watchReplay: "Watch this replay",
  copy: "Copy",
  copyAgain: "Copy again",
  copied: "Copied. Anyone can paste it under Level to play this board.",
  linkCopied: "Copied. Anyone who opens this link plays this board.",
  sharedBoard: "A shared board",
  sharedBegun: "This is a shared board, so it counts in no statistic.",
  gameUnderWay:
    "You have a game under way. If you play this board, that game is kept in My games as an abandoned one.",
  keepPlaying: "Keep my game",
  copyByHand: "Select the text and copy it.",
};
