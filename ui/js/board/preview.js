// A still picture of a whole board, as small as it must be to fit.

import { el } from "../kit/dom.js";
import { Cells } from "./cells.js";
import { drawOverview } from "./overview.js";

/** @import { Picture } from "./symbols.js" */

/** On a longer side no digit could be read, so the cells are only coloured. */
const LONGEST_SIDE = 50;

/**
 * Draws it in `host`, which must be in the document for the colours to be known.
 * @param {HTMLElement} host
 * @param {string[]} rows As in a view.
 */
export function drawPreview(host, rows) {
  const [width, height] = [rows[0].length, rows.length];
  /** @type {Picture} */
  const picture = { width, height, mines: 0, rows, status: "paused" };
  /** @type {import("./geometry.js").Orientation} */
  const upright = {
    turned: false,
    rows: height,
    cols: width,
    cellOf: (spot) => spot,
    spotOf: (cell) => cell,
  };
  const grid = el("div", { class: "grid", "aria-hidden": true });
  grid.style.setProperty("--cols", `${width}`);
  grid.style.setProperty("--rows", `${height}`);
  host.classList.add("preview");
  host.replaceChildren(grid);
  if (Math.max(width, height) > LONGEST_SIDE) {
    return drawOverview(grid.appendChild(el("canvas")), picture, upright);
  }
  const cells = new Cells();
  cells.place({ top: 0, left: 0, rows: height, cols: width }, 0);
  cells.paint(picture, upright);
  grid.append(cells.element);
}
