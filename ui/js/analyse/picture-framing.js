// Shows a whole picture, on which the player drags a frame round the board.

import { clamp } from "../board/geometry.js";
import { el } from "../kit/dom.js";

/** @import { PictureFrame } from "../types" */

/** A phone refuses a much larger canvas. */
const LONGEST_CANVAS = 2048;
/** A smaller frame on the screen was a tap or a slip. */
const LEAST_DRAG = 24;

/** @type {(bitmap: ImageBitmap, part: PictureFrame) => HTMLCanvasElement} It may reach past the picture. */
export function cutOut(bitmap, { left, top, width, height }) {
  const scale = Math.min(1, LONGEST_CANVAS / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const canvas = el("canvas", { ...size, "aria-hidden": true });
  const context = canvas.getContext("2d");
  context?.scale(size.width / width, size.height / height);
  context?.drawImage(bitmap, -left, -top);
  return canvas;
}

/**
 * @param {ImageBitmap} bitmap
 * @param {PictureFrame | undefined} frame What is framed at first.
 * @param {(frame: PictureFrame) => unknown} choose
 */
export function framing(bitmap, frame, choose) {
  const { width, height } = bitmap;
  const outline = el("div", { class: "outline" });
  const whole = el("div", {}, cutOut(bitmap, { left: 0, top: 0, width, height }), outline);
  whole.style.setProperty("--shape", `${width / height}`);
  const draw = (/** @type {PictureFrame | undefined} */ frame) => {
    outline.hidden = !frame;
    if (!frame) return;
    for (const side of /** @type {const} */ (["left", "width"]))
      outline.style[side] = `${(100 * frame[side]) / width}%`;
    for (const side of /** @type {const} */ (["top", "height"]))
      outline.style[side] = `${(100 * frame[side]) / height}%`;
  };
  /** @type {PointerEvent | undefined} */
  let start;
  /** @type {(from: PointerEvent, to: PointerEvent) => PictureFrame} */
  const between = (from, to) => {
    const box = whole.getBoundingClientRect();
    const xs = [from, to].map(({ x }) => clamp((x - box.x) / box.width, 0, 1) * width);
    const ys = [from, to].map(({ y }) => clamp((y - box.y) / box.height, 0, 1) * height);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
  };
  // A drag may begin beside the picture, since a board often reaches its very edge.
  const room = el("div", { class: "framing" }, whole);
  room.onpointerdown = (event) => {
    start = event.isPrimary && event.button === 0 ? event : undefined;
    if (start && event.isTrusted) room.setPointerCapture(event.pointerId);
    draw(frame);
  };
  room.onpointermove = (event) => start && draw(between(start, event));
  room.onpointerup = room.onpointercancel = (event) => {
    const isDrag =
      start &&
      event.type === "pointerup" &&
      Math.min(Math.abs(event.x - start.x), Math.abs(event.y - start.y)) >= LEAST_DRAG;
    if (start && isDrag) choose((frame = between(start, event)));
    start = undefined;
    draw(frame);
  };
  draw(frame);
  return room;
}
