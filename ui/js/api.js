// The only caller of Tauri. Everything the page can ask of Rust is listed here.

/** @import { Cause, Cell, Deal, Dimensions, Grade, Mark, Notice, Preset, Settings, View } from "./types" */
/** @import { GameId, GameResult, Merged, Played, Query, Statistics, Summary, Timeline } from "./types" */
/** @import { Advice, Judged, Mistake, Odds, Opened, Study, Technique } from "./types" */
/** @typedef {Dimensions & { deal: Deal, grade: Grade | null }} Setup */

const { app, core, event } = window.__TAURI__;

/** Commands on the running game. Send them through `inOrder`. */
export const game = {
  /** @type {() => Promise<View>} */
  state: () => core.invoke("state"),
  /** @type {(setup?: Setup) => Promise<View>} */
  begin: (setup) => core.invoke("new_game", { setup }),
  /** @type {() => Promise<View>} */
  previous: () => core.invoke("previous_game"),
  /** @type {() => Promise<View>} */
  pause: () => core.invoke("pause"),
  /** @type {() => Promise<View>} */
  resume: () => core.invoke("resume"),
  /** @type {(cell: Cell, only?: "open" | "chord") => Promise<View>} */
  reveal: ([row, col], only) => core.invoke("reveal", { row, col, only }),
  /** @type {(cell: Cell, mark: Mark) => Promise<View>} */
  mark: ([row, col], mark) => core.invoke("flag", { row, col, mark }),
};

/** These must not wait in the queue, behind the reveal that is dealing. */
export const dealing = {
  /** @type {() => Promise<number | null>} */
  progress: () => core.invoke("deal_progress"),
  /** @type {() => Promise<void>} */
  cancel: () => core.invoke("cancel_deal"),
};

/** Commands on one finished game. Without an id it is the running one. */
export const record = {
  /** @type {(id?: GameId) => Promise<GameResult>} */
  result: (id) => core.invoke("game_result", { id }),
  /** @type {(id: GameId) => Promise<Timeline>} */
  timeline: (id) => core.invoke("timeline", { id }),
  /** @type {(id: GameId, moves: number) => Promise<View>} */
  view: (id, moves) => core.invoke("replay_view", { id, moves }),
  /** @type {(id: GameId) => Promise<View>} */
  tryAgain: (id) => core.invoke("try_again", { id }),
  /** @type {(id: GameId) => Promise<View>} */
  playOn: (id) => core.invoke("play_on", { id }),
  /** @type {(id: GameId, track: Timeline["track"]) => Promise<void>} */
  saveTrack: (id, track) => core.invoke("save_track", { id, track }),
};

/** Those that open a file dialog give `null` if it is dismissed. */
export const history = {
  /** @type {(query: Query) => Promise<Summary[]>} */
  list: (query) => core.invoke("list_games", query),
  /** @type {() => Promise<Played[]>} */
  played: () => core.invoke("played_levels"),
  /** @type {(level: Dimensions, deal: Deal) => Promise<Statistics>} */
  statistics: (level, deal) => core.invoke("statistics", { level, deal }),
  /** @type {(id: GameId) => Promise<void>} */
  remove: (id) => core.invoke("delete_game", { id }),
  /** @type {(csv: boolean) => Promise<number | null>} */
  exportAll: (csv) => core.invoke("export_games", { csv }),
  /** @type {() => Promise<Merged | null>} */
  importAll: () => core.invoke("import_games"),
};

export const coach = {
  /** @type {() => Promise<Advice>} */
  hint: () => core.invoke("hint"),
  /** @type {() => Promise<Odds>} */
  odds: () => core.invoke("odds"),
  /** @type {(id: GameId) => Promise<Judged[]>} */
  review: (id) => core.invoke("review", { id }),
  /** @type {() => Promise<void>} */
  cancelReview: () => core.invoke("cancel_review"),
  /** @type {(id: GameId, moves: number) => Promise<Study>} */
  study: (id, moves) => core.invoke("study", { id, moves }),
  /** @type {(technique: Technique | undefined, skip: number) => Promise<Study | null>} */
  practice: (technique, skip) => core.invoke("practice", { technique, skip }),
  /** @type {(mistake: Mistake) => Promise<void>} */
  solveMistake: (mistake) => core.invoke("solve_mistake", mistake),
  /** @type {(layout: string[], moves: [Cell, boolean][]) => Promise<View>} */
  lessonView: (layout, moves) => core.invoke("lesson_view", { layout, moves }),
};

export const files = {
  /** @type {(folder: boolean) => Promise<void>} What is chosen arrives through `onFiles`. */
  choose: (folder) => core.invoke("choose_files", { folder }),
  /** @type {() => Promise<Opened | null>} */
  open: () => core.invoke("open_files"),
  /** @type {(id: GameId) => Promise<boolean>} */
  saveReplay: (id) => core.invoke("save_replay", { id }),
  /** @type {(id: GameId) => Promise<string>} */
  boardCode: (id) => core.invoke("board_code", { id }),
  /** @type {(code: string) => Promise<View>} */
  playCode: (code) => core.invoke("play_code", { code }),
};

/** @param {() => unknown} take Called whenever files may be waiting, and once at first. */
export async function onFiles(take) {
  await event.listen("files", take);
  await take();
}

export const transfer = {
  /** @type {() => Promise<number | null>} */
  progress: () => core.invoke("transfer_progress"),
  /** @type {() => Promise<void>} */
  cancel: () => core.invoke("cancel_transfer"),
};

/** @type {() => Promise<Preset[]>} */
export const levels = () => core.invoke("levels");

/** @type {() => Promise<Settings>} */
export const readSettings = () => core.invoke("settings");

/** @type {() => Promise<string | null>} */
export const systemLocale = () => core.invoke("system_locale");

/** @type {(changes: Partial<Settings>) => Promise<Settings>} */
export const updateSettings = (changes) => core.invoke("update_settings", { changes });

/** @type {() => Promise<void>} */
export const suitWindow = () => core.invoke("suit_window");

export function vibrate() {
  if (!navigator.vibrate?.(20)) core.invoke("vibrate");
}

/**
 * Takes over Android's Back button.
 * @param {() => void} listener
 * @returns {() => void} Gives it back to the system.
 */
export function onBackButton(listener) {
  if (!navigator.userAgent.includes("Android")) return () => {};
  const listening = app.onBackButtonPress(listener);
  return async () => (await listening).unregister();
}

/**
 * Calls `show` with every notice, those from before the page loaded too.
 * @param {(notice: Notice) => void} show
 */
export async function onNotice(show) {
  /** @type {() => Promise<Notice[]>} */
  const take = () => core.invoke("take_notices");
  const showWaiting = async () => (await take()).forEach(show);
  await event.listen("notice", showWaiting);
  await showWaiting();
}

/**
 * Makes a queue that runs one job at a time, since async commands can overtake each other.
 * @returns {<T>(job: () => Promise<T>) => Promise<T>}
 */
export function inOrder() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (job) => {
    const outcome = last.then(job);
    last = outcome.catch(() => {});
    return outcome;
  };
}

/**
 * What a rejection was about. Anything that is not one of Rust's refusals is an internal error.
 * @param {unknown} error
 * @returns {Cause}
 */
export function causeOf(error) {
  const refused = error instanceof Object && !(error instanceof Error) && "code" in error;
  return refused ? /** @type {Cause} */ (error) : { code: "internal", detail: String(error) };
}

/** @param {unknown} error The game may have moved on while the coach was thinking. */
export function ignoreStale(error) {
  if (!["cancelled", "not-playing"].includes(causeOf(error).code)) throw error;
  return undefined;
}
