import { counted, settingNames } from "../format.js";
import { game } from "./game.js";
import { history } from "./history.js";
import { level } from "./level.js";
import { menu } from "./menu.js";

/** @import { Cause, Notice, Part, Place, Settings } from "../../types" */
/** @typedef {Cause | Notice} Problem */

/** @type {Record<Part, string>} */
const PARTS = {
  header: "header",
  size: "board size",
  "row-length": "row length",
  symbol: "cell symbol",
  version: "version",
  level: "level",
  "mine-count": "mine count",
  mine: "mine position",
  "cell-size": "cell size",
  event: "event",
  character: "character",
  length: "length",
  json: "JSON",
};

/** @type {Partial<Record<Part, string>>} What is wrong with a line that someone may have typed. */
const LINE_FAULTS = {
  size: "needs a width and a height from 1 to 255",
  "row-length":
    "has too many or too few cells. Every row must be as long as the board is wide, with 0 for an empty cell",
  symbol:
    "has a symbol that is not known. Write 0 to 8 for an open cell, H for a covered one and F for a flag",
  "mine-count": "gives a number of mines that does not match the board",
  character: "has a character that cannot be part of this code",
  length: "has a code that is too short or too long for its board. Copy all of it again",
  json: 'is not JSON of the form {"mines": 1, "rows": ["01..", "01.."]}',
};
const BLANK_OR_COVERED = "Write 0 for an open, empty cell and H for a covered one.";

/** @type {Record<keyof Settings, string>} */
const SETTINGS = {
  level: game.level,
  custom: "Custom level",
  deal: level.firstClick,
  noGuess: level.noGuess,
  grade: level.grade,
  look: menu.look,
  theme: menu.theme,
  language: menu.language,
  cellSize: menu.cellSize,
  zoom: "Zoom",
  holdMs: menu.holdMs,
  ranked: level.ranked,
  place: "Place on the board",
  holdReveals: menu.switches.holdReveals[0],
  clickChords: menu.switches.clickChords[0],
  questionMarks: menu.switches.questionMarks[0],
  dimFinished: menu.switches.dimFinished[0],
  tapFlags: menu.switches.tapFlags[0],
  hideClock: menu.switches.hideClock[0],
  sound: menu.switches.sound[0],
  vibration: menu.switches.vibration[0],
  counter: menu.switches.counter[0],
  rules: level.rules,
  lessonOffered: "First-time tips",
  helpExplained: "First-time tips",
  evictionExplained: "First-time tips",
};

/** @type {(games: number) => string} */
const gamesWere = (games) => `${counted(games, "game")} ${games === 1 ? "was" : "were"}`;

/** @type {(at: Place) => string} */
const place = (at) => ("line" in at ? `line ${at.line}` : `offset ${at.offset}`);

/**
 * A `detail` holds a parser's or the system's own words, so no sentence shows it.
 * @type {{ [Code in Problem["code"]]: (facts: Extract<Problem, { code: Code }>) => string }}
 */
export const problems = {
  "bad-width": ({ max }) => `Width must be a whole number from 1 to ${max}.`,
  "bad-height": ({ max }) => `Height must be a whole number from 1 to ${max}.`,
  "bad-mines": ({ max }) => `Mines must be a whole number from 0 to ${max} on this board.`,
  "no-room-for-deal": ({ deal, max, level }) =>
    `${deal === "no-guess" ? "No guessing" : '"Opens an area"'} allows at most ${counted(max, "mine")} on ${level.width}\u00a0×\u00a0${level.height}, and this level has ${level.mines}. Start one with fewer mines or a larger board.`,
  "off-board": ({ maxRow, maxCol }) =>
    `No such cell: rows run from 1 to ${maxRow + 1} and columns from 1 to ${maxCol + 1}.`,
  "ragged-rows": ({ row, found, expected }) =>
    `Row ${row + 1} has ${found} cells, but every row must have ${expected}.`,
  "bad-character": ({ cell, found, allowed }) =>
    `Row ${cell[0] + 1}, column ${cell[1] + 1} holds “${found}”, but must be one of ${allowed}`,
  "no-safe-cell": ({ max }) => `The board has no safe cell. It may hold 0 to ${max} mines.`,
  "cannot-deal": ({ grade }) =>
    grade
      ? "No no-guess board of that grade was found. In Level, choose Any or change the mines."
      : "No no-guess board was found. In Level, use fewer mines or turn off No guessing.",
  cancelled: () => "Cancelled.",
  "bad-argument": () => "The request was not understood.",
  internal: () => "Something went wrong. If it happens again, restart the app.",
  "future-puzzle": () => "That day has not come yet.",
  "unfinished-puzzle": () => "Finish this puzzle first. It is under Level.",
  "not-playing": () => "No game is being played.",
  "too-complex": () => "This position is too tangled to analyse.",
  "impossible-number": ({ cell }) =>
    `This position is impossible: the number in row ${cell[0] + 1}, column ${cell[1] + 1} cannot be met.`,
  "impossible-total": ({ mines, least, most }) =>
    `This position is impossible with ${mines} mines: its numbers allow ${least} to ${most}.`,
  "cut-off": ({ at }) =>
    "line" in at
      ? `The text ends too soon, at ${place(at)}.`
      : `The file is cut off at ${place(at)}.`,
  "bad-part": ({ part, at }) =>
    "line" in at
      ? `Line ${at.line} ${LINE_FAULTS[part] ?? `has a bad ${PARTS[part]}`}.`
      : `The file is damaged: bad ${PARTS[part]} at ${place(at)}.`,
  "unknown-format": () =>
    "This is not a replay, board or position of a known format. A position can be typed as rows such as 01HH.",
  "extra-row": ({ rows, at }) =>
    `The size above the grid gives ${counted(rows, "row")}, but there is another at ${place(at)}.`,
  "second-board": ({ at }) =>
    `A second board or position begins at ${place(at)}. Give one at a time, with no blank line in it.`,
  "ambiguous-symbol": ({ symbol, at }) =>
    `“${symbol}” at ${place(at)} could be an empty cell or a covered one. ${BLANK_OR_COVERED}`,
  "empty-cell": ({ at }) => `A cell at ${place(at)} is left out. ${BLANK_OR_COVERED}`,
  "one-line": () =>
    "The cells are all on one line. Give each row a line of its own, or put a size such as 5x1 above a single row.",
  "tatham-seed": () =>
    "This is a seed for Simon Tatham’s own generator, and holds no board. Open a cell there, and copy the game ID, which looks like 9x9:4,4,m00b7…",
  "mistyped-id": () => "That game ID is mistyped: it has a mine at or beside its start cell.",
  "no-mine-total": () =>
    "To be played, a position needs a mine total and no cropped edge. The button that shows a mine sets both.",
  "nothing-to-play": () => "This position has no safe cell left to open.",
  "not-a-position": () => "This is a board or a replay, not a position.",
  "not-a-board": () => "This is no board to play. Paste it under Menu → Analyse.",
  "several-replays": ({ count }) => `This holds ${count} replays. Open it as a file.`,
  "too-many-replays": ({ max }) => `The file has more than the limit of ${max} replays.`,
  "too-many-events": ({ max }) => `The replay has more than the limit of ${max} events.`,
  "other-rules": (facts) =>
    "mode" in facts
      ? `The replay is of mode ${facts.mode}, which does not follow the classic rules.`
      : "The replay has extra lives or the Elmar technique, which are not the classic rules.",
  "not-a-replay": () => "This is a board or a position, not a replay. Open it by itself.",
  "no-layout": () => "The file does not say where its mines are.",
  "not-writable": () => "Save it as .evf, .rawvf, .mbf or .mine.",
  "bad-code": () => "That code is mistyped or incomplete.",
  "code-too-new": () => "That code is mistyped, or from a newer version.",
  "file-failed": () =>
    "The file cannot be used. It may be missing or protected, or the disk may be full.",
  "storage-failed": () => "Reading or writing failed. The disk may be full, read-only or faulty.",
  "database-damaged": () => "The stored games are damaged.",
  "database-too-new": () => "Your games were stored by a newer version. Update to see them.",
  "no-such-game": () => "That game is no longer there.",
  "game-damaged": () => "That stored game is damaged.",
  "empty-file": () => "The file is empty.",
  "not-an-export": () => "This file is not an export from this game. Nothing was changed.",
  "export-too-new": () => "This export is from a newer version. Update to import it.",
  "export-cut-off": () => "This export is cut off. Nothing was changed.",
  "file-too-large": ({ megabytes }) => `That is larger than the limit of ${megabytes} MB.`,
  "bad-game": ({ line }) => `The game on line ${line} is damaged. Nothing was changed.`,
  "games-set-aside": ({ file, salvaged, lost }) =>
    `Your stored games were damaged. ${gamesWere(salvaged)} recovered${lost > 0 ? `, and at least ${lost} could not be` : ""}. The old file is kept as ${file}.`,
  "recovery-failed": ({ file }) =>
    `Your stored games were damaged, and could not be recovered yet. The next launch will try again. The old file is kept as ${file}.`,
  "running-game-damaged": () => "The game you were playing was damaged, and cannot be resumed.",
  "export-incomplete": ({ leftOut }) => history.leftOut(leftOut),
  "import-finished": ({ games }) =>
    `The interrupted import has finished: ${gamesWere(games)} imported.`,
  "import-not-finished": () =>
    "An interrupted import could not go on, because its file is gone or has changed. Import it again under My games.",
  "games-not-saved": () => "Games cannot be saved: is the disk full or read-only? You can play on.",
  "games-too-new": () =>
    "Your games were stored by a newer version, and are left untouched. New games are not saved until you update.",
  "saving-again": () => "Saving works again. Nothing was lost.",
  "settings-set-aside": ({ file }) => `Your settings were damaged and reset. Kept as ${file}.`,
  "settings-reset": ({ keys }) => {
    const names = settingNames(keys, SETTINGS).map((name) => `“${name}”`);
    const which = names.length > 0 ? `: ${names.join(", ")}` : "";
    return (names.length || keys.length) === 1
      ? `One setting could not be read, and is back at its default${which}.`
      : `Some settings could not be read, and are back at their defaults${which}.`;
  },
  "settings-not-read": () =>
    "Your settings cannot be read for now. They are left untouched, and the app keeps trying.",
  "settings-not-saved": () => "Settings cannot be saved: is the disk full or read-only?",
};
