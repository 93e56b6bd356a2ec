// Retakes the pictures in docs/images from the real app. Run it through scripts/screenshots.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App, ROOT } from "../support/app.js";
import { solve } from "../support/player.js";

const app = await App.launch({ compositing: true });
const shoot = (name) => app.screenshot(join(ROOT, "docs/images", `${name}.png`));

/** Plays a seeded game by logic, flagging as it goes, until `enough` says to stop. */
async function playUntil(level, seed, enough) {
  await app.invoke("new_game", { setup: { ...level, deal: "no-guess", grade: "medium", seed } });
  let view = await app.invoke("reveal", { row: 4, col: 4 });
  for (;;) {
    const { proof } = solve(view, "--explain");
    for (const [row, col] of proof
      .filter((step) => step.technique === "single")
      .flatMap((step) => step.mineCells)) {
      view = await app.invoke("flag", { row, col, mark: "flag" });
    }
    if (enough(view, proof.at(-1))) return app.reload().then(() => view);
    await sleep(150);
    for (const [row, col] of proof.at(-1).safeCells)
      view = await app.invoke("reveal", { row, col, only: "open" });
  }
}

const SMALL = { width: 10, height: 10, mines: 16 };
await app.resize(360, 640);
await app.configure({ helpExplained: true });
await playUntil(SMALL, "game", ({ opened }) => opened > 45);
await shoot("game");

await playUntil(SMALL, "hint", (_, step) => step.technique === "pair");
for (const name of ["Hint", "More", "More"]) await app.press(name);
await shoot("hint");

await app.configure({ theme: "dark", language: "zh" });
const { probability } = solve(await playUntil(SMALL, "review", ({ opened }) => opened > 40));
for (const [row, chances] of probability.entries()) {
  for (const [col, chance] of chances.entries())
    if (chance > 0.3 && chance < 1) await app.invoke("reveal", { row, col });
}
await app.reload();
await sleep(600);
await app.press("复盘");
await app.waitFor(".stage [data-mark=played]");
await shoot("review");
await app.close();
