// The only caller of Tauri. Everything the page can ask of Rust is listed here.

/** @import { Cause, Cell, Deal, Dimensions, Grade, Mark, Notice, Preset, Settings, View } from "./types" */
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
