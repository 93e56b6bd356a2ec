// The choice of a mode, and that the screen speaks of the running game and not of the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, eventually } from "../support/driver.js";
import { page, phone } from "./each-test.js";

async function choose(mode) {
  await phone.tapControl(`[name=mode][value=${mode}]`);
  await phone.waitFor(`.mode-options[data-mode=${mode}]`);
}

async function assertStored(wanted) {
  await eventually(async () => {
    const stored = await phone.invoke("settings");
    assert.deepEqual(stored, { ...stored, ...wanted });
  });
}

const options = () =>
  page.$$eval(".mode-options > label", (all) =>
    all.map((it) => it.firstChild.firstChild.textContent),
  );

test("each mode has only its own options, stays in its place, and is named in the header", async () => {
  await phone.begin({ setup: { width: 10, height: 10, mines: 10 } });
  await phone.press("Level", "Mode");
  await phone.frames();
  const before = await phone.box(".mode");
  const modes = [
    ["fair", "Fair", ["First click", "Strict"], { noGuess: false, rules: "fair" }],
    ["classic", "Classic", ["First click"], { noGuess: false, rules: "classic" }],
    ["ranked", "Ranked", [], { ranked: true, deal: "safe" }],
    ["no-guess", "No guessing", ["Difficulty", "Strict"], { noGuess: true, deal: "opening" }],
  ];
  for (const [mode, name, own, stored] of modes) {
    await choose(mode);
    await assertStored(stored);
    assert.deepEqual(await options(), own);
    await phone.waitForText("#level-name", RegExp(`^[^·]+ · ${name}$`));
    assert.deepEqual(await phone.box(".mode"), before);
  }
});

test("leaving Ranked brings back the level, the options and the controls", async () => {
  const own = {
    level: { width: 10, height: 20, mines: 50 },
    grade: "hard",
    rules: "strict",
    tapFlags: true,
  };
  await phone.configure(own);
  await phone.press("Level", "Mode");
  await choose("ranked");
  await phone.reload();
  await phone.press("Level", "Mode");
  await choose("no-guess");
  await assertStored({ ...own, noGuess: true, clickChords: true, ranked: false });
  assert.equal(await phone.text(".card[aria-current=true] span:first-child"), "Hell");
});

test("Fair rules that were stored with No guessing stay through a change of difficulty", async () => {
  await phone.configure({ rules: "fair" });
  await phone.press("Level", "Mode");
  await phone.pick("Difficulty", "Hard logic");
  await assertStored({ noGuess: true, grade: "hard", rules: "fair" });
});

test("the header and Help go on speaking of the game under way", async () => {
  await phone.invoke("change_deal", { noGuess: false, deal: "safe", grade: null });
  await phone.invoke("start_level", { width: 16, height: 16, mines: 40 });
  await phone.reload();
  await phone.tap(cell(3, 3));
  await phone.waitForView(({ opened }) => opened > 0);
  for (const mode of ["ranked", "no-guess"]) {
    await phone.press("Level", "Mode");
    await choose(mode);
    await phone.see("from the next board on");
    await phone.press("Close", "Menu", "Help");
    await phone.waitForText("dialog", /In this game you may have to guess/);
    assert.equal(await phone.text("#level-name"), "Intermediate · Classic");
    await phone.press("Close", "Close");
  }
  await phone.playOn(["*..", "..."]);
  assert.equal(await phone.text("#level-name"), "3×2/1 · Classic · Practice");
});

test("a Custom board that needs a guess is refused in the form, and so is the mode for it", async () => {
  const before = await phone.invoke("state");
  await phone.press("Level", "More levels", "Custom");
  for (const [name, value] of Object.entries({ width: "2", height: "20", mines: "9" }))
    await page.fill(`[name=${name}]`, value);
  await phone.press("Start");
  await phone.waitForText("form .problem", /No such board was found/);
  assert.deepEqual(await phone.invoke("state"), before);
  await phone.press("Mode");
  await choose("classic");
  await phone.press("Start");
  await phone.waitForView(({ width }) => width === 2);
  await phone.press("Level", "Mode");
  await phone.tapControl("[value=no-guess]");
  await phone.waitForText(".modes .problem", /No such board was found/);
  await phone.waitFor("[value=classic]:checked");
});
