import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, until } from "../support/driver.js";
import { layoutOf, playToTheEnd } from "../support/player.js";
import { page, phone } from "./each-test.js";

const TALL = layoutOf(10, 20, (row, col) => row % 3 === 0 && col % 2 === 0);

const cellWidth = async () => (await page.locator("[role=gridcell]").first().boundingBox()).width;
const pageScale = () => page.evaluate(() => visualViewport.scale);
const shows = (row, text) => phone.waitForView(({ rows }) => rows[row].startsWith(text));

/** A later move has been handled, and it is the only one: so nothing before it was a move. */
async function assertNoMoveWasMade() {
  await page.locator(cell(1, 1)).evaluate((element) => element.click());
  const view = await phone.waitForView(({ status }) => status !== "ready");
  assert.deepEqual([view.opened, view.minesLeft], [1, view.mines]);
}

test("a game is won by touch alone", async () => {
  const view = await playToTheEnd(phone, {
    reveal: (at) => phone.tap(cell(...at)),
    flag: (at) => phone.tap(cell(...at), 450),
  });
  assert.equal(view.status, "won");
});

test("a drag pans the board and is no move, even after a rest", async () => {
  await phone.playOn(TALL);
  const from = await phone.centre(cell(9, 4));
  await phone.stroke([from], [{ x: from.x - 40, y: from.y - 160 }], 1000);
  const to = await phone.centre(cell(9, 4));
  assert.deepEqual([to.x, Math.round(to.y)], [from.x, Math.round(from.y - 160)]);
  await assertNoMoveWasMade();
});

test("a shadow shows on which sides the board goes on", async () => {
  const edges = () => page.locator("#board").getAttribute("data-more");
  await phone.playOn(TALL);
  assert.equal(await edges(), "bottom");
  const from = await phone.centre(cell(12, 4));
  await phone.stroke([from], [{ x: from.x, y: from.y - 400 }], 1000);
  await until(async () => (await edges()) === "top");
  await phone.playOn(TALL.slice(0, 10));
  assert.equal(await edges(), null);
});

test("a pinch fits the whole board, is no move, and is remembered for its level", async () => {
  await phone.playOn(TALL);
  const fingers = (gap) => [
    { x: 180, y: 300 - gap },
    { x: 180, y: 300 + gap },
  ];
  await phone.stroke(fingers(150), fingers(40), 1000);
  const [grid, room] = await Promise.all(
    ["[role=grid]", "#board"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(grid.height <= room.height);
  assert.equal(await pageScale(), 1);
  await assertNoMoveWasMade();
  const zoomed = await cellWidth();
  await until(async () => Object.keys((await phone.invoke("settings")).zoom).length > 0);
  await phone.playOn(layoutOf(10, 10, (row) => row === 0));
  assert.equal(await cellWidth(), 35);
  await phone.playOn(TALL);
  assert.equal(await cellWidth(), zoomed);
});

test("a long press flags once, with a cue, before the finger lifts", async () => {
  await phone.configure({ vibration: true });
  await phone.playOn(TALL);
  await page.evaluate(() => {
    const look = () => (window.cued ||= !!document.querySelector(".ripple.hold"));
    new MutationObserver(look).observe(document.querySelector("[role=grid]"), { childList: true });
  });
  await phone.touch("touchStart", await phone.centre(cell(1, 0)));
  await shows(1, "F.");
  assert.ok(await page.evaluate(() => window.cued));
  await phone.letPass(900);
  await phone.touch("touchEnd");
  await phone.tap(cell(1, 1));
  await shows(1, "F2");
  assert.deepEqual(await page.evaluate(() => [window.vibrations, `${getSelection()}`]), [1, ""]);
});

test("in Flag mode a long press reveals only by a setting, and its delay is one too", async () => {
  await phone.playOn(TALL);
  await phone.press("Flag");
  await phone.tap(cell(1, 0), 450);
  await shows(1, "F.");
  await phone.configure({ holdReveals: true, holdMs: 1500 });
  await phone.press("Flag");
  // The clock is stepped, so that a busy machine cannot make the shorter press the longer one.
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [col, holdMs] of [
    [1, 450],
    [2, 1700],
  ]) {
    await phone.touch("touchStart", await phone.centre(cell(1, col)));
    await page.clock.runFor(holdMs);
    await phone.touch("touchEnd");
  }
  await shows(1, "FF1");
});

test("two quick taps are two moves and no zoom, and a tap on a number chords in Flag mode", async () => {
  await phone.playOn(TALL);
  await phone.tap(cell(1, 0));
  await phone.press("Flag");
  for (const at of [
    [0, 1],
    [0, 1],
    [0, 0],
    [1, 0],
  ])
    await phone.tap(cell(...at));
  await shows(0, "F2");
  assert.equal(await pageScale(), 1);
});

test("after a dialog, a restart or a relaunch, a tap does what the footer shows", async () => {
  const detours = [
    () =>
      phone
        .press("Level")
        .then(() => page.waitForSelector("dialog"))
        .then(() => phone.press("Close")),
    () =>
      phone.press("Restart").then(() => page.waitForSelector("#mode-reveal[aria-pressed=true]")),
    () => phone.reload(),
  ];
  for (const detour of detours) {
    await phone.playOn(TALL);
    await phone.press("Flag");
    await detour();
    const mode = await page.locator("footer [aria-pressed=true]").innerText();
    await phone.tap(cell(1, 0));
    const { rows } = await phone.waitForView(({ rows }) => rows[1][0] !== ".");
    assert.equal(rows[1][0] === "F", mode === "Flag");
  }
});

test("a wide board is shown turned, and rotating or changing language keeps the game", async () => {
  await phone.playOn(layoutOf(30, 16, (row, col) => (row + col) % 3 === 1));
  await page.waitForSelector('[role=grid][aria-rowcount="30"][aria-colcount="16"]');
  await phone.tap(cell(0, 0));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("f");
  const { rows } = await shows(15, "1F");
  assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Row 2, column 1: flag/);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.waitForSelector('[role=grid][aria-rowcount="16"]');
  await phone.configure({ language: "zh" });
  assert.equal(await page.locator(cell(15, 1)).getAttribute("aria-label"), "第 16 行第 2 列：旗");
  assert.deepEqual((await phone.invoke("state")).rows, rows);
});

test("Android's Back closes one dialog at a time, and is then the system's again", async () => {
  await phone.press("Menu", "Settings");
  for (const left of [1, 0]) {
    await phone.waitForCount("dialog", left + 1);
    await page.evaluate(() => window.pressBack());
  }
  await page.waitForFunction(() => !document.querySelector("dialog") && !window.pressBack);
});

test("everything stays clear of a notch and the system bars", async () => {
  const insets = { top: 40, bottom: 30, left: 0, right: 0 };
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const [menu, level] = await Promise.all(
    ["#menu", "#level"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(menu.y >= 40 && level.y + level.height <= 610);
});
