// Times clicks, in the app or in a browser's tab.

import { setTimeout as sleep } from "node:timers/promises";
import { cell } from "../support/driver.js";
import { layoutOf } from "../support/player.js";
import { FRAME_MS, quantile, ratioRow, row } from "./report.js";

export const CLICKS = 200;

/** From the real button's release to the start of the frame after the one that shows its effect. */
async function timeClick(app, selector, watched) {
  await app.run((watched) => {
    self.timing = new Promise((done) => {
      let released;
      addEventListener("mouseup", (event) => (released = event.timeStamp), {
        once: true,
        capture: true,
      });
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() =>
          requestAnimationFrame(() => done(performance.now() - released)),
        );
      });
      observer.observe(document.querySelector(watched), { childList: true });
    });
  }, watched);
  await app.clickForReal(selector);
  await sleep(60);
  return app.run(() => self.timing);
}

/** Clicks the safe cells in view of one board after another, floods and wins included. */
export async function timePlay(app, layouts, count) {
  const times = [];
  for (let round = 0; times.length < count; round++) {
    const layout = layouts(round);
    await app.invoke("new_game", { layout });
    await app.run(() => document.dispatchEvent(new Event("visibilitychange")));
    await sleep(700);
    for (let turn = 0; turn < 480 && times.length < count; turn++) {
      const [r, c] = [(turn * 7 + 3) % 16, (turn * 11 + (turn >> 4) + 5) % 30];
      const { rows, status } = await app.invoke("state");
      if (status === "won") break;
      if (layout[r][c] === "." && rows[r][c] === ".")
        times.push(await timeClick(app, cell(r, c), "#opened"));
    }
  }
  return times;
}

export async function timeBlank(page, count) {
  const times = [];
  while (times.length < count) times.push(await timeClick(page, "p", "p"));
  return times;
}

/** Without the `most` that their ratio may be, ours may take one frame more. */
export function clickRows(what, ours, peer, most) {
  for (const [name, share] of Object.entries({ median: 0.5, "99th percentile": 0.99 })) {
    const [own, other] = [ours, peer].map((times) => quantile(times, share));
    if (most) ratioRow(`${what}, ${name}`, own, other, "ms", most);
    else row(`${what}, ${name}`, own, other, "ms", "one frame more", own <= other + FRAME_MS);
  }
}

export const scatter = (width, height) => (round) =>
  layoutOf(
    width,
    height,
    (r, c) => Math.abs(Math.sin(r * 12.9 + c * 78.2 + round) * 43758.5) % 1 < 0.206,
  );
