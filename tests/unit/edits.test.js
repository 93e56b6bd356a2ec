import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../ui/js/analyse/edits.js";
import { latestOnly } from "../../ui/js/queue.js";

const POSITION = { rows: ["1..", ".F2"], mines: 2, whatIfs: [{ cell: [0, 2], number: null }] };

test("an edit that changes nothing gives the same position, so that it is no step to undo", () => {
  const cropped = { ...POSITION, rows: ["~1", "~."], whatIfs: [] };
  assert.equal(edits.paint(POSITION, [0, 0], "1"), POSITION);
  assert.equal(edits.paint(cropped, [0, 0], "1"), cropped);
  assert.equal(edits.toggleFlag(cropped, [0, 0]), cropped);
  assert.equal(edits.toggleFlag(POSITION, [0, 0]), POSITION);
  assert.equal(edits.suppose(POSITION, [0, 0], 3), POSITION);
  assert.equal(edits.suppose(POSITION, [0, 2], null), POSITION);
  assert.equal(edits.dropWhatIf(POSITION, [1, 0]), POSITION);
  assert.equal(edits.reframe(POSITION, edits.frameOf(POSITION)), POSITION);
});

test("a cell has one what-if at most, and painting it ends that", () => {
  const supposed = edits.suppose(POSITION, [0, 2], 3);
  assert.deepEqual(supposed.whatIfs, [{ cell: [0, 2], number: 3 }]);
  assert.deepEqual(
    [edits.pictureOf(supposed).rows, supposed.rows],
    [["1.3", ".F2"], POSITION.rows],
  );
  assert.deepEqual(edits.paint(supposed, [0, 2], "."), { ...POSITION, whatIfs: [] });
});

test("every choice of cropped edges reads back, and can be taken off without a trace", () => {
  const single = { rows: ["."], mines: null, whatIfs: [{ cell: [0, 0], number: 1 }] };
  for (const position of [POSITION, single]) {
    const plain = edits.frameOf(position);
    for (let chosen = 0; chosen < 16; chosen++) {
      const frame = { ...plain, cropped: edits.EDGES.filter((_, bit) => chosen & (1 << bit)) };
      const cropped = edits.reframe(position, frame);
      assert.deepEqual(edits.frameOf(cropped), frame);
      assert.deepEqual(edits.reframe(cropped, plain), position);
    }
  }
});

test("a new size keeps the cells from the top left, and drops the what-ifs that it cuts off", () => {
  const frame = { width: 2, height: 3, mines: null, cropped: ["left"] };
  const expected = { rows: ["~1.", "~.F", "~.."], mines: null, whatIfs: [] };
  assert.deepEqual(edits.reframe(POSITION, frame), expected);
});

test("a cell that a button hid can be painted, and is covered once the board has a total", () => {
  const hidden = { rows: ["~1~", "~.."], mines: null, whatIfs: [] };
  assert.deepEqual(edits.paint(hidden, [0, 2], "2").rows, ["~12", "~.."]);
  assert.deepEqual(edits.asWhole(hidden, null).rows, ["1~", ".."]);
  assert.deepEqual(edits.asWhole(hidden, 1).rows, ["1.", ".."]);
});

test("of the edits made while an answer is awaited, only the last is asked about", async () => {
  const [asked, answers] = [[], []];
  const ask = latestOnly(
    (edit) => new Promise((answer) => asked.push(edit) && answers.push(answer)),
  );
  const settle = () => new Promise(setImmediate);
  ask("first");
  await settle();
  ["second", "third"].forEach(ask);
  await settle();
  assert.deepEqual(asked, ["first"]);
  answers[0]();
  await settle();
  assert.deepEqual(asked, ["first", "third"]);
});
