import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { cell } from "../support/app.js";
import { until } from "../support/desktop.js";
import { Phone } from "../support/phone.js";
import { finishGame } from "../support/player.js";
import { SlowCore } from "./slow-core.js";

const CANCELLED = { refusal: { code: "cancelled" } };

const phone = await Phone.launch();
let core;
beforeEach(async () => {
  await phone.reset();
  core = await SlowCore.attach(phone);
});
after(() => phone.close());

const see = (text) => phone.page.getByText(text).locator("visible=true").first().waitFor();
const titles = () => phone.page.locator("dialog[open] h2").allTextContents();
const waitForTitles = (...expected) => until(async () => `${await titles()}` === `${expected}`);
const waitForBar = (value) => phone.page.waitForSelector(`dialog progress[value="${value}"]`);
const position = () => phone.app.invoke("practice", { technique: "single" });

async function openFromMenu(name) {
  await phone.press("Menu");
  await waitForTitles("Menu");
  await phone.press(name);
  await waitForTitles("Menu", name);
}

async function closeSheets() {
  for (let open = (await titles()).length; open > 0; open--) {
    await phone.press("Close");
    await until(async () => (await phone.page.locator("dialog").count()) < open);
  }
}

async function searchMistakes() {
  await core.hold("practice");
  await core.answer({ practice_progress: 0.25 });
  await openFromMenu("Learn");
  await phone.press("My mistakes");
  await waitForBar(0.25);
}

async function pressReview() {
  // The footer ignores taps for half a second after a game's end.
  await phone.page.waitForTimeout(700);
  await phone.press("Review");
  await core.waitForSent("timeline");
}

async function showLostGame() {
  await finishGame(phone.app, "lost");
  await phone.reload();
  await see("The numbers gave it away");
}

test("the search of My mistakes shows its progress, and can be cancelled", async () => {
  await searchMistakes();
  await phone.press("Cancel");
  assert.deepEqual(await core.waitForSent("cancel"), ["cancel_practice"]);
  await core.release("practice", CANCELLED);
  await see("Cancelled.");
  assert.equal(await phone.page.locator(".long-work").isVisible(), false);
});

test("leaving cancels the search, and My mistakes does not open over the game", async () => {
  await searchMistakes();
  await closeSheets();
  await phone.tap(cell(3, 3));
  await phone.app.waitForView(({ status }) => status === "playing");
  await core.release("practice", { result: await position() });
  assert.deepEqual([await titles(), await core.sent("cancel")], [[], ["cancel_practice"]]);
});

test("a slow Skip shows its progress, and cancelling it returns to the position", async () => {
  await searchMistakes();
  await core.release("practice", { result: await position() });
  await see("Open a cell");
  await core.hold("practice");
  await phone.page.getByRole("button", { name: "Skip" }).evaluate((skip) => {
    skip.click();
    skip.click();
  });
  await phone.page.waitForSelector('.talk progress[value="0.25"]');
  await phone.press("Cancel");
  assert.deepEqual(await core.waitForSent("cancel"), ["cancel_practice"]);
  await core.release("practice", CANCELLED);
  await see("Open a cell");
  assert.equal((await core.sent("practice")).filter((name) => name === "practice").length, 2);
});

test("a viewer that loads slowly does not open over the next game", async () => {
  await showLostGame();
  await core.hold("timeline");
  await pressReview();
  await phone.press("Restart");
  await phone.app.waitForView(({ status }) => status === "ready");
  await core.release("timeline");
  assert.deepEqual(await titles(), []);
});

test("two presses while a sheet loads open it once", async () => {
  await showLostGame();
  await core.hold("game_result");
  const before = (await core.sent("game_result")).length;
  for (let press = 0; press < 2; press++) await phone.tapControl("#strip .result");
  await core.release("game_result");
  assert.equal((await core.sent("game_result")).length, before + 1);
  assert.deepEqual(await titles(), ["Lost · Mini"]);
});

test("the second click of a double click does not close the sheet that the first opened", async () => {
  const { mouse } = phone.page;
  const { x, y } = await phone.centre("#menu");
  await mouse.click(x, y);
  await waitForTitles("Menu");
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  assert.deepEqual(await titles(), ["Menu"]);
  await mouse.click(x, y);
  await waitForTitles();
});

test("a review that is cancelled under its viewer says so, and can be run again", async () => {
  await showLostGame();
  await core.hold("review_report");
  await pressReview();
  await see("Thinking…");
  await core.release("review_report", CANCELLED);
  await see("The review was stopped");
  await phone.press("Review again");
  await see("A mistake: the numbers showed");
});

test("leaving My games lets the upkeep go on, and only Cancel stops it", async () => {
  await core.hold("played_levels");
  await core.answer({ upkeep_progress: 0.5 });
  await openFromMenu("My games");
  for (const tab of ["history", "data", "statistics"]) {
    await phone.tapControl(`[value=${tab}]`);
    await waitForBar(0.5);
  }
  await closeSheets();
  assert.deepEqual(await core.sent("cancel"), []);
  await openFromMenu("My games");
  await waitForBar(0.5);
  await phone.press("Cancel");
  assert.deepEqual(await core.waitForSent("cancel"), ["cancel_upkeep"]);
  await core.answer({ upkeep_progress: null });
  await core.release("played_levels", CANCELLED);
  await see("Stopped.");
  await phone.press("Continue");
  await see(/No games here yet|None of your games counts here yet/);
});

test("My games follows an import in the background, and lists its games when it ends", async () => {
  await core.answer({ transfer_progress: 0.5, list_games: [] });
  await openFromMenu("My games");
  await waitForBar(0.5);
  await phone.tapControl("[value=data]");
  await phone.page.waitForSelector(".data .entry:disabled");
  await phone.tapControl("[value=history]");
  await see("No games here yet");
  await finishGame(phone.app, "won");
  const { summary } = await phone.app.invoke("game_result");
  await core.answer({ transfer_progress: null, list_games: [{ ...summary, startedAt: 9e18 }] });
  await phone.page.waitForSelector(".game-row");
  assert.match(await phone.page.textContent(".game-row .muted"), /^–/);
  assert.equal(await phone.page.locator(".long-work").count(), 0);
});

test("a folder import pauses the game until its report closes, and reads as cancelled", async () => {
  await phone.tap(cell(3, 3));
  await phone.page.waitForFunction(() => document.querySelector("#progress").value > 0);
  await core.hold("open_files");
  await core.answer({ transfer_progress: 0.5 });
  await core.emit("files");
  await waitForBar(0.5);
  await phone.app.waitForView(({ status }) => status === "paused");
  await phone.press("Cancel");
  assert.deepEqual(await core.waitForSent("cancel"), ["cancel_transfer"]);
  const merged = { added: 1, known: 2 };
  const result = { kind: "report", merged, repeated: 1, unread: [], cancelled: true };
  await core.release("open_files", { result });
  await waitForTitles("Import cancelled");
  await see("Imported 1 game; 2 were already here. 1 file held the same game as another file.");
  await phone.app.waitForView(({ status }) => status === "paused");
  await closeSheets();
  await phone.app.waitForView(({ status }) => status === "playing");
});

test("an export that lacks games warns beside its result, until the next one is whole", async () => {
  await openFromMenu("My games");
  await phone.tapControl("[value=data]");
  await core.answer({ export_history: { games: 5, leftOut: 1 } });
  await phone.press("Export everything");
  await see("Exported 5 games.");
  assert.match(await phone.page.textContent(".data [role=alert]"), /incomplete: 1 damaged game /);
  await core.answer({ export_history: { games: 6, leftOut: 0 } });
  await phone.press("Export for a spreadsheet");
  await see("Exported 6 games.");
  assert.equal(await phone.page.textContent(".data [role=alert]"), "");
});

test("the page follows settings that the core has changed by itself", async () => {
  await phone.app.invoke("update_settings", { changes: { language: "zh" } });
  await core.emit("settings");
  await phone.page.waitForSelector("html[lang=zh-Hans]");
  assert.equal((await phone.page.textContent("#level")).trim(), "等级");
});
