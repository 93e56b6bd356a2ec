// Importing 10,000 replays, beside release 1.0.0. Run it through scripts/bench-app.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../support/app.js";
import { TARGET } from "../support/folders.js";
import { HEADING, quantile, ratioRow } from "./report.js";

const [REPLAYS, ROUNDS] = [10_000, 5];

/** From the launch with the folder as its argument to the report, in milliseconds. */
async function timeImport(binary, folder) {
  const app = await App.launch({ binary: join(TARGET, "release", binary), args: [folder] });
  while (!/Imported 10,?000 games/.test(await app.text("dialog"))) await sleep(100);
  const ms = performance.now() - app.launchedAt;
  await app.close();
  rmSync(app.dataFolder, { recursive: true });
  return ms;
}

const { home } = await App.newHome();
const folder = join(home, "replays");
execFileSync(join(TARGET, "release/minesweeper-bench"), ["--replays", folder, `${REPLAYS}`]);
execFileSync("sync");
const times = { minesweeper: [], "minesweeper-1.0.0": [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const binary in times) times[binary].push(await timeImport(binary, folder));
}
console.log(HEADING);
const medians = Object.values(times).map((rounds) => quantile(rounds, 0.5));
ratioRow("Importing 10,000 Expert replays, beside release 1.0.0", ...medians, "ms", 1.5);
