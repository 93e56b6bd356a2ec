// The pages of real hints, checked against the solver's probabilities and the board itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { spanOf, splitIntoPlaces } from "../../ui/js/board/places.js";
import { hintPages, proofPages } from "../../ui/js/coach/pages.js";
import { explain, hardHints, isHard } from "../support/hints.js";
import { setLanguage } from "../support/words.js";

await setLanguage("en");
const hints = hardHints({ width: 10, height: 20, mines: 50 }, 60, "unit");

test("97% of hard steps are sums, told on 3 pages at the median and 8 at the 99th percentile", () => {
  const steps = hints.flatMap(({ proof }) => proof.filter(isHard));
  const lengths = hints.map(({ pages }) => pages.length).sort((a, b) => a - b);
  assert.ok(steps.length > 60 && steps.filter(({ sum }) => sum).length >= 0.97 * steps.length);
  assert.ok(
    lengths[lengths.length >> 1] <= 3 && lengths[Math.floor(0.99 * (lengths.length - 1))] <= 8,
  );
});

test("every tick and mine on a page is certain, and no page repeats the last, in either language", async () => {
  for (const language of ["zh", "en"]) {
    await setLanguage(language);
    for (const { picture, advice, probability } of hints) {
      const pages = proofPages(picture, advice);
      for (const [index, { text, marks = [] }] of pages.entries()) {
        assert.doesNotMatch(text, /undefined|NaN|\b0 cells/);
        assert.notDeepEqual(pages[index], pages[index - 1]);
        for (const {
          kind,
          cell: [row, col],
        } of marks) {
          if (kind === "safe" || kind === "mine")
            assert.equal(probability[row][col], kind === "mine" ? 1 : 0);
        }
      }
      assert.ok(pages.at(-1).marks.some(({ kind }) => kind === "safe"));
    }
  }
});

test("each term of a sum is on the board, as a number or as its small figure", () => {
  let sums = 0;
  for (const { picture, pages } of hints) {
    for (const { text, marks } of pages) {
      for (const [, shape, terms, total] of text
        .replaceAll("\u00a0", " ")
        .matchAll(/(circled|boxed) numbers need ([\d +]+) = (\d+)/g)) {
        const group = marks.filter(({ kind }) => kind === (shape === "boxed" ? "boxed" : "clue"));
        const shown = group.map(({ badge, cell: [row, col] }) =>
          Number(badge ?? picture.rows[row][col]),
        );
        assert.deepEqual(terms.split(" + ").map(Number).sort(), shown.sort());
        assert.equal(
          Number(total),
          shown.reduce((a, b) => a + b),
        );
        sums++;
      }
    }
  }
  assert.ok(sums > 20);
});

test("a one-number move shows on the second page with its reason, with or without a promise", () => {
  const [{ picture, advice }] = explain([{ mines: 2, rows: ["1.1...."] }]);
  for (const [isPromised, first] of [
    [false, /There is a safe move/],
    [true, /Look at/],
  ]) {
    const pages = hintPages(picture, advice, isPromised);
    assert.equal(pages.length, 2);
    assert.match(pages[0].text, first);
    assert.match(
      pages[1].text,
      /^The boxed 1 touches only one covered cell.*circled 1 already touches its mine/,
    );
  }
});

test("cells are split into places that each fit the view, and only if they must be", () => {
  const spots = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { minLength: 1 });
  const room = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }));
  const property = fc.property(spots, room, (spots, room) => {
    const fits = (place) => spanOf(place).every((length, axis) => length <= room[axis]);
    const places = splitIntoPlaces(spots, room);
    assert.ok(places.every(fits));
    assert.deepEqual(places.flat().sort(), [...spots].sort());
    assert.equal(places.length === 1, fits(spots));
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
