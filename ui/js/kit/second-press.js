// Ignores the second half of a double tap, click or key press when the first half has changed what
// is under it. Otherwise closing a sheet could open a cell, and one tap could turn two pages.

/**
 * @typedef {object} Press
 * @property {Element} control What it landed on.
 * @property {number} x
 * @property {number} y
 * @property {number} endedAt
 * @property {boolean} isMouse
 * @property {boolean} [isFinal] Set by `ignoreSecondPress`.
 */

/** The longest pause within a double tap, on the systems that allow the most. */
const PAUSE_MS = 400;
/** How far apart its two halves can land, in pixels. */
const REACH = 40;
/** On a board, where the next cell is nearer than that. */
const BOARD_REACH = 24;
const BOARD = "[role=grid]";
const CELL = "[role=gridcell]";
const CONTROL = "button, label, input, select, summary, textarea";

/** @type {Press | undefined} */
let press;
/** @type {Press | undefined} The press that the present one seems to repeat. */
let repeated;
/** @type {{ at: number, isFinal: boolean } | undefined} The last key, if that was Enter or Space. */
let key;

/** For a press that leaves its control in place, but gives a second press on it another meaning. */
export function ignoreSecondPress() {
  if (key) key.isFinal = true;
  else if (press) press.isFinal = true;
}

export function watchForSecondPresses() {
  addEventListener("pointerdown", notePress, true);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, () => press && (press.endedAt = performance.now()), true);
  }
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, (event) => isStray(event) && swallow(event), true);
  }
  addEventListener("keydown", (event) => isStrayKey(event) && swallow(event), true);
}

/** @param {PointerEvent} event */
function notePress({ target, clientX: x, clientY: y, pointerType }) {
  if (!(target instanceof Element)) return;
  const before = press;
  // Quick presses on a board are moves, however close together they are.
  const repeats =
    before &&
    (before.isFinal || !before.control.closest(BOARD)) &&
    performance.now() - before.endedAt < PAUSE_MS &&
    Math.hypot(x - before.x, y - before.y) < (target.closest(BOARD) ? BOARD_REACH : REACH);
  // A third press on the very cell of an ignored one is no more of a move than that was.
  const isThird =
    repeats &&
    !!repeated &&
    target.closest(CELL) === before.control.closest(CELL) &&
    !!target.closest(BOARD);
  repeated = repeats && (isThird || !repeated) ? before : undefined;
  const control = target.closest(CONTROL) ?? target;
  // It ends there, so that the guard cannot go on renewing itself.
  const isFinal = !isThird && !!repeated && !!target.closest(BOARD) && hasChanged(repeated);
  press = { control, x, y, isFinal, endedAt: Infinity, isMouse: pointerType === "mouse" };
  key = undefined;
}

/** @param {Press} first */
function hasChanged({ isFinal, control, x, y }) {
  return isFinal || !control.contains(document.elementFromPoint(x, y));
}

/** @param {MouseEvent} event */
function isStray({ target, detail }) {
  // A screen reader's click comes with no press at all.
  if (!repeated || !press || performance.now() - press.endedAt > PAUSE_MS) return false;
  // A mouse counts its double clicks by the player's own settings. A board takes no chances.
  const onBoard = target instanceof Element && target.closest(BOARD);
  if (press.isMouse && detail < 2 && !onBoard) return false;
  return hasChanged(repeated);
}

/** @param {KeyboardEvent} event */
function isStrayKey(event) {
  const before = key;
  const onControl = event.target instanceof Element && !!event.target.closest(CONTROL);
  const stray = !!before?.isFinal && !onControl && performance.now() - before.at < PAUSE_MS;
  const activates = event.key === "Enter" || event.key === " ";
  key = activates ? { at: performance.now(), isFinal: onControl || stray } : undefined;
  press = repeated = undefined;
  return activates && stray;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
