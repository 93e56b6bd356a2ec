import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { cell, until } from "../support/driver.js";
import { CORNERS, layoutOf } from "../support/player.js";

let app;
beforeEach(async () => (app = await App.launch()));
afterEach(() => app.close());

const place = async () =>
  app.desktop.xdotool("getwindowgeometry", await app.window()).match(/Position: (\S+)/)[1];

const isIdle = () =>
  app.run(async () => {
    let calls = 0;
    const observer = new MutationObserver(() => calls++);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    const before = setTimeout(() => {});
    const after = await new Promise((done) => setTimeout(() => done(setTimeout(() => {})), 1200));
    // Timer ids count up, so any timer of the page's would show as a gap.
    return calls === 0 && after - before === 2 && document.getAnimations().length === 0;
  });

test("time with the window hidden does not count, and the tap that resumes is no move", async () => {
  await app.playOn(CORNERS);
  await app.click(cell(2, 0));
  await app.waitForView(({ opened }) => opened > 0);
  const before = await place();
  app.desktop.xdotool("windowminimize", await app.window());
  const paused = await app.waitForView(({ status }) => status === "paused");
  assert.deepEqual(paused.rows, ["....", "....", "...."]);
  await sleep(1500);
  app.desktop.xdotool("windowactivate", "--sync", await app.window());
  await app.waitFor("#resume:not([hidden])");
  // The window manager animates the window back into place.
  await until(async () => (await place()) === before);
  assert.equal((await app.invoke("state")).elapsedMs, paused.elapsedMs);
  assert.equal(await app.text("[role=grid]"), "");
  await app.mouse(cell(0, 0), "click", 1);
  const resumed = await app.waitForView(({ status }) => status !== "paused");
  assert.deepEqual([resumed.status, resumed.rows[0]], ["playing", "...."]);
});

test("nothing runs while the game is ready, paused or finished", async () => {
  await app.playOn(CORNERS);
  await until(isIdle, 4000);
  await app.click(cell(1, 1));
  assert.ok(!(await isIdle()));
  await app.press("Pause");
  await app.waitFor("#resume:not([hidden])");
  assert.ok(await isIdle());
  await app.press("Paused");
  await app.click(cell(0, 0));
  await app.waitForText("#strip", /That was a mine/);
  await until(isIdle, 4000);
});

test("leaving a game that is well under way never asks, and offers the way back", async () => {
  await app.playOn(CORNERS);
  await app.click(cell(2, 0));
  const { rows } = await app.waitForView(({ opened }) => opened === 8);
  await app.press("Restart", "Restart", "Back to the game you left");
  assert.deepEqual((await app.waitForView(({ status }) => status === "playing")).rows, rows);
  await app.press("Level", "More levels", "Mini", "Back to the game you left");
  assert.deepEqual((await app.waitForView(({ status }) => status === "playing")).rows, rows);
  await until(async () => (await app.invoke("settings")).level.mines === 10);
});

test("a slow deal shows progress and can be cancelled, and a failed one says why", async () => {
  await app.invoke("new_game", {
    setup: { width: 255, height: 255, mines: 50_000, deal: "no-guess", seed: "slow" },
  });
  await app.reload();
  await app.click(cell(3, 3));
  await app.waitFor("#strip progress");
  await app.press("Cancel");
  await until(async () => (await app.invoke("progress", { job: "deal" })) === null);
  await app.waitFor("#strip:not(:has(progress))");
  await app.invoke("new_game", {
    setup: { width: 2, height: 20, mines: 9, deal: "no-guess", seed: "hopeless" },
  });
  await app.reload();
  await app.click(cell(0, 0));
  await app.waitForText("#strip", /No such board was found.*fewer mines/);
  assert.equal((await app.invoke("state")).status, "ready");
});

test("the window suits the level, and comes back to its place", async () => {
  const size = () => app.run(() => [innerWidth, innerHeight].join());
  await app.press("Level", "More levels", "Expert");
  await until(async () => (await size()) === "1052,736");
  app.desktop.xdotool("windowmove", "--sync", await app.window(), 120, 90);
  // The place is that of the inside, which lies a border and a title bar further on.
  await until(async () => /^12\d,1[0-5]\d$/.test(await place()));
  const moved = await place();
  await app.quit();
  app = await App.launch({ from: app });
  assert.equal(await size(), "1052,736");
  await until(async () => (await place()) === moved);
});

test("the largest board keeps few elements at any zoom, and plays in its far corner", async () => {
  await app.resize(1560, 1100);
  await app.playOn(layoutOf(255, 255, (row, col) => (row + col) % 9 !== 4));
  assert.equal(await app.count('[role=grid][aria-rowcount="255"][aria-colcount="255"]'), 1);
  await app.keys("ctrl+End", "d");
  await app.waitForView(({ rows }) => rows[254][254] === "3");
  await app.waitForText(cell(254, 254), /^3$/);
  await app.keys("Left", "d");
  await app.waitForText("#strip", /That was a mine/);
  for (let step = 0; step < 12; step++) {
    await app.keys("minus");
    await app.frames();
    assert.ok((await app.count("*")) < 15_000);
  }
  await until(
    async () => (await app.box("[role=grid]")).height <= (await app.box("#board")).height + 1,
  );
  await app.mouse("[role=grid]", "click", 1);
  await app.waitFor(cell(127, 127));
});
