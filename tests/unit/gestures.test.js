import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { requestFor } from "../../ui/js/input/intents.js";
import { MouseGestures } from "../../ui/js/input/mouse.js";
import { SLOP, TouchGestures } from "../../ui/js/input/touch.js";

const check = (...property) => fc.assert(fc.property(...property), { seed: 7, numRuns: 3000 });
const CELLS = { covered: [0, 0], other: [0, 1], number: [1, 1], off: undefined };

function mouse() {
  const moves = [];
  const nameOf = (cell) => Object.keys(CELLS).find((name) => CELLS[name] === cell);
  const act = (cell, intent) => moves.push(`${intent} ${nameOf(cell)}`);
  return { moves, machine: new MouseGestures(act, (cell) => cell === CELLS.number) };
}

test("no order of mouse events leaves a cell pressed, or opens one without a release", () => {
  const button = fc.constantFrom("left", "middle", "right");
  const event = fc.constantFrom("down", "up", "down", "up", "move", "cancel");
  check(
    fc.array(fc.tuple(event, button, fc.constantFrom(...Object.values(CELLS))), { maxLength: 30 }),
    (events) => {
      const { machine, moves } = mouse();
      const held = new Set();
      for (const [type, button, cell] of events) {
        const released = type === "up" && held.delete(button);
        if (type === "down") held.add(button);
        if (type === "cancel") held.clear();
        machine[type](...(type === "move" ? [cell] : [button, cell]));
        if (held.size === 0) assert.equal(machine.pressed, undefined);
        assert.ok(moves.splice(0).every((move) => released || move.startsWith("flag")));
      }
    },
  );
});

test("a touch is a move only if it is alone and stays put, and then exactly once", () => {
  const coordinate = fc.constantFrom(0, 0, 0, 3, 6, 30);
  const type = fc.constantFrom("down", "down", "move", "up", "up", "held", "cancel");
  const events = fc.tuple(type, fc.nat(2), fc.record({ x: coordinate, y: coordinate }));
  check(fc.array(events, { maxLength: 25, size: "max" }), (events) => {
    const moves = [];
    const finite = (...numbers) => assert.ok(numbers.every(Number.isFinite));
    const act = (_, intent) => moves.push(intent);
    const machine = new TouchGestures({ act, pan: finite, zoom: (factor) => finite(factor) });
    const down = new Set();
    let stillAt;
    for (const [type, id, point] of events) {
      if (["move", "up"].includes(type) ? !down.has(id) : type === "down" && down.has(id)) continue;
      if (type === "down") stillAt = down.add(id).size === 1 ? point : undefined;
      const moved = ["move", "up"].includes(type) && stillAt;
      if (moved && Math.hypot(point.x - stillAt.x, point.y - stillAt.y) > SLOP) stillAt = undefined;
      const expected = stillAt && { up: "tap", held: "hold" }[type];
      if (expected || type === "cancel") stillAt = undefined;
      if (type === "up") down.delete(id);
      if (type === "cancel") down.clear();

      machine[type](id, point, CELLS.covered);
      assert.deepEqual(moves.splice(0), expected ? [expected] : []);
      assert.equal(machine.pressed, stillAt && CELLS.covered);
    }
  });
});

test("each gesture asks for what the footer and the settings say", () => {
  const defaults = { clickChords: true, holdReveals: false, questionMarks: false };
  const cases = [
    ["tap", "reveal", ".", {}, { only: undefined }],
    ["tap", "flag", ".", {}, { mark: "flag" }],
    ["tap", "flag", "2", { clickChords: false }, { only: undefined }],
    ["click", "reveal", "2", { clickChords: false }, { only: "open" }],
    ["hold", "reveal", ".", { holdReveals: true }, { mark: "flag" }],
    ["hold", "flag", ".", {}, { mark: "flag" }],
    ["hold", "flag", ".", { holdReveals: true }, { only: "open" }],
    ["hold", "reveal", "2", {}, undefined],
    ["flag", "reveal", "F", {}, { mark: "none" }],
    ["flag", "reveal", "F", { questionMarks: true }, { mark: "question" }],
    ["flag", "reveal", "?", {}, { mark: "none" }],
    ["chord", "flag", ".", {}, { only: "chord" }],
  ];
  for (const [intent, mode, symbol, changes, expected] of cases) {
    assert.deepEqual(requestFor(intent, mode, symbol, { ...defaults, ...changes }), expected);
  }
});
