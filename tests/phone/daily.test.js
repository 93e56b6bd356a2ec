import assert from "node:assert/strict";
import { after, before, beforeEach, test } from "node:test";
import { cell } from "../support/app.js";
import { until } from "../support/desktop.js";
import { Phone } from "../support/phone.js";
import { cli } from "../support/player.js";

let phone;
before(async () => (phone = await Phone.launch()));
beforeEach(() => phone.reset());
after(() => phone.close());

const state = () => phone.app.invoke("state");
const waitForText = (text) => phone.page.getByText(text).last().waitFor();
const cellsOf = (rows, symbol) =>
  rows.flatMap((text, row) => [...text].flatMap((it, col) => (it === symbol ? [[row, col]] : [])));

async function openCalendar() {
  await phone.tapControl("#level");
  await phone.press("Today's puzzle");
  await phone.page.waitForSelector(".calendar");
}

/** The footer ignores taps for half a second after a game's end. */
async function endAt(at, headline) {
  await phone.tap(cell(...at));
  await waitForText(headline);
  await phone.page.waitForTimeout(700);
}

test("today's puzzle is solved and shared, and the game that it interrupted comes back", async () => {
  await phone.tap(cell(3, 3));
  const interrupted = await until(async () => (await state()).opened > 0 && state());
  await openCalendar();
  await phone.press("Play");
  const { daily } = await until(async () => (await state()).daily && state());
  const mines = cli(["daily", `--date=${daily.date}`]).rows;

  // One number is left for the finger. No flood can reach it, as it touches no empty cell.
  const near = ([row, col], cells) => cells.some(([r, c]) => Math.hypot(r - row, c - col) < 2);
  const safe = cellsOf(mines, ".");
  const empty = safe.filter((at) => !near(at, cellsOf(mines, "*")));
  const last = safe.find((at) => !near(at, empty));
  for (const [row, col] of safe.filter((at) => at !== last)) {
    await phone.app.invoke("reveal", { row, col, only: "open" });
  }
  await endAt(last, "You won");

  await phone.press("Share");
  const shared = await phone.page.inputValue("textarea");
  assert.match(shared, RegExp(`^Minesweeper daily ${daily.date}\nSolved in [\\d.]+ s$`));
  await phone.press("Close");
  await waitForText("Streak: 1 day");
  assert.equal(await phone.page.getAttribute(".day.won", "name"), daily.date);
  await phone.press("Share");
  assert.equal(await phone.page.inputValue("textarea"), shared);

  await phone.reload();
  await phone.press("Go back");
  const back = await until(async () => (await state()).id === interrupted.id && state());
  assert.equal(back.opened, interrupted.opened);
});

test("the way back stays on the screen during a puzzle, and Restart takes it too", async () => {
  await phone.tap(cell(3, 3));
  const interrupted = await until(async () => (await state()).opened > 0 && state());
  await phone.app.invoke("daily", { date: "2026-01-05" });
  await phone.page.clock.install();
  await phone.reload();
  await waitForText("Back to the game you left");
  await phone.page.clock.fastForward(11_000);
  await phone.tapControl("#restart");
  await phone.page.getByText("Easy", { exact: true }).waitFor();
  assert.equal((await state()).id, interrupted.id);
  assert.doesNotMatch(await phone.page.innerText("#strip"), /Back to/);
});

test("a past day is late, and a day to come cannot be chosen", async () => {
  await openCalendar();
  const { today } = await phone.app.invoke("daily_calendar");
  const open = await phone.page.$$eval(".day:enabled", (days) => days.map((day) => day.name));
  assert.equal(open.at(-1), today);
  assert.ok(await phone.page.isDisabled("[name=next]"));
  await phone.tapControl("[name=previous]");
  await waitForText("counts as late");
  await phone.press("Play");
  const { daily } = await until(async () => (await state()).daily && state());
  assert.ok(daily.late && daily.date < today);

  await openCalendar();
  await phone.tapControl("[name=previous]");
  await waitForText("Under way · Late");
});

test("Strict rules are chosen in Level, say why a guess lost, and let it be undone", async () => {
  // A seeded board keeps its setup, so the change needs one that is dealt at random.
  await phone.app.invoke("next_game");
  await phone.tapControl("#level");
  await phone.press("More");
  await phone.tapControl("[value=strict]");
  await until(async () => (await state()).rules === "strict");
  await phone.reload();
  assert.match(await phone.page.textContent("#level-name"), /Strict/);

  const setup = { width: 10, height: 10, mines: 25, deal: "no-guess", rules: "strict", seed: "a" };
  await phone.app.invoke("new_game", { setup });
  const before = await phone.app.invoke("reveal", { row: 0, col: 0 });
  await phone.reload();
  await endAt([9, 9], "under Strict rules");
  await phone.press("Undo last move");
  const undone = await until(async () => (await state()).status === "playing" && state());
  assert.deepEqual([undone.rows, undone.rules], [before.rows, "strict"]);
});
