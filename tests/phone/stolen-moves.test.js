// The app never makes a move for the player, and the board never shifts under a finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, centreOf, until } from "../support/driver.js";
import { layoutOf } from "../support/player.js";
import { page, phone } from "./each-test.js";

const TALL = layoutOf(10, 20, (row, col) => row % 3 === 0 && col % 2 === 0);

const scrollToEnd = () => phone.stroke([{ x: 180, y: 500 }], [{ x: 180, y: 100 }]);

async function tapRepeatedly(selector, changed, times = 2) {
  const point = centreOf(await page.locator(selector).last().boundingBox());
  await phone.waitOutDoublePress();
  await phone.inOneInstant(async () => {
    await phone.tapAt(point);
    await page.locator(changed).first().waitFor();
    for (let turn = 1; turn < times; turn++) await phone.tapAt({ x: point.x + 6, y: point.y - 6 });
    await phone.settle();
  });
  return point;
}

const NO_SHEET = "body:not(:has(dialog, #resume:not([hidden])))";
const UNCOVERING = {
  Resume: ["Pause", "#resume"],
  "a sheet's close button": ["Menu", ".sheet-title button"],
  "a level's card": ["Level", ".cards.large .card:nth-child(2)"],
};
for (const [name, [opener, control]] of Object.entries(UNCOVERING)) {
  test(`a double or triple tap on ${name} is no move, and a later tap there is one`, async () => {
    await phone.playOn(TALL, [1, 1]);
    await phone.press(opener);
    await phone.waitForView(({ status }) => status === "paused");
    const point = await tapRepeatedly(control, NO_SHEET, 3);
    const [clicks, { origin }] = [await phone.invoke("clicks"), await phone.invoke("state")];
    assert.equal(clicks, origin === "known" ? 1 : 0);
    await phone.waitOutDoublePress();
    await phone.tapAt(point);
    await until(async () => (await phone.invoke("clicks")) === clicks + 1);
  });
}

test("quick taps along a row after Resume are moves, but for one that repeats the press", async () => {
  await phone.playOn(TALL, [1, 1]);
  await phone.press("Pause");
  await phone.waitForView(({ status }) => status === "paused");
  const point = centreOf(await page.locator("#resume").boundingBox());
  const { width } = await phone.box(cell(0, 0));
  await phone.press("Flag");
  await phone.waitOutDoublePress();
  await phone.inOneInstant(async () => {
    await phone.tapAt(point);
    await page.locator(NO_SHEET).waitFor();
    for (let step = 0; step < 4; step++)
      await phone.tapAt({ ...point, x: point.x + 3 + step * width });
    await phone.settle();
  });
  assert.equal(await phone.invoke("clicks"), 1 + 3);
});

test("a quick tap on the next cell after Resume is a move", async () => {
  await phone.playOn(TALL, [1, 1]);
  await phone.press("Pause");
  await phone.waitForView(({ status }) => status === "paused");
  const point = centreOf(await page.locator("#resume").boundingBox());
  await phone.press("Flag");
  await phone.waitOutDoublePress();
  await phone.inOneInstant(async () => {
    await phone.tapAt(point);
    await page.locator(NO_SHEET).waitFor();
    await phone.tapAt({ ...point, x: point.x + 32 });
    await phone.settle();
  });
  assert.equal(await phone.invoke("clicks"), 1 + 1);
});

test("a double tap on an entry of Learn, or on a step of the lesson, does one thing", async () => {
  await phone.press("Menu", "Learn");
  await page.waitForSelector(".rung");
  await tapRepeatedly(".next-step", ".stage [data-mark]");
  assert.match(await page.innerText(".talk > p"), /^Some cells hide mines/);
  await tapRepeatedly(`.stage ${cell(0, 2)}`, "[data-mark=clue]");
  assert.match(await page.innerText(".talk > p"), /^A number counts/);
});

test("a double tap neither agrees to the cost of a hint, nor opens its cell", async () => {
  await phone.playOn(["*..*.", ".....", "....."]);
  await phone.tap(cell(2, 0));
  await phone.waitForView(({ opened }) => opened > 0);
  await tapRepeatedly("#hint", ".talk");
  assert.match(await page.innerText(".talk > p"), /sets no best time/);
  for (const name of ["Show the hint", "More", "More"]) await phone.press(name);
  await tapRepeatedly(".talk .primary", ".talk .final");
  assert.equal(await phone.invoke("clicks"), 1);
});

test("the board stays where a hint has put it when a tap closes the hint", async () => {
  await phone.configure({ helpExplained: true });
  await phone.playOn(
    layoutOf(10, 20, (r, c) => r === 19 && c % 3 === 0),
    [0, 0],
  );
  await scrollToEnd();
  await phone.press("Hint");
  await page.waitForSelector(".talk .primary");
  while (!(await phone.count(".talk .final"))) await phone.press("More");
  const before = await phone.box("#board [role=grid]");
  assert.ok(before.y + before.height <= (await phone.box("#strip")).y + 1);
  await phone.tap("[data-mark=safe] >> nth=0");
  await page.waitForSelector("#strip .talk", { state: "detached" });
  await phone.settle();
  assert.deepEqual(await phone.box("#board [role=grid]"), before);

  // The room that the hint needed is gone once the player has scrolled out of it.
  await phone.stroke([{ x: 180, y: 100 }], [{ x: 180, y: 400 }]);
  await scrollToEnd();
  const [grid, room] = [await phone.box("#board [role=grid]"), await phone.box("#board")];
  assert.equal(Math.round(grid.y + grid.height), Math.round(room.y + room.height));
});

test("the place on the board and Flag mode outlast a relaunch and a rotation, but not the game", async () => {
  await phone.playOn(TALL, [1, 1]);
  await phone.stroke([{ x: 180, y: 400 }], [{ x: 180, y: 220 }]);
  await phone.press("Flag");
  const before = await phone.box("#board [role=grid]");
  await until(async () => (await phone.invoke("settings")).place?.flagMode);
  await phone.reload();
  assert.deepEqual(await phone.box("#board [role=grid]"), before);
  assert.equal(await page.innerText("footer [aria-pressed=true]"), "Flag");

  const middleRow = () =>
    page.evaluate(() => {
      const { x, y, width, height } = document.getElementById("board").getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest("[role=row]")
        .ariaRowIndex;
    });
  const row = await middleRow();
  await page.setViewportSize({ width: 640, height: 360 });
  await until(
    async () => (await phone.box(cell(0, 0))).width === 32 && (await middleRow()) === row,
  );
  await page.setViewportSize({ width: 360, height: 640 });
  await until(async () => (await phone.box("#board [role=grid]")).y === before.y);

  await phone.playOn(TALL);
  assert.equal(await page.innerText("footer [aria-pressed=true]"), "Reveal");
  assert.equal((await phone.box("#board [role=grid]")).y, (await phone.box("#board")).y);
});

test("a board that is shown turned keeps its corner in view through a rotation", async () => {
  await phone.playOn(layoutOf(30, 16, (row, col) => (row + col) % 3 === 1));
  await phone.tap(cell(0, 0));
  await phone.waitForView(({ opened }) => opened > 0);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForSelector('[role=grid][aria-rowcount="16"]');
  const [played, room] = [await phone.box(cell(14, 0)), await phone.box("#board")];
  assert.ok(played.y >= room.y && played.y + played.height <= room.y + room.height);
});

test("a second press of a button that is still loading does nothing", async () => {
  const calls = await page.evaluate(async () => {
    const { el } = await window.load("kit/dom.js");
    let [calls, finish] = [0];
    const onclick = () => new Promise((done) => ((finish = done), calls++));
    const button = el("button", { onclick });
    const press = () => new Promise((done) => setTimeout(() => done((button.click(), calls))));
    return [await press(), await press(), finish(), await press()];
  });
  assert.deepEqual(calls, [1, 1, undefined, 2]);
});
