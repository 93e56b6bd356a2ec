import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { App, cell } from "../support/app.js";
import { until } from "../support/desktop.js";
import { finishGame, playToTheEnd } from "../support/player.js";

const MINI = { level: { width: 8, height: 8, mines: 9 }, deal: "no-guess" };
let app = await App.launch();
after(() => app.close());

const pressAll = async (...names) => {
  for (const name of names) await app.press(name);
};
const tally = async () => {
  const { won, lost, abandoned, streak } = await app.invoke("statistics", MINI);
  return { won, lost, abandoned, streak };
};

test("a win by mouse shows its measures, is a personal best, and keeps its pointer track", async () => {
  await pressAll("Level", "Mini");
  await app.waitFor('[aria-rowcount="8"]');
  await app.frames();
  const click = (button) => (at) => app.mouse(cell(...at), "click", button);
  await playToTheEnd(app, { reveal: click(1), flag: click(3) });
  await app.waitForText("#strip", /a new best.*3BV \d+ · \d+\.\d\d 3BV\/s · efficiency \d+%/);
  const { moves, track } = await until(async () => {
    const timeline = await app.invoke("timeline");
    return timeline.track.length > 0 && timeline;
  });
  const [, x, y] = track.at(-1);
  assert.deepEqual([y >> 4, x >> 4], moves.at(-1)[1]);
});

test("playing on after a loss leaves the history intact, and counts that game once", async () => {
  const lost = await finishGame(app, "lost");
  const before = await app.invoke("list_games");
  await app.reload();
  await app.click("#strip .result");
  await app.press("Play on");
  const view = await app.waitForView(({ status }) => status === "playing");
  assert.deepEqual(
    view.rows,
    lost.rows.map((row) => row.replace(/[*X]/g, ".")),
  );
  const row = lost.rows.findIndex((row) => row.includes("X"));
  await app.invoke("reveal", { row, col: lost.rows[row].indexOf("X") });
  const [playedOn, ...rest] = await app.invoke("list_games");
  assert.deepEqual([playedOn.origin, rest], ["known", before]);
  assert.deepEqual(await tally(), { won: 1, lost: 1, abandoned: 0, streak: 0 });
});

test("an abandoned game ends no streak, and is hidden from the list at first", async () => {
  await finishGame(app, "won");
  await app.invoke("new_game");
  await app.invoke("reveal", { row: 0, col: 0 });
  await app.invoke("new_game");
  assert.deepEqual(await tally(), { won: 2, lost: 1, abandoned: 1, streak: 1 });
  await app.reload();
  await pressAll("Menu", "My games");
  await app.waitForText(".figures", /Games 3 Win rate 67% Streak 1 Best streak 1/);
  await app.press("History");
  await until(async () => (await app.count(".games .game-row")) === 4);
});

test("a replay plays, steps and scrubs, and leaves the running game alone", async () => {
  const running = await app.invoke("state");
  await app.click(".games .game-row:last-child");
  await app.press("Watch and review");
  await app.waitFor(".stage .pointer");
  await pressAll("1×", "2×");
  await app.waitFor(".stage .found, .stage [aria-label=Play]");
  await until(async () => (await app.count(".stage .covered")) === 0);
  await app.press("Previous move");
  await until(async () => (await app.count(".stage .found")) === 0);
  await app.run(() => document.querySelector(".stage input").focus());
  await app.keys("Home");
  await until(async () => (await app.count(".stage .covered")) === 64);
  assert.deepEqual(await app.invoke("state"), running);
  await app.press("Close");
});

test("a game can be tried again with its first click made, and deleted", async () => {
  await app.press("Try again");
  await app.waitForView(({ status, rows }) => status === "playing" && rows[3][3] === "0");
  await assert.rejects(app.invoke("timeline"), { code: "no-such-game" });
  await pressAll("Menu", "My games", "History");
  await app.click(".games .game-row");
  await pressAll("Delete", "Really delete?");
  await until(async () => (await app.count(".games .game-row")) === 3);
  assert.equal((await tally()).won, 1);
});

test("an export brings the history and settings to a clean install, once", async () => {
  const [file, table, foreign] = ["all.jsonl", "all.csv", "other.txt"].map((name) =>
    join(app.home, name),
  );
  const transfer = async (button, path, outcome) => {
    await app.chooseFile(button, path);
    await app.waitForText(".outcome", outcome);
  };
  await app.press("Data");
  await transfer("Export for a spreadsheet", table, /Exported 4 games/);
  assert.equal(readFileSync(table, "utf8").split("\r\n").length, 6);
  await transfer("Export everything", file, /Exported 4 games/);
  const games = await app.invoke("list_games");
  await app.close();

  app = await App.launch();
  await pressAll("Menu", "My games", "Data");
  await transfer("Import an export", file, /Imported 4 games; 0 already/);
  await transfer("Import an export", file, /Imported 0 games; 4 already/);
  writeFileSync(foreign, "shopping list");
  await transfer("Import an export", foreign, /no export/);
  assert.deepEqual(await app.invoke("list_games"), games);
  assert.deepEqual((await app.invoke("settings")).level, MINI.level);
});
