// Importing: beside release 1.0.0, a large folder beside a small one, and a private window beside
// a browser's disk. Run it through scripts/bench-app.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { App } from "../support/app.js";
import { TARGET, scratchFolder } from "../support/folders.js";
import { Site } from "../support/site.js";
import { CHROMIUM, PHONE, Tab } from "../support/tab.js";
import { HEADING, quantile, ratioRow } from "./report.js";

const ROUNDS = 3;

/** A new folder with `count` won Expert games: as `--replays`, or as the `--stock` of a history. */
function make(form, count) {
  const folder = scratchFolder();
  execFileSync(join(TARGET, "release/minesweeper-bench"), [form, folder, `${count}`]);
  execFileSync("sync");
  return folder;
}

/** Runs the two in turns, and prints the medians of the milliseconds that they give. */
async function compare(what, most, ...sides) {
  const times = sides.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, side] of sides.entries()) times[index].push(await side());
  }
  ratioRow(what, ...times.map((rounds) => quantile(rounds, 0.5)), "ms", most);
}

/** From the launch with the folder as its argument to the report. */
async function timeFolder(folder, binary = "minesweeper") {
  const app = await App.launch({ binary: join(TARGET, "release", binary), args: [folder] });
  while (!/Imported [\d,]+ games/.test(await app.text("dialog"))) await sleep(100);
  const ms = performance.now() - app.launchedAt;
  await app.close();
  rmSync(app.dataFolder, { recursive: true });
  return ms;
}

/** From the choice of the file until its games can be listed. */
async function timeExport(context, url, folder) {
  const tab = await Tab.open(context, url);
  await tab.waitUntilKeptOffline();
  await tab.press("Menu", "My games", "Data");
  await tab.chooseFile("Import an export", join(folder, "export.jsonl"));
  const start = performance.now();
  while (!/Imported [\d,]+ games/.test(await tab.text("dialog"))) await sleep(20);
  await tab.invoke("played_levels");
  const ms = performance.now() - start;
  await context.close();
  return ms;
}

async function benchRelease() {
  const folder = make("--replays", 10_000);
  await compare(
    "Importing 10,000 replays, beside release 1.0.0",
    1.5,
    () => timeFolder(folder),
    () => timeFolder(folder, "minesweeper-1.0.0"),
  );
}

async function benchLargeFolder() {
  const [large, small] = [50_000, 5000].map((count) => make("--replays", count));
  await compare(
    "Each 1,000 of a folder of 50,000 replays, beside one of 5,000",
    3,
    async () => (await timeFolder(large)) / 50,
    async () => (await timeFolder(small)) / 5,
  );
}

async function benchPrivateWindow() {
  const [site, browser] = [await Site.serve(), await chromium.launch(CHROMIUM)];
  const onDisk = () => chromium.launchPersistentContext(scratchFolder(), { ...CHROMIUM, ...PHONE });
  const small = make("--stock", 300);
  for (const count of [300, 3000]) {
    const folder = make("--stock", count);
    await compare(
      `Each 300 of an export of ${count.toLocaleString("en")} in a private window, beside 300 on disk`,
      3,
      // A context without a profile is a private window.
      async () =>
        (await timeExport(await browser.newContext(PHONE), site.url, folder)) * (300 / count),
      async () => timeExport(await onDisk(), site.url, small),
    );
  }
  await browser.close();
  site.close();
}

console.log(HEADING);
await benchRelease();
await benchLargeFolder();
await benchPrivateWindow();
