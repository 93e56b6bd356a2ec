// Draws a large board when zoomed far out: one pixel for each cell, scaled up by CSS.

import { faceOf, symbolAt } from "./symbols.js";

/** @import { Orientation } from "./geometry.js" */
/** @import { Picture } from "./symbols.js" */

/** @type {Record<string, string | undefined>} CSS colours by kind. A number uses its own colour. */
const COLOURS = {
  covered: "covered",
  question: "covered",
  flag: "flag",
  mine: "mine",
  blast: "blast-tile",
  "wrong-flag": "wrong-tile",
  n0: "open",
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {Orientation} orientation
 */
export function drawOverview(canvas, picture, { rows, cols, cellOf }) {
  [canvas.width, canvas.height] = [cols, rows];
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(canvas);
  /** @type {Record<string, number>} */
  const palette = {};
  /** @param {string} kind */
  const pixelOf = (kind) => {
    context.fillStyle = style.getPropertyValue("--open");
    context.fillRect(0, 0, 1, 1);
    context.globalAlpha = COLOURS[kind] ? 1 : 0.3;
    context.fillStyle = style.getPropertyValue(`--${COLOURS[kind] ?? kind}`);
    context.fillRect(0, 0, 1, 1);
    context.globalAlpha = 1;
    return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
  };
  const image = context.createImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const cell = cellOf([Math.floor(index / cols), index % cols]);
    const { kind } = faceOf(picture, symbolAt(picture, cell));
    pixels[index] = palette[kind] ??= pixelOf(kind);
  }
  context.putImageData(image, 0, 0);
}
