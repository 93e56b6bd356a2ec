import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { App } from "../support/app.js";
import { cell, until } from "../support/driver.js";
import { layoutOf, playToTheEnd } from "../support/player.js";

const [LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN] = [1, 2, 3, 4, 5];
const FIELD = ["*..*.*", "......", "*.*..*"];
let app;
beforeEach(async () => (app = await App.launch()));
afterEach(() => app.close());

const pressedCount = (count) => app.waitForCount(".pressed", count);
const shows = (row, text) => app.waitForView(({ rows }) => rows[row].startsWith(text));

test("a no-guess game of Hell is won by mouse alone", async () => {
  await app.mouse("#level", "click", LEFT);
  await app.waitFor("dialog[open]");
  await app.mouse(".cards.large button:nth-child(3)", "click", LEFT);
  await app.waitFor(cell(19, 0));
  await until(() => app.run(() => innerHeight > 800));
  await app.pinSeed();
  await app.frames();
  const view = await playToTheEnd(app, {
    reveal: (at) => app.mouse(cell(...at), "click", LEFT),
    flag: (at) => app.mouse(cell(...at), "click", RIGHT),
  });
  assert.deepEqual([view.status, view.mines], ["won", 50]);
});

test("the pressed look follows the pointer, and the cell under the release opens", async () => {
  await app.playOn(FIELD);
  await app.mouse(cell(0, 0), "mousedown", LEFT);
  await app.waitFor(`${cell(0, 0)}.pressed`);
  await app.mouse(cell(0, 1));
  await app.waitFor(`${cell(0, 1)}.pressed`);
  await pressedCount(1);
  assert.equal((await app.invoke("state")).status, "ready");
  await app.mouse(cell(0, 1), "mouseup", LEFT);
  await shows(0, ".1.");
});

test("a release outside the window, or a loss of focus, cancels the press", async () => {
  await app.playOn(FIELD);
  await app.mouse(cell(0, 0), "mousedown", LEFT, "mousedown", RIGHT);
  await pressedCount(4);
  app.desktop.xdotool("mousemove", 1599, 1199, "mouseup", RIGHT, "mouseup", LEFT);
  await pressedCount(0);
  await app.mouse(cell(0, 0), "mousedown", LEFT);
  await pressedCount(1);
  await app.run(() => dispatchEvent(new Event("blur")));
  await pressedCount(0);
  await app.mouse(cell(0, 0), "mouseup", LEFT, ...(await app.moveTo(cell(0, 1))), "click", LEFT);
  assert.equal((await shows(0, ".1")).status, "playing");
});

const CHORDS = {
  "both buttons": ["mousedown", LEFT, "mousedown", RIGHT, "mouseup", LEFT, "mouseup", RIGHT],
  "both, right first": ["mousedown", RIGHT, "mousedown", LEFT, "mouseup", RIGHT, "mouseup", LEFT],
  "the middle button": ["click", MIDDLE],
  "a left click": ["click", LEFT],
};
for (const [name, buttons] of Object.entries(CHORDS)) {
  test(`a flag lands on the press, and ${name} chords`, async () => {
    await app.playOn(FIELD);
    await app.mouse(cell(0, 1), "click", LEFT);
    await app.mouse(cell(0, 0), "mousedown", RIGHT);
    await shows(0, "F1.");
    await app.mouse(cell(0, 1), "mouseup", RIGHT, ...buttons);
    await shows(1, "232.");
    await pressedCount(0);
  });
}

test("the left-click chord can be turned off, and question marks on", async () => {
  await app.playOn(FIELD);
  await app.configure({ clickChords: false, questionMarks: true });
  await app.mouse(cell(0, 0), "click", RIGHT);
  await app.mouse(cell(0, 1), "click", LEFT, "click", LEFT);
  await app.mouse(cell(0, 2), "click", RIGHT, "click", RIGHT);
  assert.equal((await shows(0, "F1?")).opened, 1);
});

// Flag, open in vain, unflag, open: any swap or loss leaves the cell flagged or covered.
const ROUND = [RIGHT, LEFT, RIGHT, LEFT];
const STRIPES = layoutOf(10, 4, (row) => row % 2 === 0);

test("no move is lost or reordered at 20 clicks a second", async () => {
  await app.playOn(STRIPES);
  const words = [];
  for (let col = 0; col < 10; col++) {
    words.push(...(await app.moveTo(cell(1, col))));
    words.push(...ROUND.flatMap((button) => ["click", "--delay", 0, button, "sleep", 0.05]));
  }
  app.desktop.xdotool(...words);
  await shows(1, "4666666664");
});

test("nor when every click comes before the first answer", async () => {
  await app.playOn(STRIPES);
  await app.run((round) => {
    for (const element of document.querySelectorAll('[aria-rowindex="2"] [role=gridcell]')) {
      const { x, y } = element.getBoundingClientRect();
      for (const button of round) {
        const click = { button: button - 1, clientX: x + 5, clientY: y + 5, bubbles: true };
        element.dispatchEvent(new MouseEvent("mousedown", click));
        element.dispatchEvent(new MouseEvent("mouseup", click));
      }
    }
  }, ROUND);
  await shows(1, "4666666664");
});

test("Ctrl+wheel zooms the board and not the page, and the level remembers it", async () => {
  await app.playOn(FIELD);
  const size = async () => (await app.box(cell(0, 0))).width;
  const [fitted, footer] = [await size(), await app.box("footer")];
  await app.mouse(
    cell(1, 1),
    "keydown",
    "ctrl",
    "click",
    "--repeat",
    3,
    WHEEL_DOWN,
    "click",
    WHEEL_UP,
    "keyup",
    "ctrl",
  );
  await until(async () => (await app.invoke("settings")).zoom["6x3/6"]);
  const zoomed = await size();
  assert.ok(zoomed < fitted);
  assert.deepEqual(await app.box("footer"), footer);
  await app.reload();
  assert.equal(await size(), zoomed);
  await app.press("Menu", "Settings", "Board and clock", "24");
  await until(async () => (await size()) === 24);
});

test("a trackpad's pinch, as macOS sends it, zooms the board by its scale", async () => {
  await app.playOn(FIELD);
  const fitted = (await app.box(cell(0, 0))).width;
  await app.run(() => {
    const board = document.querySelector("[role=grid]");
    const send = (type, scale) =>
      board.dispatchEvent(Object.assign(new MouseEvent(type, { bubbles: true }), { scale }));
    for (const last of [0.8, 0.625]) {
      send("gesturestart", 1);
      for (const scale of [0.9, last]) send("gesturechange", scale);
    }
  });
  await until(async () => Math.abs((await app.box(cell(0, 0))).width - fitted / 2) <= 1);
});
