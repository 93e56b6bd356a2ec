import assert from "node:assert/strict";
import { test } from "node:test";
import { axisFor, rollingMedians, startOf } from "../../ui/js/history/series.js";
import { Playback } from "../../ui/js/viewer/playback.js";

test("a range begins at a local midnight, also across a change of the clocks", () => {
  process.env.TZ = "America/New_York";
  const lateOnTuesday = new Date("2026-11-04T04:30:00Z");
  assert.equal(new Date(startOf("week", lateOnTuesday)).toISOString(), "2026-10-28T04:00:00.000Z");
  assert.equal(startOf("all", lateOnTuesday), undefined);
});

test("the plot's line passes a freak by, even as the first game", () => {
  assert.deepEqual(rollingMedians([505, 2, 4, 9, 505, 7], 3), [4, 4, 4, 4, 9, 9]);
  assert.deepEqual(rollingMedians([2, 4], 3), [3, 3]);
});

test("an axis has room for one value, for equal ones, and for all but a freak", () => {
  for (const values of [[0], [12.5], [3, 3, 3], [0.31, 0.34], [41, 99, 60]]) {
    const axis = axisFor(values);
    assert.ok(axis[0] <= Math.min(...values) && axis.at(-1) >= Math.max(...values), `${axis}`);
    assert.ok(axis.length >= 2 && axis.length <= 5 && axis[0] < axis[1], `${axis}`);
  }
  assert.ok(axisFor([50, 55, 60, 58, 3600]).at(-1) < 300);
});

test("scrubbing goes by time, and by moves in a game that took none", () => {
  const movesAt = (playback, shares) =>
    shares.map((share) => (playback.seekShare(share), playback.moves));
  assert.deepEqual(
    movesAt(new Playback([0, 100, 200, 1000], 1000), [0, 0.15, 0.9, 1]),
    [0, 2, 3, 4],
  );
  assert.deepEqual(movesAt(new Playback([0, 0, 0, 0], 0), [0, 0.5, 1]), [0, 2, 4]);
});
