// The site in Chromium beside the app and a blank page. Run it through scripts/bench-app.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { App } from "../support/app.js";
import { TARGET, scratchFolder } from "../support/folders.js";
import { MOST_FIRST_VISIT_KIB, Site, firstVisitKib } from "../support/site.js";
import { CHROMIUM, Tab } from "../support/tab.js";
import { CLICKS, clickRows, scatter, timeBlank, timePlay } from "./click.js";
import { HEADING, ratioRow } from "./report.js";

const ROUNDS = 7;
const BLANK_PAGE = "data:text/html,<p onmouseup='this.textContent++'>0</p>";

/** Runs in the page, so that the driver's trip is left out. Both hosts get the same commands. */
async function timeWork(round) {
  const { invoke } = await import(new URL("api.js", document.querySelector("script[src]").src));
  const times = {};
  const timed = async (what, command, args) => {
    const start = performance.now();
    const answer = await invoke(command, args);
    times[what] = (times[what] ?? 0) + performance.now() - start;
    return answer;
  };
  const begin = (width, height, mines, deal, game) =>
    invoke("new_game", { setup: { width, height, mines, deal, seed: `${round} ${game}` } });
  // This waits until the last game is stored, which would otherwise be timed with the next command.
  const settle = () => invoke("played_levels");

  for (let game = 0; game < 10; game++) {
    await begin(30, 16, 190, "no-guess", game).then(settle);
    await timed("Ten no-guess deals of 30×16/190", "reveal", { row: 8, col: 15 });
  }
  for (let game = 0; game < 5; game++) {
    await begin(30, 16, 99, "opening", game);
    let view = await invoke("reveal", { row: 3, col: 3 });
    while (view.status === "playing") {
      await settle();
      const advice = await timed("Every hint of five ordinary Expert games", "hint");
      const [row, col] = advice.proof?.at(-1).safeCells[0] ?? advice.bestGuess.cell;
      view = await invoke("reveal", { row, col });
    }
    await settle();
    await timed("The reviews of those games", "review_report");
  }
  return times;
}

async function benchSize() {
  const browser = await chromium.launch(CHROMIUM);
  const what = "A first visit until its first move, each file gzipped, beside the limit";
  ratioRow(what, await firstVisitKib(browser), MOST_FIRST_VISIT_KIB, "KiB", 1);
  await browser.close();
}

async function benchWork(tab) {
  const app = await App.launch({ binary: join(TARGET, "release/minesweeper") });
  const [web, native] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    web.push(await tab.run(timeWork, round));
    native.push(await app.run(timeWork, round));
  }
  await app.close();
  for (const what of Object.keys(web[0])) {
    const mean = (rounds) => rounds.reduce((sum, times) => sum + times[what], 0) / ROUNDS;
    ratioRow(`${what}, beside the app`, mean(web), mean(native), "ms", 2);
  }
}

async function benchClicks(tab, context) {
  const [blank, ours, peer] = [await Tab.open(context, BLANK_PAGE, "p"), [], []];
  for (let round = 0; round < 3; round++) {
    await tab.page.bringToFront();
    ours.push(...(await timePlay(tab, scatter(30, 16), CLICKS)));
    await blank.page.bringToFront();
    peer.push(...(await timeBlank(blank, CLICKS)));
  }
  clickRows("Click to frame on Expert, beside a blank page", ours, peer);
}

const site = await Site.serve();
// A context without a profile would keep the games in memory.
const context = await chromium.launchPersistentContext(scratchFolder(), CHROMIUM);
const tab = await Tab.open(context, site.url);
await tab.waitUntilKeptOffline();
console.log(HEADING);
await benchSize();
await benchWork(tab);
await benchClicks(tab, context);
await context.close();
site.close();
