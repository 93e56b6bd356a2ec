// Reading screenshots, beside ms_toollib and on the site. Run it through `scripts/bench-app pictures`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT, TARGET } from "../support/folders.js";
import { CLI } from "../support/player.js";
import { Site } from "../support/site.js";
import { CHROMIUM, Tab } from "../support/tab.js";
import { HEADING, quantile, ratioRow } from "./report.js";

const FOLDER = join(ROOT, "../shared/pictures");
const ROUNDS = 3;

/** The Python package has the reader, and the crate of the same name has its network. */
function toollibFolder() {
  const args = [
    "metadata",
    "--format-version=1",
    "--manifest-path",
    join(ROOT, "tests/bench/Cargo.toml"),
  ];
  const { packages } = JSON.parse(execFileSync("cargo", args, { maxBuffer: 1 << 26 }));
  return dirname(packages.find(({ name }) => name === "ms_toollib").manifest_path);
}

function timeCli(path) {
  const start = performance.now();
  execFileSync(CLI, ["read", "--json", path]);
  return performance.now() - start;
}

/** Nothing if it crashes. */
function timeToollib(path, cwd) {
  const env = { ...process.env, PYTHONPATH: join(TARGET, "tools/python") };
  const script = join(ROOT, "tests/bench/toollib_picture.py");
  return parseFloat(spawnSync("/usr/bin/python3", ["-B", script, path], { cwd, env }).stdout);
}

/** Runs in the page, so that the driver's trip is left out. */
async function timeSite(data) {
  const { invoke } = await window.load("api.js");
  const start = performance.now();
  await invoke("read_picture", { data });
  return performance.now() - start;
}

if (!existsSync(FOLDER)) {
  console.log(`Skipped: there is no ${FOLDER}`);
  process.exit();
}
const labels = readFileSync(join(FOLDER, "labels.jsonl"), "utf8").trim().split("\n");
const paths = labels.map((line) => join(FOLDER, JSON.parse(line).file));
const [site, browser, cwd] = [await Site.serve(), await chromium.launch(CHROMIUM), toollibFolder()];
const tab = await Tab.open(await browser.newContext(), site.url);
await tab.waitUntilKeptOffline();
const [native, peer, web] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const path of paths) {
    native.push(timeCli(path));
    peer.push(timeToollib(path, cwd));
    web.push(await tab.run(timeSite, readFileSync(path, "base64")));
  }
}
const median = (times) => quantile(times.filter(Number.isFinite), 0.5);
console.log(HEADING);
ratioRow(
  "The median picture by `read`, beside `ms_toollib`",
  median(native),
  median(peer),
  "ms",
  1,
);
ratioRow("The same on the site, beside `read`", median(web), median(native), "ms", 3);
console.log(
  `ms_toollib crashed on ${peer.filter(Number.isNaN).length / ROUNDS} of ${paths.length}.`,
);
await browser.close();
site.close();
