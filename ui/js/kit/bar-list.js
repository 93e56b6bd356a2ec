// Amounts that make up a whole, each with its name, a bar and its figure.

import { el } from "./dom.js";

/**
 * It is made of spans, so that it can stand inside a paragraph.
 * @param {{ name: string, amount: number, figure: string }[]} rows
 */
export function barList(rows) {
  const most = Math.max(...rows.map(({ amount }) => amount), 1);
  const items = rows.map(({ name, amount, figure }) => {
    const bar = el("span", { class: "amount" });
    bar.style.width = `${(100 * amount) / most}%`;
    const parts = [el("span", {}, name), el("span", {}, bar), el("span", {}, figure)];
    return el("span", { role: "listitem" }, ...parts);
  });
  return el("span", { class: "bar-list", role: "list" }, ...items);
}
