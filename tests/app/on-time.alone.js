// Promises of how soon something is on disk. They hold by the wall clock, so this file runs alone.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { CORNERS, layoutOf } from "../support/player.js";

/** scripts/faults asks for 200. */
const KILLS = Number(process.env.KILLS ?? 4);
/** The promise is that a move is on disk within this time. */
const ON_DISK_MS = 300;

test("a running clock is saved between moves, and closing the window saves the last move", async (t) => {
  let app = await App.launchFor(t);
  await app.invoke("new_game", { layout: CORNERS });
  await app.invoke("reveal", { row: 2, col: 0 });
  await sleep(2300);
  const thinking = await app.invoke("state");
  app = await App.launchFor(t, { from: app });
  await app.waitFor("#resume:not([hidden])");
  const resumed = await app.invoke("resume");
  assert.deepEqual(resumed.rows, thinking.rows);
  assert.ok(Math.abs(resumed.elapsedMs - thinking.elapsedMs) < 1100);

  const last = await app.invoke("flag", { row: 0, col: 3 });
  await app.quit();
  app = await App.launchFor(t, { from: app });
  assert.equal((await app.invoke("state")).status, "paused");
  assert.deepEqual((await app.invoke("resume")).rows, last.rows);
});

test(`killed at ${KILLS} random moments, the game is a prefix of its moves and the history whole`, async (t) => {
  // Move n opens cell n of a row between two rows of mines, so a prefix is a run from the left.
  const layout = layoutOf(200, 3, (row) => row !== 1);
  let app = await App.launchFor(t);
  let seed = 7;
  for (let kill = 1; kill <= KILLS; kill++) {
    await app.invoke("new_game", { layout });
    await app.invoke("reveal", { row: 1, col: 0 });
    await sleep(ON_DISK_MS);
    const times = [-Infinity];
    const killing = sleep((seed = (seed * 48271) % 2147483647) % 700).then(
      () => (app.close(), performance.now()),
    );
    for (let col = 1; col < 199; col++) {
      if (!(await app.invoke("reveal", { row: 1, col }).catch(() => false))) break;
      times.push(performance.now());
    }
    const killedAt = await killing;
    app = await App.launchFor(t, { from: app });
    const { rows, opened } = await app.invoke("resume");
    assert.match(rows[1], /^46*\.+$/);
    assert.ok(
      opened <= times.length + 1 &&
        opened >= times.filter((at) => at < killedAt - ON_DISK_MS).length,
    );
    const offset = Math.max(kill - 10, 0);
    assert.equal(
      offset + (await app.invoke("list_games", { shelf: "abandoned", offset })).length,
      kill - 1,
    );
  }
  await app.close();
  assert.equal(readdirSync(app.dataFolder).filter((name) => name.includes("damaged")).length, 0);
});
