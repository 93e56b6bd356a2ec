import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { App } from "../support/app.js";
import { cell, until } from "../support/driver.js";
import { layoutOf, playToTheEnd } from "../support/player.js";

const FIELD = ["*..*.*", "......", "*.*..*"];
let app;
beforeEach(async () => {
  app = await App.launch();
  // Keys act on the cell under the mouse, so it is moved off the window.
  app.desktop.xdotool("mousemove", 1599, 1199);
});
afterEach(() => app.close());

const focusIs = (pattern) =>
  until(async () => {
    const name = await app.run(
      () => document.activeElement.ariaLabel ?? document.activeElement.innerText.trim(),
    );
    if (!pattern.test(name)) throw new Error(`the focus is on “${name}”`);
    return name;
  });
const says = (pattern) =>
  until(async () => pattern.test(await app.run(() => document.getElementById("live").textContent)));

test("a level is chosen and won by keyboard alone", async () => {
  // Past the offer of a lesson, its close button, Reveal and Flag.
  await app.keys("Down", ...Array(5).fill("Tab"));
  await focusIs(/^Level$/);
  await app.keys("Return");
  await app.waitFor("dialog[open]");
  await app.keys("Tab", "Tab", "Tab", "Tab", "Return");
  await app.waitFor(cell(14, 0));
  await app.pinSeed();
  const press =
    (key) =>
    ([row, col]) =>
      app.keys("ctrl+Home", ...Array(row).fill("Down"), ...Array(col).fill("Right"), key);
  const view = await playToTheEnd(app, { reveal: press("space"), flag: press("f") });
  assert.deepEqual([view.status, view.mines], ["won", 30]);
  await says(/^You won in \d+\.\d\d\ss\. Good practice/);
});

test("Home, End and the page keys move a visible cursor", async () => {
  await app.playOn(layoutOf(12, 20, (row) => row === 0));
  const journey = {
    End: [1, 12],
    Next: [9, 12],
    Home: [9, 1],
    "ctrl+End": [20, 12],
    Prior: [12, 12],
  };
  for (const [key, [row, col]] of Object.entries(journey)) {
    await app.keys(key);
    await focusIs(new RegExp(`^Row ${row}, column ${col}: covered$`));
  }
  assert.equal(await app.run(() => getComputedStyle(document.activeElement).outlineWidth), "3px");
  assert.equal(await app.count("[role=grid] [tabindex]"), 1);
});

test("cells, moves, neighbours, mines left and the time are read out", async () => {
  await app.playOn(FIELD);
  await app.keys("Right", "d");
  await says(/^Opened 1 cell\. 1, 0 flagged, 5 covered$/);
  await app.keys("Left", "m", "Return");
  await says(/^flag\. 5 mines left$/);
  await app.keys("ctrl+End", "n");
  await focusIs(/^Row 1, column 2: 1, 1 flagged, 4 covered$/);
  await app.keys("a");
  await says(/^left flag, right covered, below left covered, below covered, below right covered$/);
  await app.keys("t");
  await says(/^\d+\.\d\d\ss$/);
  await app.keys("l");
  await says(/^5 mines left$/);
  // A tick of the clock is not read out.
  const seconds = await app.text("#seconds");
  await until(async () => (await app.text("#seconds")) !== seconds);
  await says(/^5 mines left$/);
});

test("a held key toggles a flag once", async () => {
  await app.playOn(FIELD);
  await app.keys("Right");
  await app.run(() =>
    addEventListener("keydown", ({ repeat }) => (self.repeats = (self.repeats ?? 0) + repeat)),
  );
  await app.run(() => {
    self.changes = 0;
    new MutationObserver(() => self.changes++).observe(document.getElementById("mines-left"), {
      childList: true,
    });
  });
  app.desktop.xdotool("keydown", "f");
  await until(() => app.run(() => self.repeats > 4)).finally(() =>
    app.desktop.xdotool("keyup", "f"),
  );
  assert.equal(await app.run(() => self.changes), 1);
});

test("keys act on the cell under the mouse, until an arrow takes over", async () => {
  await app.playOn(FIELD);
  await app.mouse(cell(2, 2));
  await app.keys("f", "Left", "f");
  await app.waitForView(({ rows }) => rows[2] === ".FF...");
});

test("the menu pauses, traps the focus, and gives it back to its cell", async () => {
  await app.playOn(FIELD);
  await app.keys("Right", "d", "Escape");
  await app.waitForView(({ status }) => status === "paused");
  await app.waitFor("dialog[open]");
  for (const key of [...Array(9).fill("Tab"), ...Array(9).fill("shift+Tab")]) {
    await app.keys(key);
    assert.ok(
      await app.run(() => document.hasFocus() && !!document.activeElement.closest("dialog")),
    );
  }
  await app.keys("Escape");
  await app.waitForView(({ status }) => status === "playing");
  await focusIs(/^Row 1, column 2/);
  await app.keys("F1");
  await app.waitForText("dialog", /A number counts the mines.*Restart/);
  await app.keys("Escape");
});

test("P pauses and resumes, and F2 restarts", async () => {
  await app.playOn(FIELD);
  await app.keys("Right", "d", "p");
  await app.waitForView(({ status }) => status === "paused");
  await focusIs(/Paused/);
  await app.keys("space");
  await app.waitForView(({ status, opened }) => status === "playing" && opened === 1);
  await app.keys("F2");
  await app.waitForView(({ status }) => status === "ready");
});

test("the arrows step through a review at once, and Space plays it", async () => {
  await app.playOn(["*...*...."]);
  await app.keys("Right", "d", "Left", "d");
  await app.waitForText("#strip", /Its risk was 50%, another cell's 17%/);
  await app.waitOutEnding();
  await app.press("Review");
  await app.waitForText(".talk > p", /Move 2 of 2/);
  await app.keys("Left");
  await app.waitForText(".talk > p", /Move 1 of 2/);
  await app.keys("space");
  await app.waitForText(".moment-bar", /Where the time went/);
  for (const button of ["[aria-label='Previous move']", ".transport > :first-child"])
    await app.mouse(button, "click", 1);
  await app.waitForText(".transport > :first-child", /2×/);
  await app.keys("Left");
  await app.waitForText(".talk > p", /Move 1 of 2/);
  await app.keys("space");
  await app.waitForText(".moment-bar", /Where the time went/);
  await app.keys("Escape");
});

test("in the lesson the keys act on its board at once", async () => {
  await app.press("Menu", "Learn", "Two-minute lesson");
  await app.waitFor(".stage [data-mark]");
  await app.keys("Right", "Right", "space");
  await app.waitForText(".talk > p", /A number counts/);
});
