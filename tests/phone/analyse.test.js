import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, eventually, until } from "../support/driver.js";
import { page, phone } from "./each-test.js";

const says = (pattern) => phone.waitForText(".analysis .talk > p", pattern);
const keeps = (expected) =>
  eventually(async () => {
    const kept = await phone.invoke("kept_position");
    assert.deepEqual(kept, { ...kept, ...expected });
  });
const tapCell = (row, col) => phone.tap(`.analysis ${cell(row, col)}`);
const choose = (value) => phone.tapControl(`[value=${value}]`);

/** The places of the cells with a mark, each as "row,column". */
const marked = (kind) =>
  page.$$eval(`.analysis [data-mark=${kind}]`, (cells) =>
    cells.map((cell) => `${cell.parentNode.ariaRowIndex - 1},${cell.ariaColIndex - 1}`),
  );
const marks = (kind, ...cells) =>
  eventually(async () => assert.deepEqual(await marked(kind), cells));

async function paste(text) {
  await phone.press("Menu", "Analyse", "Paste text");
  await page.fill("textarea", text);
  await phone.press("Analyse this position");
  await page.waitForSelector(".analysis");
}

test("a position is painted, answered after every edit, and undone step by step", async () => {
  await phone.press("Menu", "Analyse", "Paint a position");
  await page.fill("[name=width]", "4");
  await page.fill("[name=height]", "2");
  await page.fill("[name=mines]", "9");
  await phone.press("Done");
  await page.getByRole("alert").getByText(/0.*8/).waitFor();
  await page.fill("[name=mines]", "");
  await phone.press("Done");
  await says(/paint the cells/);
  await tapCell(1, 0);
  await says(/^No cell is surely safe/);
  await tapCell(1, 1);
  await marks("safe", "0,2", "1,2");
  await phone.press("Undo");
  await marks("safe");
  await phone.press("Redo", "flag");
  await tapCell(0, 2);
  await keeps({ rows: ["..F.", "11.."], mines: null });
  await choose("ask");
  await says(/One flag is wrong\. For odds, set the mine total/);
  assert.equal(await phone.count(".analysis [data-odds]"), 0);
});

test("a tap gives a cell's proof or its risk, and a what-if can be taken back", async () => {
  await paste("4x2x2\nHHHH\n11HH");
  await marks("safe", "0,2", "1,2");
  await tapCell(1, 2);
  await says(/1-1 pattern/);
  await tapCell(0, 0);
  await says(/50% risk/);
  await phone.press("Suppose a mine");
  await marks("safe", "0,1", "0,2", "1,2");
  await says(/^Your what-ifs are taken as true/);
  await tapCell(0, 2);
  await until(async () => (await phone.press("(More|What if)"), phone.count(".what-ifs")));
  // The mine beside it is now the one in the last column, whichever cell that is.
  assert.deepEqual(await page.locator(".what-ifs button").allTextContents(), ["1100%"]);
  await phone.press("Suppose it shows 1");
  await keeps({
    whatIfs: [
      { cell: [0, 0], number: null },
      { cell: [0, 2], number: 1 },
    ],
  });
  await tapCell(0, 0);
  await phone.press("Take it back");
  await keeps({ whatIfs: [{ cell: [0, 2], number: 1 }] });
  await phone.press("End what-ifs");
  await keeps({ rows: ["....", "11.."], whatIfs: [] });
});

test("an impossible position circles its numbers, and a cropped edge can explain them", async () => {
  await paste("3x2\nHHH\n31H");
  await says(/^Impossible: the circled number cannot be met/);
  await marks("broken", "1,0");
  await phone.press("Size, mines and edges");
  await phone.tapControl(page.getByText("Left", { exact: true }));
  await phone.press("Done");
  await says(/A cropped position has no odds/);
  await keeps({ rows: ["~...", "~31."] });
  await marks("safe", "0,3", "1,3");
  await marks("known", "0,0", "1,0");
  await phone.press("Play from here");
  await says(/mine total/);
  assert.equal((await phone.invoke("state")).status, "ready");
});

test("editing goes on while an answer is awaited, and a stale answer is never shown", async () => {
  await paste("4x2\nHHHH\n1HHH");
  await says(/^No cell is surely safe/);
  await choose("paint");
  await phone.hold("analyse");
  await tapCell(1, 1);
  await says(/Thinking/);
  await phone.press("2");
  await tapCell(1, 3);
  await tapCell(1, 1);
  await keeps({ rows: ["....", "12.2"] });
  await page.evaluate(() => {
    const text = document.querySelector(".analysis .talk > p");
    window.said = [];
    new MutationObserver(() => window.said.push(text.textContent)).observe(text, {
      childList: true,
    });
  });
  await phone.release("analyse", { result: { kind: "too-complex" } });
  await says(/1 cell is surely a mine/);
  assert.doesNotMatch(`${await page.evaluate(() => window.said)}`, /tangled/);
  assert.equal((await phone.sent("analyse")).length, 3);
});

test("a copied position reads back, and is played on a layout that fits it", async () => {
  await paste("Where next?\n```\n5x3x4\n0 1 F ? ?\n0 1 2 ? ?\n0 0 1 ? ?\n```");
  const position = await until(async () => {
    const kept = await phone.invoke("kept_position");
    return kept.rows[0] === "01F.." && kept;
  });
  await phone.press("Copy");
  const text = await page.locator("textarea").inputValue();
  assert.deepEqual((await phone.invoke("read_text", { text })).position, position);
  await phone.press("Close", "Play from here");
  await phone.waitForCount("dialog", 0);
  const { rows, mines, origin, status } = await phone.invoke("state");
  assert.deepEqual([rows, mines, origin, status], [position.rows, 4, "known", "playing"]);
});

test("the running game is taken only when asked for, and a review gives any of its moves", async () => {
  const helped = async () => (await phone.invoke("game_result")).summary.helped;
  await phone.playOn(["*...*", ".....", "*...."]);
  await phone.tap(cell(1, 2));
  const { rows } = await phone.waitForView(({ status }) => status === "playing");
  await paste("2x1x1\n1H");
  await phone.waitForView(({ status }) => status === "paused");
  await phone.press("Close", "Close", "Close");
  assert.deepEqual((await phone.waitForView(({ status }) => status === "playing")).rows, rows);
  await phone.tap(cell(0, 0));
  await phone.waitForView(({ status }) => status === "lost");
  await phone.waitOutEnding();
  await phone.press("Review");
  await page.waitForSelector(".stage [data-mark=played]");
  await phone.press("Analyse this position");
  await keeps({ rows, mines: 3 });
  assert.equal(await helped(), false);

  await phone.playOn(["*...*", ".....", "*...."]);
  await phone.tap(cell(1, 2));
  await phone.press("Menu", "Analyse", "Take my current game");
  await says(/safe/);
  const { id } = await phone.invoke("state");
  await phone.press("Play from here", "Keep my game");
  assert.equal((await phone.invoke("state")).id, id);
  await phone.invoke("resume");
  await phone.invoke("reveal", { row: 0, col: 0 });
  assert.equal(await helped(), true);
});

test("text that is wrong is refused with its line, and the position in hand stays", async () => {
  await paste("2x1x1\n1H");
  await keeps({ rows: ["1."] });
  await phone.press("Close", "Paste text");
  await page.fill("textarea", "3x2x1\n1HH\n1H");
  await phone.press("Open");
  await page.getByText(/Line 3/).waitFor();
  await phone.press("Close", "Go on with my last position");
  await marks("known", "0,1");
});

test("a position too large for the screen opens at its answer", async () => {
  const rows = Array(29).fill("H".repeat(30));
  await paste([...rows, `${"H".repeat(29)}0`].join("\n"));
  await marks("safe", "28,28", "28,29", "29,28");
  const { x, y } = await phone.centre(`.analysis ${cell(28, 28)}`);
  const markAt = ([x, y]) => document.elementFromPoint(x, y)?.closest(".cell")?.dataset.mark;
  assert.equal(await page.evaluate(markAt, [x, y]), "safe");
});

test("a paste is drawn with its unused lines, and the player chooses between two readings", async () => {
  const drawn = () =>
    page.$$eval(".preview", (boards) =>
      boards.map((board) => [...board.querySelectorAll(".cell")].map((it) => it.classList[1][0])),
    );
  const shows = (...boards) =>
    eventually(async () =>
      assert.deepEqual(
        (await drawn()).map((it) => it.join("")),
        boards,
      ),
    );
  await phone.press("Menu", "Analyse", "Paste text");
  await page.fill("textarea", "<b>Where next?</b>\n1 *\n2 #\n# #\nMines left: 1");
  await shows("nfnccc");
  await phone.see("A position of 2 × 3, with 2 mines in all.");
  assert.equal(await phone.text(".unused li"), "<b>Where next?</b>");

  await page.fill("textarea", "*.\n..");
  await shows("cccc");

  await page.fill("textarea", "🟦🟦🟦🟦\n1221\n⬜⬜⬜⬜");
  await shows("ccccnnnnnnnn", "nnnnnnnncccc");
  assert.equal(await page.locator("dialog .primary:visible").count(), 0);
  await phone.press("Reading 2");
  await marks("safe", "2,0", "2,3");
});
