// The app beside a blank Tauri window, measured in turns. Run it through scripts/bench-app.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { until } from "../support/driver.js";
import { TARGET } from "../support/folders.js";
import { layoutOf } from "../support/player.js";
import { CLICKS, scatter, timeClick, timePlay } from "./click.js";
import { FRAME_MS, HEADING, quantile, ratioRow, row } from "./report.js";

/** The app asks for this where there is no GPU, so the blank window gets the same. */
const SOFTWARE = { LP_NUM_THREADS: "0", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
const GAME = { binary: join(TARGET, "release/minesweeper"), compositing: true, env: SOFTWARE };
const BLANK = {
  binary: join(TARGET, "release/examples/blank"),
  compositing: true,
  ready: "p",
  env: SOFTWARE,
};
const COMFORTS = { dimFinished: true, tapFlags: true, counter: true, sound: true, vibration: true };
const EXPERT = { width: 30, height: 16, mines: 99 };

/** The app's own processes: those in the driver's group, less the driver. */
function processesOf({ driver }) {
  return readdirSync("/proc").filter((pid) => {
    try {
      const group = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ")[2];
      return Number(group) === driver.pid && Number(pid) !== driver.pid;
    } catch {
      return false;
    }
  });
}

const sumOver = (app, file, read) =>
  processesOf(app).reduce(
    (sum, pid) => sum + read(readFileSync(`/proc/${pid}/${file}`, "utf8")),
    0,
  );
const megabytes = (app) =>
  sumOver(app, "smaps_rollup", (text) => text.match(/Pss: +(\d+)/)[1] / 1024);
const cpuMs = (app) =>
  sumOver(app, "stat", (text) =>
    text
      .split(") ")[1]
      .split(" ")
      .slice(11, 13)
      .reduce((a, b) => a + b * 10, 0),
  );

async function timeLaunch(options, from) {
  const app = await App.launch({ ...options, from });
  await app.frames();
  const elapsed = performance.now() - app.launchedAt;
  await app.close();
  return elapsed;
}

const home = await App.newHome();
const first = await App.launch({ ...GAME, from: home });
await first.invoke("update_settings", { changes: { level: EXPERT } });
await first.close();
console.log(HEADING);

const launches = { game: [], blank: [] };
for (let round = 0; round < 15; round++) {
  launches.game.push(await timeLaunch(GAME, home));
  launches.blank.push(await timeLaunch(BLANK, home));
}
ratioRow(
  "Launch to a playable Expert board",
  quantile(launches.game, 0.5),
  quantile(launches.blank, 0.5),
  "ms",
  1.2,
);

const blank = await App.launch({ ...BLANK, from: home });
const blankTimes = [];
while (blankTimes.length < CLICKS) blankTimes.push(await timeClick(blank, "p", "p"));
const blankMemory = megabytes(blank);
await blank.close();

const app = await App.launch({ ...GAME, from: home });
const expert = await timePlay(app, scatter(30, 16), CLICKS);
ratioRow("Memory (PSS) after play, Expert", megabytes(app), blankMemory, "MB", 1.15);
const floods = await timePlay(app, () => layoutOf(255, 255, (r, c) => r + c === 508), CLICKS / 10);
const huge = [...floods, ...(await timePlay(app, scatter(255, 255), CLICKS - floods.length))];
ratioRow("Memory (PSS) after play, 255×255", megabytes(app), blankMemory, "MB", 1.4);
for (const [name, share] of [
  ["median", 0.5],
  ["99th percentile", 0.99],
]) {
  const [ours, peer] = [expert, blankTimes].map((times) => quantile(times, share));
  row(
    `Click to frame on Expert, ${name}`,
    ours,
    peer,
    "ms",
    "one frame more",
    ours <= peer + FRAME_MS,
  );
  ratioRow(`The same on 255×255 beside Expert, ${name}`, quantile(huge, share), ours, "ms", 1.5);
}
await app.configure(COMFORTS);
const comfortable = quantile(await timePlay(app, scatter(30, 16), CLICKS), 0.5);
const plain = quantile(expert, 0.5);
ratioRow("Click to frame on Expert with every comfort on, median", comfortable, plain, "ms", 1.1);
console.log(`\nA flood of all 255×255 takes ${quantile(floods, 0.5).toFixed(0)} ms (median).`);

await app.press("Pause");
await until(() => app.run(() => document.getAnimations().length === 0));
// GTK takes a few seconds to fade its scroll bars out.
await sleep(8000);
const before = cpuMs(app);
await sleep(10_000);
console.log(`Ten seconds paused take ${cpuMs(app) - before} ms of CPU.`);
await app.close();
