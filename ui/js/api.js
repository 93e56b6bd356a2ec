// The page's connection to the core. No other file knows Tauri.

/** @import { AppEvent, Cause, Commands } from "./types" */
/**
 * A command's arguments, which may be left out if it requires none.
 * @template {keyof Commands} Name
 * @typedef {{} extends Commands[Name]["args"] ? [args?: Commands[Name]["args"]] : [args: Commands[Name]["args"]]} Args
 */

const { app, core, event } = window.__TAURI__;

/**
 * Sends a command to the core. Commands can overtake each other: see `queue.js`.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Args<Name>} args
 * @returns {Promise<Commands[Name]["result"]>} Rejects with a `Cause` if the core refuses.
 */
export function invoke(name, ...args) {
  return core.invoke(name, args[0]);
}

/**
 * Calls `listener` at each event, and once at first in case one was sent before the page listened.
 * @param {AppEvent} name
 * @param {() => unknown} listener
 */
export async function onEvent(name, listener) {
  await event.listen(name, listener);
  await listener();
}

export function vibrate() {
  if (!navigator.vibrate?.(20)) invoke("vibrate");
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
 * The cause of a rejection. Anything other than a refusal by the core is an internal error.
 * @param {unknown} error
 * @returns {Cause}
 */
export function causeOf(error) {
  const refused = error instanceof Object && !(error instanceof Error) && "code" in error;
  return refused ? /** @type {Cause} */ (error) : { code: "internal", detail: String(error) };
}

/**
 * Ignores the refusal of a request that was cancelled, or whose game ended before the answer.
 * @param {unknown} error
 */
export function ignoreStale(error) {
  if (!["cancelled", "not-playing"].includes(causeOf(error).code)) throw error;
  return undefined;
}
