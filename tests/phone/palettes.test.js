// Every palette, as the page draws it, to normal and to colour-blind eyes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { page, phone } from "./each-test.js";

const PALETTES = ["sky", "lagoon", "iris", "blossom", "ink"];

/** Machado, Oliveira and Fernandes's model (2009) of each full deficiency, on linear RGB. */
// prettier-ignore
const EYES = {
  normal: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protan: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deutan: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritan: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};
// prettier-ignore
const TO_XYZ_OF_WHITE = [[0.434, 0.376, 0.19], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]];

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, factor, at) => sum + factor * vector[at], 0));

function xyzOf(colour, eyes) {
  const channels = colour.match(/[\d.]+/g).map((value) => value / 255);
  const linear = channels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
  const seen = times(eyes, linear).map((it) => Math.min(Math.max(it, 0), 1));
  return times(TO_XYZ_OF_WHITE, seen);
}

/** As WCAG defines it. */
const contrast = ([, a], [, b]) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** The distance in CIELAB, where about 2 is just noticeable. */
function distance(...pair) {
  const [a, b] = pair.map((xyz) => {
    const [x, y, z] = xyz.map((it) => (it > 0.008856 ? Math.cbrt(it) : 7.787 * it + 16 / 116));
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...a.map((it, at) => it - b[at]));
}

/** Runs in the page. Each check is a name, the two colours, how they are compared, and the least. */
function checksOfCells() {
  const grid = document.querySelector(".grid");
  const draw = (kind, mark) => {
    const cell = grid.appendChild(document.createElement("div"));
    cell.className = `cell ${kind}`;
    if (mark) cell.dataset.mark = mark;
    const { color, backgroundColor } = getComputedStyle(cell);
    const { borderBottomColor, backgroundColor: wash } = getComputedStyle(cell, "::before");
    cell.remove();
    return { ink: color, tile: backgroundColor, frame: borderBottomColor, wash };
  };
  const checks = [];
  const shows = (name, ink, ground, least = 3) =>
    checks.push([name, ink, ground, "contrast", least]);
  const differ = (name, a, b) => checks.push([name, a, b, "distance", 20]);
  for (const digit of "12345678") {
    const { ink, tile } = draw(`n${digit}`);
    shows(digit, ink, tile, 4.5);
    for (const mark of ["clue", "boxed"])
      shows(`${mark} ${digit}`, ink, draw("n1", mark).wash, 4.5);
  }
  const framed = {
    n1: ["clue", "boxed", "run", "broken", "area", "played", "wasted"],
    covered: ["area", "played", "wasted"],
    flag: ["wrong"],
  };
  for (const [kind, marks] of Object.entries(framed)) {
    for (const mark of marks) shows(`${mark} on ${kind}`, draw(kind, mark).frame, draw(kind).tile);
  }
  for (const kind of ["flag", "mine", "blast", "wrong-flag"])
    shows(kind, draw(kind).ink, draw(kind).tile);
  const covered = draw("covered").tile;
  for (const mark of ["safe", "mine", "shared", "best"]) {
    const { ink, tile } = draw("covered", mark);
    shows(mark, ink, tile);
    differ(`${mark} and covered`, tile, covered);
  }
  differ("safe and mine", draw("covered", "safe").tile, draw("covered", "mine").tile);
  differ("safe and shared", draw("covered", "safe").tile, draw("covered", "shared").tile);
  differ("open and covered", draw("n0").tile, covered);
  return checks;
}

test("digits and marks stand out in every palette and theme, also to the colour-blind", async () => {
  const [faults, tiles] = [[], new Set()];
  for (const palette of PALETTES) {
    for (const theme of ["light", "dark", "black"]) {
      const change = async (changes) => (await window.load("settings.js")).changeSettings(changes);
      await phone.run(change, { palette, theme });
      const checks = await phone.run(checksOfCells);
      tiles.add(checks.at(-1)[2]);
      for (const [name, a, b, measure, least] of checks) {
        for (const [sight, eyes] of Object.entries(EYES)) {
          const found = { contrast, distance }[measure](xyzOf(a, eyes), xyzOf(b, eyes));
          if (!(found >= least))
            faults.push(`${palette} ${theme}, ${sight}: ${name} has ${found.toFixed(1)}`);
        }
      }
    }
  }
  assert.deepEqual(faults, []);
  assert.equal(tiles.size, 2 * PALETTES.length);
});

test("each preview has the colours that choosing it gives, in either theme", async () => {
  const colourOf = (selector) =>
    page.$eval(selector, (element) => getComputedStyle(element).backgroundColor);
  await phone.press("Menu", "Settings");
  for (const theme of ["Light", "Dark"]) {
    await phone.press(theme);
    for (const palette of ["retro", ...PALETTES]) {
      const promised = await colourOf(`label[data-palette=${palette}] b:not([class])`);
      assert.notEqual(await colourOf(".cell.covered"), promised);
      await phone.tapControl(`[value=${palette}]`);
      await until(async () => (await colourOf(".cell.covered")) === promised);
    }
  }
  await phone.settle();
  const { look, palette } = await phone.invoke("settings");
  assert.deepEqual([look, palette], ["soft", "ink"]);
});
