// Feeds a board's DOM events to the mouse and touch machines, and draws the pressed cells.

import { vibrate } from "../api.js";
import { neighbours } from "../board/geometry.js";
import { isOpen, symbolAt } from "../board/symbols.js";
import { settings, settingsFor } from "../settings.js";
import { Glide } from "./glide.js";
import { MouseGestures } from "./mouse.js";
import { TouchGestures } from "./touch.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell } from "../types" */
/** @import { Intent } from "./intents.js" */
/** @import { Stroke } from "./touch.js" */
/** @typedef {(cell: Cell, intent: Intent) => unknown} MoveHandler A promise from it settles once the move shows. */
/** @typedef {{ act: MoveHandler, press: (cells: Cell[]) => void, noteRelease: () => void }} Hands What mouse and touch both do. */

const BUTTONS = /** @type {const} */ (["left", "middle", "right"]);
/** A `click` this soon after a press on the board comes from that press, and is ignored. */
const DUPLICATE_CLICK_MS = 500;
const IS_APPLE = navigator.platform.startsWith("Mac");

/**
 * @param {Board} board
 * @param {MoveHandler} move
 * @param {Stroke} [stroke]
 */
export function listenToPointers(board, move, stroke) {
  let lastReleaseAt = -Infinity;
  const noteRelease = () => (lastReleaseAt = performance.now());
  // A change on the screen at the release would make the move's answer wait for a frame. So the
  // cursor moves at the press, and the cells stay pressed until the answer has come.
  let unanswered = 0;
  /** @type {Cell[]} */
  let held = [];
  /** @param {Cell[]} cells */
  const press = (cells) => {
    held = cells;
    if (cells.length > 0 && !board.isOverview) board.cursor.moveTo(cells[0], "pointer");
    if (cells.length > 0 || unanswered === 0) board.press(cells);
  };
  /** @type {MoveHandler} */
  const act = async (cell, intent) => {
    // Cells in the overview are too small to aim at.
    if (board.isOverview) return board.zoomInOn(cell);
    board.cursor.moveTo(cell, "pointer");
    unanswered++;
    try {
      await move(cell, intent);
    } finally {
      if (--unanswered === 0) board.press(held);
    }
  };
  listenToMouse(board, { act, press, noteRelease });
  listenToTouch(board, { act, press, noteRelease }, stroke);
  listenToZoom(board);

  // A phone's screen reader sends only `click`, with no pointer events.
  board.grid.addEventListener("click", (event) => {
    if (event.isTrusted && performance.now() - lastReleaseAt < DUPLICATE_CLICK_MS) return;
    const cell = board.cellOfElement(event.target);
    if (cell) act(cell, "tap");
  });
}

/**
 * This uses mouse events, because a second button fires no second `pointerdown`.
 * @param {Board} board
 * @param {Hands} hands
 */
function listenToMouse(board, { act, press, noteRelease }) {
  const opened = (/** @type {Cell} */ cell) => isOpen(symbolAt(board.picture, cell));
  const mouse = new MouseGestures(act, opened);
  const showPressed = () => {
    const { cell, intent } = mouse.pressed ?? {};
    if (!cell) return press([]);
    const wide = intent === "chord" || (opened(cell) && settingsFor(board.picture).clickChords);
    press(wide ? [cell, ...neighbours(board.picture, cell)] : [cell]);
  };
  const cancel = () => {
    mouse.cancel();
    showPressed();
  };
  const { signal } = board;
  let controlClick = false;
  /** @param {MouseEvent} event */
  const buttonOf = ({ button }) => (button === 0 && controlClick ? "right" : BUTTONS[button]);

  /** @param {MouseEvent} event */
  const onDown = (event) => {
    const cell = board.cellAt(event);
    const onGrid = event.target instanceof Node && board.grid.contains(event.target);
    if (!mouse.active && !(cell && onGrid)) return;
    if (event.button === 0) controlClick = IS_APPLE && event.ctrlKey;
    // This prevents text selection and middle-button scrolling, and leaves the focus to the cursor.
    event.preventDefault();
    if (buttonOf(event)) mouse.down(buttonOf(event), cell, event.shiftKey);
    showPressed();
  };
  /** @param {MouseEvent} event */
  const onMove = (event) => {
    const cell = board.cellAt(event);
    board.cursor.hover(cell && event);
    if (!mouse.active) return;
    // The release happened where the page could not see it.
    if (event.isTrusted && event.buttons === 0) return cancel();
    mouse.move(cell);
    showPressed();
  };
  /** @param {MouseEvent} event */
  const onUp = (event) => {
    if (!mouse.active || !buttonOf(event)) return;
    noteRelease();
    mouse.up(buttonOf(event), board.cellAt(event));
    showPressed();
  };
  addEventListener("mousedown", onDown, { signal });
  addEventListener("mousemove", onMove, { signal });
  addEventListener("mouseup", onUp, { signal });
  addEventListener("blur", cancel, { signal });
  board.scroller.addEventListener("mouseleave", () => board.cursor.hover(undefined));
}

/**
 * @param {Board} board
 * @param {Hands} hands
 * @param {Stroke} [stroke]
 */
function listenToTouch(board, { act, press, noteRelease }, stroke) {
  const { scroller, signal } = board;
  const glide = new Glide((dx, dy) => board.viewport.pan(dx, dy));
  let zoomed = false;
  let timer = 0;
  const touch = new TouchGestures({
    act(cell, intent) {
      if (intent === "hold" && board.isLive && !isOpen(symbolAt(board.picture, cell))) {
        if (settings.vibration) vibrate();
        board.ripple("hold", cell);
      }
      act(cell, intent);
    },
    stroke,
    pan: glide.drag,
    zoom(factor, centre) {
      zoomed = true;
      board.zoomBy(factor, centre);
    },
  });
  const showPressed = () => press(touch.pressed ? [touch.pressed] : []);
  const cancel = () => {
    touch.cancel();
    showPressed();
  };
  /**
   * @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel"} type
   * @param {(event: PointerEvent) => void} listener
   */
  const on = (type, listener) =>
    scroller.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") return;
      listener(event);
      showPressed();
    });

  on("pointerdown", (event) => {
    // This stops the mouse events that would follow a tap.
    event.preventDefault();
    // The cell under the finger may be replaced while it is down.
    if (event.isTrusted) scroller.setPointerCapture(event.pointerId);
    if (event.isPrimary) touch.cancel();
    if (touch.fingers === 0) zoomed = false;
    board.cursor.hover(undefined);
    // A touch that stops a gliding board does not count as a move.
    touch.down(event.pointerId, event, glide.stop() ? undefined : board.cellAt(event));
    clearTimeout(timer);
    timer = setTimeout(() => {
      touch.held();
      showPressed();
    }, settings.holdMs);
  });
  on("pointermove", (event) => touch.move(event.pointerId, event));
  on("pointerup", (event) => {
    if (board.cellAt(event)) noteRelease();
    touch.up(event.pointerId, event);
    if (touch.fingers === 0 && !zoomed) glide.release();
  });
  on("pointercancel", cancel);
  addEventListener("blur", cancel, { signal });
  // iOS would otherwise select text or show its loupe, and WebKitGTK would imitate a mouse.
  for (const type of ["touchstart", "touchend"]) {
    scroller.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}

/** @param {Board} board */
function listenToZoom(board) {
  board.scroller.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    // The delta is capped, since a wheel's notch is far larger than the steps of a touchpad's pinch.
    board.zoomBy(Math.exp(-Math.max(-15, Math.min(15, event.deltaY)) / 100), event);
  });
  // WebKit sends a trackpad's pinch only this way. On a touch screen the fingers zoom already.
  if (navigator.maxTouchPoints > 0) return;
  let scale = 1;
  board.scroller.addEventListener("gesturestart", () => (scale = 1));
  board.scroller.addEventListener("gesturechange", (event) => {
    board.zoomBy(event.scale / scale, event);
    scale = event.scale;
  });
}
