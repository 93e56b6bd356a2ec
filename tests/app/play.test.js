import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { App } from "../support/app.js";
import { cell } from "../support/driver.js";
import { CORNERS } from "../support/player.js";

let app;
beforeEach(async () => (app = await App.launch()));
afterEach(() => app.close());

test("a new player starts on Easy, in Reveal", async () => {
  assert.equal(await app.count("[role=grid] [role=gridcell]"), 100);
  assert.equal(await app.text("footer"), "Reveal Flag Level");
  assert.equal(await app.text("footer [aria-pressed=true]"), "Reveal");
  assert.deepEqual([await app.text("#seconds"), await app.text("#mines-left")], ["0", "10"]);
  await app.pinSeed();
  await app.click(cell(4, 4));
  await app.waitForView((view) => view.rows[4][4] === "0");
  await app.waitForText("#seconds", /^[1-9]$/);
});

test("a game is won with the footer buttons, and its card is clear of the board", async () => {
  await app.playOn(CORNERS);
  const before = await app.box("[role=grid]");
  await app.click(cell(2, 0));
  await app.waitForText("#opened", /^8 \/ 10$/);
  await app.press("Flag");
  await app.click(cell(0, 0));
  await app.waitForText("#mines-left", /^1$/);
  await app.press("Reveal");
  for (const col of [0, 1, 2]) await app.click(cell(0, col));
  await app.waitForText("#strip", /You won \d+\.\d\d s/);
  assert.match(await app.text("footer"), /^New board .*Level$/);
  // This board has room for the card, so no cell moves.
  assert.deepEqual(await app.box("[role=grid]"), before);
  assert.ok((await app.box("#strip")).top >= before.bottom);
});

test("a loss marks the mines, the blast and the wrong flag, and survives a reload", async () => {
  await app.playOn(CORNERS);
  await app.click(cell(1, 1));
  await app.press("Flag");
  await app.click(cell(0, 1));
  await app.click(cell(1, 1));
  await app.waitForText("#strip", /That was a mine/);
  await app.reload();
  const kinds = [`${cell(0, 0)}.blast`, `${cell(0, 1)}.wrong-flag`, `${cell(0, 3)}.mine`];
  assert.equal(await app.count(kinds.join()), 3);
  assert.match(await app.text("#strip"), /That was a mine/);
});

test("a reload leaves a game running", async () => {
  await app.playOn(CORNERS);
  await app.click(cell(1, 1));
  await app.waitForText(cell(1, 1), /1/);
  await app.reload();
  assert.deepEqual(
    [await app.text(cell(1, 1)), (await app.invoke("state")).status],
    ["1", "playing"],
  );
});

test("New board ignores a tap that was on its way, then starts in Reveal", async () => {
  await app.playOn(CORNERS);
  await app.click(cell(1, 1));
  await app.press("Flag");
  await app.click(cell(0, 1));
  await app.run(() => {
    const again = document.getElementById("again");
    const observer = new MutationObserver(() => (again.click(), observer.disconnect()));
    observer.observe(again, { attributes: true });
  });
  await app.click(cell(1, 1));
  await app.waitForText("#strip", /That was a mine/);
  await app.waitOutEnding();
  assert.equal((await app.invoke("state")).status, "lost");
  await app.press("New board");
  await app.waitForView((view) => view.status === "ready");
  await app.waitForText("footer [aria-pressed=true]", /Reveal/);
});

test("a right click flags in either mode, and the count goes below zero", async () => {
  await app.playOn(["*..", "..."]);
  await app.mouse(cell(1, 1), "click", 3);
  await app.press("Flag");
  await app.mouse(cell(1, 2), "click", 3);
  await app.waitForText("#mines-left", /^-1$/);
  await app.press("Restart");
  await app.waitForText("#mines-left", /^10$/);
});

test("dismissing the Level dialog keeps the game, and choosing a level starts it", async () => {
  await app.playOn(CORNERS);
  await app.click(cell(1, 1));
  await app.press("Level", "More levels");
  await app.waitForText("dialog", /Hell 50 mines 10 × 20.*Expert 99 mines 30 × 16/);
  await app.press("Close");
  await app.waitForView((view) => view.rows[1][1] === "1");
  await app.press("Level");
  await app.press("Normal");
  await app.waitForCount("[role=gridcell]", 150);
  assert.equal(await app.count("dialog[open]"), 0);
});

test("a bad Custom field is refused with its range, and the game is untouched", async () => {
  const before = await app.invoke("state");
  await app.press("Level");
  await app.press("More levels", "Custom");
  const attempts = [
    [["", "9", "9"], /Width .* 1 to 255/],
    [["9", "nine", "9"], /Height .* 1 to 255/],
    [["9", "9", "73"], /Mines .* 0 to 72/],
    [["8", "9", ""], /Mines .* 0 to 63/],
    [["7", "9", "-1"], /Mines .* 0 to 54/],
  ];
  const submit = async (values) => {
    for (const [index, name] of ["width", "height", "mines"].entries()) {
      await app.type(`[name=${name}]`, values[index]);
    }
    await app.press("Start");
  };
  for (const [values, message] of attempts) {
    await submit(values);
    await app.waitForText("dialog .problem", message);
  }
  assert.deepEqual(await app.invoke("state"), before);
  await submit([" 12", "７", "9"]);
  await app.waitForView(({ width, height }) => width === 12 && height === 7);
});

test("on a phone a 10-column level fills the width, and only scrolls up and down", async () => {
  await app.press("Level");
  await app.press("Hell");
  await app.waitForView((view) => view.mines === 50);
  for (const width of [360, 320]) {
    await app.resize(width, 640);
    const grid = await app.box("[role=grid]");
    assert.ok(grid.width >= width - 10 && grid.left >= 0 && grid.right <= width);
    assert.ok((await app.box(cell(0, 0))).width >= 32);
    const overflow = await app.run(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } =
        document.querySelector(".scroller");
      return [scrollWidth > clientWidth, scrollHeight > clientHeight];
    });
    assert.deepEqual(overflow, [false, true]);
    assert.equal((await app.box("footer")).bottom, 640);
  }
});
