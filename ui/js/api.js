// The page's connection to the core. No other file knows which of `hosts/` it has.

import { host as tauri } from "./hosts/tauri.js";

/** @import { Obstacle } from "./hosts/host" */
/** @import { AppEvent, Cause, Commands } from "./types" */
/**
 * A command's arguments, which may be left out if it requires none.
 * @template {keyof Commands} Name
 * @typedef {{} extends Commands[Name]["args"] ? [args?: Commands[Name]["args"]] : [args: Commands[Name]["args"]]} Args
 */

let host = tauri;

/**
 * Comes before any other call.
 * @param {(obstacle: Obstacle) => void} blocked Called now or later, if this page cannot play.
 * @returns {Promise<boolean>} Whether the core has started.
 */
export async function connect(blocked) {
  if (!window.__TAURI__) ({ host } = await import("./hosts/browser/index.js"));
  return host.connect(blocked);
}

/**
 * Sends a command to the core. Commands can overtake each other: see `queue.js`.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Args<Name>} args
 * @returns {Promise<Commands[Name]["result"]>} Rejects with a `Cause` if the core refuses.
 */
export function invoke(name, ...args) {
  return host.invoke(name, args[0]);
}

/**
 * Calls `listener` at each event, and once at first in case one was sent before the page listened.
 * @param {AppEvent} name
 * @param {() => unknown} listener
 */
export async function onEvent(name, listener) {
  await host.listen(name, listener);
  await listener();
}

export function vibrate() {
  if (!navigator.vibrate?.(20)) invoke("vibrate");
}

// `hosts/host.d.ts` says what each of these does.
export const takeOver = () => host.takeOver();
export const onBack = (/** @type {() => void} */ listener) => host.onBack(listener);
export const linkTo = (/** @type {string} */ code) => host.linkTo(code);
export const onLink = (/** @type {(code: string) => unknown} */ listener) => host.onLink(listener);
/** @type {import("./hosts/host").Host["paintBars"]} */
export const paintBars = (colour, isDark) => host.paintBars(colour, isDark);
export const canVibrate = () => host.canVibrate();
export const storesGames = () => host.storesGames();
export const askToKeepGames = () => host.askToKeepGames();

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
