// The app beside a blank Tauri window, measured in turns. Run it through scripts/bench-app.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { until } from "../support/driver.js";
import { TARGET } from "../support/folders.js";
import { layoutOf } from "../support/player.js";
import { CLICKS, clickRows, scatter, timeBlank, timePlay } from "./click.js";
import { HEADING, quantile, ratioRow } from "./report.js";

/** The app asks for this where there is no GPU, so the blank window gets the same. */
const SOFTWARE = {
  LP_NUM_THREADS: "0",
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
};
const GAME = { binary: join(TARGET, "release/minesweeper"), compositing: true, env: SOFTWARE };
const BLANK = {
  binary: join(TARGET, "release/examples/blank"),
  compositing: true,
  ready: "p",
  env: SOFTWARE,
};
const COMFORTS = { dimFinished: true, tapFlags: true, counter: true, sound: true, vibration: true };
const ROUNDS = 3;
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

const floods = [];
const onExpert = (app) => timePlay(app, scatter(30, 16), CLICKS);
const SIDES = {
  blank: (app) => timeBlank(app, CLICKS),
  expert: onExpert,
  comforts: (app) => app.configure(COMFORTS).then(() => onExpert(app)),
  async huge(app) {
    const whole = await timePlay(
      app,
      () => layoutOf(255, 255, (r, c) => r + c === 508),
      CLICKS / 10,
    );
    floods.push(...whole);
    return [...whole, ...(await timePlay(app, scatter(255, 255), CLICKS - whole.length))];
  },
};
const [times, memory] = [{}, {}];
for (let round = 0; round < ROUNDS; round++) {
  for (const [side, play] of Object.entries(SIDES)) {
    const app = await App.launch(side === "blank" ? BLANK : GAME);
    if (side !== "blank") await app.resize(1052, 736);
    (times[side] ??= []).push(...(await play(app)));
    (memory[side] ??= []).push(megabytes(app));
    await app.close();
  }
}
for (const [side, name, most] of [
  ["expert", "Expert", 1.15],
  ["huge", "255×255", 1.4],
]) {
  const [ours, peer] = [side, "blank"].map((it) => quantile(memory[it], 0.5));
  ratioRow(`Memory (PSS) after play, ${name}`, ours, peer, "MB", most);
}
clickRows("Click to frame on Expert", times.expert, times.blank);
clickRows("The same with every comfort on", times.comforts, times.blank);
clickRows("The same on 255×255, beside Expert", times.huge, times.expert, 1.5);
console.log(`\nA flood of all 255×255 takes ${quantile(floods, 0.5).toFixed(0)} ms (median).`);

const app = await App.launch({ ...GAME, from: home });
await timePlay(app, scatter(30, 16), 5);
await app.press("Pause");
await until(() => app.run(() => document.getAnimations().length === 0));
// GTK takes a few seconds to fade its scroll bars out.
await sleep(8000);
const before = cpuMs(app);
await sleep(10_000);
console.log(`Ten seconds paused take ${cpuMs(app) - before} ms of CPU.`);
await app.close();
