import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { cell } from "../support/app.js";
import { until } from "../support/desktop.js";
import { Phone } from "../support/phone.js";
import { SlowCore } from "./slow-core.js";

const phone = await Phone.launch();
const { app } = phone;
let page;
beforeEach(async () => {
  await phone.reset();
  page = phone.page;
});
after(() => phone.close());

const eventually = (check) => until(async () => (await check()) ?? true);
const says = (pattern) =>
  eventually(async () => assert.match(await page.innerText(".analysis .talk > p"), pattern));
const keeps = (expected) =>
  eventually(async () => {
    const kept = await app.invoke("kept_position");
    assert.deepEqual(kept, { ...kept, ...expected });
  });
const tapCell = (row, col) => phone.tap(`.analysis ${cell(row, col)}`);
const choose = (value) => phone.tapControl(`[value=${value}]`);

async function press(...names) {
  for (const name of names) await phone.press(name);
}

/** The places of the cells with a mark, each as "row,column". */
const marked = (kind) =>
  page.$$eval(`.analysis [data-mark=${kind}]`, (cells) =>
    cells.map((cell) => `${cell.parentNode.ariaRowIndex - 1},${cell.ariaColIndex - 1}`),
  );
const marks = (kind, ...cells) =>
  eventually(async () => assert.deepEqual(await marked(kind), cells));

async function paste(text) {
  await press("Menu", "Analyse", "Paste text");
  await page.fill("textarea", text);
  await press("Analyse this position");
  await page.waitForSelector(".analysis");
}

test("a position is painted, answered after every edit, and undone step by step", async () => {
  await press("Menu", "Analyse", "Paint a position");
  await page.fill("[name=width]", "4");
  await page.fill("[name=height]", "2");
  await page.fill("[name=mines]", "9");
  await press("Done");
  await page.getByRole("alert").getByText(/0.*8/).waitFor();
  await page.fill("[name=mines]", "");
  await press("Done");
  await says(/paint the cells/);
  await tapCell(1, 0);
  await says(/^No cell is surely safe/);
  await tapCell(1, 1);
  await marks("safe", "0,2", "1,2");
  await press("Undo");
  await marks("safe");
  await press("Redo", "flag");
  await tapCell(0, 2);
  await keeps({ rows: ["..F.", "11.."], mines: null });
  await choose("ask");
  await says(/One flag is wrong\. For odds, set the mine total/);
  assert.equal(await page.locator(".analysis [data-odds]").count(), 0);
});

test("a tap gives a cell's proof or its risk, and a what-if can be taken back", async () => {
  await paste("4x2x2\nHHHH\n11HH");
  await marks("safe", "0,2", "1,2");
  await tapCell(1, 2);
  await says(/1-1 pattern/);
  await tapCell(0, 0);
  await says(/50% risk/);
  await press("Suppose a mine");
  await marks("safe", "0,1", "0,2", "1,2");
  await says(/^Your what-ifs are taken as true/);
  await tapCell(0, 2);
  await until(async () => (await press("(More|What if)"), page.locator(".what-ifs").count()));
  // The mine beside it is now the one in the last column, whichever cell that is.
  assert.deepEqual(await page.locator(".what-ifs button").allTextContents(), ["1100%"]);
  await press("Suppose it shows 1");
  await keeps({
    whatIfs: [
      { cell: [0, 0], number: null },
      { cell: [0, 2], number: 1 },
    ],
  });
  await tapCell(0, 0);
  await press("Take it back");
  await keeps({ whatIfs: [{ cell: [0, 2], number: 1 }] });
  await press("End what-ifs");
  await keeps({ rows: ["....", "11.."], whatIfs: [] });
});

test("an impossible position circles its numbers, and a cropped edge can explain them", async () => {
  await paste("3x2\nHHH\n31H");
  await says(/^Impossible: the circled number cannot be met/);
  await marks("broken", "1,0");
  await press("Size, mines and edges");
  await phone.pace.tap(page.getByText("Left", { exact: true }));
  await press("Done");
  await says(/A cropped position has no odds/);
  await keeps({ rows: ["~...", "~31."] });
  await marks("safe", "0,3", "1,3");
  await marks("known", "0,0", "1,0");
  await press("Play from here");
  await says(/mine total/);
  assert.equal((await app.invoke("state")).status, "ready");
});

test("editing goes on while an answer is awaited, and a stale answer is never shown", async () => {
  const core = await SlowCore.attach(phone);
  await paste("4x2\nHHHH\n1HHH");
  await says(/^No cell is surely safe/);
  await choose("paint");
  await core.hold("analyse");
  await tapCell(1, 1);
  await says(/Thinking/);
  await press("2");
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
  await core.release("analyse", { result: { kind: "too-complex" } });
  await says(/1 cell is surely a mine/);
  assert.doesNotMatch(`${await page.evaluate(() => window.said)}`, /tangled/);
  assert.equal((await core.sent("analyse")).length, 3);
});

test("a copied position reads back, and is played on a layout that fits it", async () => {
  await paste("Where next?\n```\n5x3x4\n0 1 F ? ?\n0 1 2 ? ?\n0 0 1 ? ?\n```");
  const position = await until(async () => {
    const kept = await app.invoke("kept_position");
    return kept.rows[0] === "01F.." && kept;
  });
  await press("Copy");
  const text = await page.locator("textarea").inputValue();
  assert.deepEqual((await app.invoke("read_text", { text })).position, position);
  await press("Close", "Play from here");
  await until(async () => (await page.locator("dialog").count()) === 0);
  const { rows, mines, origin, status } = await app.invoke("state");
  assert.deepEqual([rows, mines, origin, status], [position.rows, 4, "known", "playing"]);
});

test("the running game is taken only when asked for, and a review gives any of its moves", async () => {
  const helped = async () => (await app.invoke("game_result")).summary.helped;
  await phone.playOn(["*...*", ".....", "*...."]);
  await phone.tap(cell(1, 2));
  const { rows } = await app.waitForView(({ status }) => status === "playing");
  await paste("2x1x1\n1H");
  await app.waitForView(({ status }) => status === "paused");
  await press("Close", "Close", "Close");
  assert.deepEqual((await app.waitForView(({ status }) => status === "playing")).rows, rows);
  await phone.tap(cell(0, 0));
  await app.waitForView(({ status }) => status === "lost");
  // The footer ignores taps for half a second after a game's end.
  await page.waitForTimeout(700);
  await press("Review");
  await page.waitForSelector(".stage [data-mark=played]");
  await press("Analyse this position");
  await keeps({ rows, mines: 3 });
  assert.equal(await helped(), false);

  await phone.playOn(["*...*", ".....", "*...."]);
  await phone.tap(cell(1, 2));
  await press("Menu", "Analyse", "Take my current game");
  await says(/safe/);
  const { id } = await app.invoke("state");
  await press("Play from here", "Keep my game");
  assert.equal((await app.invoke("state")).id, id);
  await app.invoke("resume");
  await app.invoke("reveal", { row: 0, col: 0 });
  assert.equal(await helped(), true);
});

test("text that is wrong is refused with its line, and the position in hand stays", async () => {
  await paste("2x1x1\n1H");
  await keeps({ rows: ["1."] });
  await press("Close", "Paste text");
  await page.fill("textarea", "3x2x1\n1HH\n1H");
  await press("Open");
  await page.getByText(/Line 3/).waitFor();
  await press("Close", "Go on with my last position");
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
