// How well screenshots are read. `PICTURES=200` tries so many of each sort, and prints the counts.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { anyBoard, noBoard } from "../support/pictures.js";
import { visit } from "./visitor.js";

const SEEDS = Array.from({ length: process.env.PICTURES ?? 24 }, (_, seed) => seed);

const read = (tab, data) =>
  tab
    .invoke("read_picture", { data })
    .catch(({ code }) => assert.equal(code, "no-board-in-picture"));

/** A reading is `marked` if every cell that is wrong in it is doubtful. */
function judge(seen, { rows, cropped }) {
  if (!seen) return "refused";
  if (cropped.some((edge) => !seen.cropped.includes(edge))) return "wrong";
  if (isDeepStrictEqual(seen.rows, rows)) return "right";
  const mended = seen.rows.map((row) => [...row]);
  for (const [row, col] of seen.doubtful) mended[row][col] = rows[row]?.[col];
  return isDeepStrictEqual(
    mended.map((row) => row.join("")),
    rows,
  )
    ? "marked"
    : "wrong";
}

visit(
  "boards of any style, rescaled, cropped and compressed, are never silently misread",
  async ({ open }) => {
    const tab = await open();
    const seeds = { right: [], marked: [], refused: [], wrong: [] };
    for (const seed of SEEDS) {
      const board = await anyBoard(tab, seed);
      seeds[judge(await read(tab, board.data), board)].push(seed);
    }
    if (process.env.PICTURES) console.log({ ...seeds, right: seeds.right.length });
    assert.deepEqual(seeds.wrong, []);
    assert.ok(seeds.right.length >= 0.9 * SEEDS.length, JSON.stringify(seeds));
  },
);

visit("other grids of digits are refused", async ({ open }) => {
  const [tab, taken] = [await open(), []];
  for (const seed of SEEDS) if (await read(tab, await noBoard(tab, seed))) taken.push(seed);
  assert.deepEqual(taken, []);
});

for (const [device, level, options] of [
  ["a phone", { width: 10, height: 10, mines: 16 }, { deviceScaleFactor: 2 }],
  [
    "a desktop",
    { width: 30, height: 16, mines: 99 },
    { viewport: { width: 1200, height: 760 }, isMobile: false, hasTouch: false },
  ],
]) {
  const check = async ({ open }) => {
    const tab = await open();
    const palettes = ["sky", "lagoon", "iris", "blossom", "ink"].map((palette) => ({ palette }));
    for (const look of [...palettes, { look: "classic" }]) {
      for (const theme of ["light", "dark"]) {
        const seed = `${Object.values(look)}, ${theme}`;
        await tab.configure({ ...look, theme, lessonOffered: true });
        await tab.begin({ setup: { ...level, deal: "no-guess", seed } });
        await tab.invoke("reveal", { row: 4, col: 4 });
        const { proof } = await tab.invoke("hint");
        for (const [row, col] of proof.flatMap((step) => step.mineCells))
          await tab.invoke("flag", { row, col });
        await tab.run(() => document.dispatchEvent(new Event("visibilitychange")));
        const { rows, opened } = await tab.invoke("state");
        await tab.waitForText("#opened", RegExp(`^${opened} `));
        const seen = await read(tab, (await tab.page.screenshot()).toString("base64"));
        assert.deepEqual(seen?.rows, rows, seed);
      }
    }
  };
  visit(`our own screen on ${device} is read in every look`, check, options);
}
