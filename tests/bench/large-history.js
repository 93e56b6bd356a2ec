// The app with a large history beside a small or empty one. Run it through scripts/bench-app.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { TARGET } from "../support/folders.js";
import { FRAME_MS, HEADING, quantile, ratioRow, row } from "./report.js";

const GAME = { binary: join(TARGET, "release/minesweeper"), compositing: true };
const PAGE_SIZE = 8192;
const median = (values) => quantile(values, 0.5);

/** A folder with `games.sqlite` and `export.jsonl`. */
async function stock(count) {
  const { dataFolder } = await App.newHome();
  execFileSync(join(TARGET, "release/minesweeper-bench"), ["--stock", dataFolder, `${count}`]);
  return dataFolder;
}

async function homeWith(folder, file = "games.sqlite") {
  const home = await App.newHome();
  mkdirSync(home.dataFolder, { recursive: true });
  copyFileSync(join(folder, file), join(home.dataFolder, "games.sqlite"));
  // Otherwise the app's first write would pay for writing the copy out.
  execFileSync("sync");
  return home;
}

/** Times some commands in the page, so that WebDriver's trip is left out. */
function timeCommands(app, ...calls) {
  return app.run(async (calls) => {
    const start = performance.now();
    for (const [command, args] of calls) await window.__TAURI__.core.invoke(command, args);
    return performance.now() - start;
  }, calls);
}

async function benchLaunch(large) {
  const bytes = readFileSync(join(large, "games.sqlite"));
  writeFileSync(join(large, "outdated"), bytes);
  writeFileSync(join(large, "damaged"), bytes.fill(0, 0, PAGE_SIZE));
  const outdate = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  const sql = "UPDATE analysis SET version = 1";
  execFileSync("python3", ["-c", outdate, join(large, "outdated"), sql]);

  const sources = {
    empty: [await stock(0)],
    rebuild: [large, "outdated"],
    salvage: [large, "damaged"],
  };
  const times = { empty: [], rebuild: [], salvage: [] };
  for (let round = 0; round < 9; round++) {
    for (const [state, source] of Object.entries(sources)) {
      const app = await App.launch({ ...GAME, from: await homeWith(...source) });
      await app.frames();
      times[state].push(performance.now() - app.launchedAt);
      await app.close();
    }
  }
  for (const state of ["rebuild", "salvage"]) {
    const what = `Launch with a ${state} of 20,000 games due, beside no games`;
    ratioRow(what, median(times[state]), median(times.empty), "ms", 1.2);
  }
}

async function benchMistakes() {
  const [first, later] = [[], []];
  for (const count of [4000, 100]) {
    const app = await App.launch({ ...GAME, from: await homeWith(await stock(count)) });
    first.push(await timeCommands(app, ["practice"]));
    await sleep(2000);
    const times = [];
    while (times.length < 15) times.push(await timeCommands(app, ...Array(20).fill(["practice"])));
    later.push(median(times));
    await app.close();
  }
  ratioRow("From my games 20 times, 4,000 games beside 100", ...later, "ms", 2);
  ratioRow("From my games before any game has been examined", ...first, "ms", 2);
}

/** Times each screen in the page, from the tap that opens it until `landmark` shows. */
async function timeScreens() {
  const shown = (selector) => [...document.querySelectorAll(selector)].at(-1);
  const times = {};
  const open = async (name, control, landmark) => {
    const [before, start] = [shown(landmark), performance.now()];
    shown(control).click();
    do await new Promise((resolve) => setTimeout(resolve));
    while (shown(landmark) === before || !shown(landmark));
    shown(landmark).getBoundingClientRect();
    if (name) times[name] = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 500));
  };
  await open("", "#menu", ".entry");
  await open("My games", '.entry:has([href="#icon-games"])', ".insight");
  await open("", ".level-row", ".in-level");
  await open("Best times by 3BV", ".folding summary", ".bests button");
  await open("History", "[value=history]", ".games .game-row");
  await open("Details", ".games .game-row", ".facts");
  await open("The viewer", "dialog .primary", ".plot polyline");
  return times;
}

async function benchScreens() {
  const rounds = [];
  for (const count of [100_000, 1000]) {
    const app = await App.launch({ ...GAME, from: await homeWith(await stock(count)) });
    const times = [];
    while (times.length < 9) {
      await app.reload();
      times.push(await app.run(timeScreens));
    }
    rounds.push(times);
    await app.close();
  }
  for (const screen of Object.keys(rounds[0][0])) {
    const medians = rounds.map((times) => median(times.map((round) => round[screen])));
    ratioRow(`${screen} opens, 100,000 games beside 1,000`, ...medians, "ms", 2);
  }
}

async function benchMoves(large) {
  // The app takes up an import that an earlier launch has left, which spares a file dialog.
  const home = await homeWith(await stock(0));
  const note = JSON.stringify({ export: join(large, "export.jsonl") });
  writeFileSync(join(home.dataFolder, "unfinished-import.json"), note);
  const app = await App.launch({ ...GAME, from: home });
  // Any command that reads the history stores the last move first.
  const timeMove = async () => {
    await sleep(50);
    return timeCommands(app, ["flag", { row: 0, col: 0 }], ["played_levels"]);
  };
  const [during, idle] = [[], []];
  for (
    let done = 0;
    done !== null;
    done = await app.invoke("progress", { job: "resumed-import" })
  ) {
    during.push(await timeMove());
  }
  await app.invoke("practice");
  while (idle.length < during.length) idle.push(await timeMove());
  await app.close();
  const [ours, peer] = [median(during), median(idle)];
  const what = "A move is stored during an import, beside none";
  row(what, ours, peer, "ms", "one frame more", ours <= peer + FRAME_MS);
}

const large = await stock(20_000);
console.log(HEADING);
await benchLaunch(large);
await benchMistakes();
await benchMoves(large);
await benchScreens();
