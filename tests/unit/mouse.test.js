// Runs the table of mouse cases that the Rust reader of replays runs too.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isOpen } from "../../ui/js/board/symbols.js";
import { requestFor } from "../../ui/js/input/intents.js";
import { MouseGestures } from "../../ui/js/input/mouse.js";

const table = JSON.parse(readFileSync(new URL("../fixtures/mouse-cases.json", import.meta.url)));
const SYMBOLS = { none: ".", flag: "F", question: "?" };

/** The table's word for `request` on a cell that shows `symbol`. */
function describe(request, symbol) {
  if (!("mark" in request)) return request.only ?? "open-or-chord";
  if (isOpen(symbol) || SYMBOLS[request.mark] === symbol) return "wasted-mark";
  return request.mark === "none" ? "unmark" : request.mark;
}

function movesOf(events, options) {
  const settings = Object.fromEntries(options.map((name) => [name, true]));
  const symbols = { ...table.cells };
  const moves = [];
  const act = (cell, intent) => {
    const request = requestFor(intent, "reveal", symbols[cell], settings);
    moves.push(`${describe(request, symbols[cell])} ${cell}`);
    if ("mark" in request && !isOpen(symbols[cell])) symbols[cell] = SYMBOLS[request.mark];
  };
  // The machine never looks inside a cell, so the cell's name can stand for it.
  const machine = new MouseGestures(act, (cell) => isOpen(symbols[cell]));
  for (const [type, button, cell] of events.split(", ").map((event) => event.split(" "))) {
    const shifted = button === "shift-left";
    machine[type](shifted ? "left" : button, cell === "off" ? undefined : cell, shifted);
  }
  return moves;
}

assert.ok(table.cases.length > 0);
for (const { name, options = [], events, moves } of table.cases) {
  test(name, () => {
    assert.deepEqual(movesOf(events, options), moves);
  });
}
