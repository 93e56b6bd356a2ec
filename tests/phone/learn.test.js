import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, until } from "../support/driver.js";
import { solve } from "../support/player.js";
import { page, phone } from "./each-test.js";

const HOLD_MS = 350;

const says = (pattern) => phone.waitForText(".stage .talk > p", pattern);
const tap = ([row, col], holdMs) => phone.tap(`.stage ${cell(row, col)}`, holdMs);
const readRows = () =>
  page.$$eval(".stage [role=row]", (rows) =>
    rows.map((row) =>
      [...row.children]
        .map(
          ({ className }) =>
            className.match(/\bn(\d)/)?.[1] ?? (/flag/.test(className) ? "F" : "."),
        )
        .join(""),
    ),
  );

/** The mine total, as a player can work it out from a drill's task and its flags. */
async function readTotal() {
  const [, notFlagged] = (await page.innerText(".stage .talk > p")).match(/flagged: (\d+)/);
  return Number(notFlagged) + (await phone.count(".stage .flag"));
}

/** What the command line makes of the board on the screen, by its numbers and any total given. */
async function solveShown(mines) {
  const rows = await readRows();
  const { safeCells, mineCells } = solve({ rows, mines });
  const isCertain = (at) => [...safeCells, ...mineCells].some((other) => `${other}` === `${at}`);
  const cells = rows.flatMap((text, row) => [...text].map((_, col) => [row, col]));
  const isBare = ([row, col]) => rows[row][col] === ".";
  return {
    safe: safeCells.filter(isBare),
    mines: mineCells.filter(isBare),
    uncertain: cells.filter((at) => isBare(at) && !isCertain(at)),
  };
}

/** Flags or opens what is certain, until the board is won. */
async function clearShown(kind = "safe") {
  while ((await phone.count(".stage .covered")) > 0) {
    const [before, found] = [`${await readRows()}`, await solveShown()];
    await (kind === "mines" ? tap(found.mines[0], HOLD_MS) : tap(found.safe[0]));
    await until(async () => `${await readRows()}` !== before);
  }
}

async function openLearn() {
  await phone.press("Menu");
  await phone.press("Learn");
  await page.waitForSelector(".rung");
}

async function openDrills(stage) {
  await openLearn();
  await phone.tapControl(`.rung[name="${stage}"]`);
  await phone.press("Solve 6 drills");
  await says(/\w/);
}

test("the lesson teaches the long press, lets the player find each idea, and ends in a win", async () => {
  await phone.press("Restart");
  await phone.reload();
  await phone.press("New here");
  await says(/Tap the outlined cell/);
  await tap([0, 2]);
  await says(/Hold your finger on the outlined cell/);
  await tap([2, 0]);
  await says(/^That would open the cell/);
  await tap([2, 0], HOLD_MS);
  await says(/^Your turn/);
  assert.equal(await phone.count(".stage [data-mark]"), 0);
  // That is a mine, but only a player who knew the total could tell.
  await tap([4, 2], HOLD_MS);
  await says(/would be a guess/);
  await tap([3, 4], HOLD_MS);
  await says(/certainly safe/);
  await phone.press("Flag");
  await tap([2, 4]);
  await says(/^To open a cell, Reveal must be chosen.*has its mine/s);
  await tap([3, 0]);
  await says(/^To open a cell, Reveal must be chosen/);
  await phone.press("Reveal");
  await tap([3, 0]);
  await says(/^Your turn/);
  await tap([3, 4]);
  await phone.press("Next");
  await says(/shortcut/);
  await tap([1, 1]);
  await says(/^Your turn/);
  await phone.waitOutDoublePress();
  await tap([1, 1]);
  await says(/^That number has nothing to open/);
  await tap([1, 3]);
  await phone.press("Next");
  await says(/Open every safe cell/);
  await clearShown();
  await says(/^You won/);
  await phone.press("Play Easy");
  await until(
    async () => (await phone.count("dialog")) === 0 && (await phone.count("#strip:empty")) === 1,
  );
  const { status, width, mines } = await phone.invoke("state");
  assert.deepEqual(
    [status, width, mines, await phone.invoke("played_levels")],
    ["ready", 10, 10, []],
  );
});

test("a tap while the lesson waits for the core skips no step, and marks nothing", async () => {
  await phone.press("New here");
  await says(/Tap the outlined cell/);
  await phone.hold("lesson_view");
  await tap([0, 2]);
  await tap([2, 0], HOLD_MS);
  await phone.release("lesson_view");
  await says(/^A number counts/);
  assert.deepEqual(
    [await phone.count(".stage .flag"), await phone.count(".stage [data-mark]")],
    [0, 2],
  );
});

test("a stage is passed by a set of drills and a whole board, and leaves the game alone", async () => {
  await phone.tap(cell(3, 3));
  const { rows } = await phone.waitForView(({ status }) => status === "playing");
  await openDrills("1-1");
  for (let drill = 1; drill <= 6; drill++) {
    await until(async () => (await page.innerText(".desk-status")) === `${drill}/6`);
    await says(/^Open a cell that is certainly safe.$/);
    assert.equal((await readRows()).length, drill <= 3 ? 6 : 10);
    const { safe, mines } = await solveShown();
    if (drill === 1) {
      await tap(safe[0], HOLD_MS);
      await until(async () => (await solveShown()).safe.length === safe.length - 1);
      await tap(safe[0], HOLD_MS);
      await (mines[0] ? tap(mines[0]) : phone.press("Show me"));
      await says(/certainly a mine|1-1 pattern/);
      if (!mines[0]) {
        await phone.press("More", "Next");
        continue;
      }
    }
    await tap(safe[0]);
    await says(/^Right/);
    await phone.press("Next");
  }
  await says(
    /5 of 6 right.*The drills are passed. Your usual time was .*\s+Next: 1-1 pattern, on a whole board/,
  );
  await phone.press("Go on");
  await says(/^Clear this board/);
  await phone.press("Hint");
  await page.waitForSelector(".stage [data-mark]");
  await clearShown();
  await says(/^Cleared in .* 1 slip or hint. This stage is passed.\s+Next: Full number/);
  await phone.press("Close");
  await until(async () =>
    /Passed\s+83% right · \d/.test(await page.innerText('.rung[name="1-1"]')),
  );
  assert.deepEqual((await phone.invoke("resume")).rows, rows);
});

test("a first-stage drill ticks no wrong flag, and shows a right one as a flag", async () => {
  // The drill does not show its total, so the test gives it one whose total it knows.
  const drill = await phone.invoke("practice", { stage: "full" });
  await phone.answer({ practice: drill });
  await openDrills("full");
  const { mines, uncertain } = await solveShown(drill.mines);
  if (uncertain.length > 0) {
    await tap(uncertain[0]);
    await says(/That would be a guess/);
    assert.equal(await phone.count('.stage [data-mark$="safe"]'), 0);
  }
  await tap(mines[0]);
  await says(/^Right/);
  assert.equal((await readRows())[mines[0][0]][mines[0][1]], "F");
  await phone.press("Why?");
  await says(/^(?!Right)/);
  assert.equal((await readRows())[mines[0][0]][mines[0][1]], ".");
});

test("at the first stage's board the player only flags", async () => {
  await openLearn();
  await phone.tapControl(".rung[name=full]");
  await phone.press("Clear a whole board");
  await says(/open by themselves/);
  await phone.waitFor(".desk-modes [name=flag][aria-pressed=true]");
  await phone.press("Reveal");
  await tap((await solveShown()).mines[0]);
  await says(/^Your part is to flag/);
  await clearShown("mines");
  await says(/no slip or hint.\s+Next/);
});

test("a guess is judged by its risk, and a patch by its clicks", async () => {
  await openDrills("guessing");
  const rows = await readRows();
  const { probability } = solve({ rows, mines: await readTotal() });
  const risks = probability.flatMap((row, r) => row.map((risk, c) => [risk, [r, c]]));
  const [[, best]] = risks.filter(([, [r, c]]) => rows[r][c] === ".").sort((a, b) => a[0] - b[0]);
  await tap(best);
  await says(/Right: at \d+%, no cell has less risk/);
  await phone.press("More");
  await says(/The starred cell/);

  await phone.reload();
  await openDrills("efficiency");
  const fewest = Number((await page.innerText(".talk > p")).match(/in (\d+) clicks/)[1]);
  for (let clicks = 1; (await phone.count(".stage .covered")) > 0; clicks++) {
    await phone.tapControl(".stage .covered:not([data-mark])");
    await says(RegExp(`so far: ${clicks}\\.|That took ${clicks} clicks, and ${fewest} are enough`));
  }
  await phone.press("Show me");
  for (let click = 1; click <= fewest; click++) {
    await says(RegExp(`^Click ${click} of`));
    await (click % 2 ? phone.tapControl(".stage [data-mark=played]") : phone.press("More"));
  }
  await says(/That clears it/);
  assert.equal(await phone.count(".stage .covered"), 0);
});

test("a timed run ends with its time, and sets the number to beat", async () => {
  await page.clock.install();
  await openLearn();
  await phone.press("Timed run");
  await phone.press("Start");
  await says(/^Open a cell/);
  await page.clock.fastForward(121_000);
  await says(/You solved 0.$/);
  await phone.press("Again");
  await phone.press("Start");
  await says(/^Open a cell/);
  await tap((await solveShown()).safe[0]);
  await until(async () => /^1 right/.test(await page.innerText(".desk-status")));
  await says(/^Open a cell/);
  await page.clock.fastForward(121_000);
  await says(/You solved 1. That is your number to beat/);
  await phone.press("Done");
  await page.getByText("Best: 1").waitFor();
});

test("after the last mistake is solved, its board takes no more answers", async () => {
  await phone.playOn(["*...."], [0, 1], [0, 0]);
  await openLearn();
  await phone.press("From my games");
  await says(/^You guessed at the outlined cell. Open a cell/);
  await tap([0, 3]);
  await phone.press("Next");
  await says(/^Nothing is waiting/);
  await tap([0, 2]);
  await phone.settle();
  assert.match(await phone.text(".stage .talk > p"), /^Nothing is waiting/);
});

test("a timed run ends with the positions that were missed", async () => {
  const drill = await phone.invoke("practice", { stage: "1-2" });
  await phone.answer({ practice: drill });
  await page.clock.install();
  await openLearn();
  await phone.press("Timed run", "Start");
  await says(/^Open a cell/);
  const { mines, safe } = await solveShown(drill.mines);
  await tap(mines[0]);
  await phone.waitForText(".desk-status", /^0 right · (110|10\d|\d\d) s/);
  await page.clock.fastForward(121_000);
  await phone.press("Try the 1 you missed");
  await says(/^Open a cell/);
  await tap(safe[0]);
  await says(/^Right/);
  await phone.press("Next");
  await says(/You solved 0/);
});

test("leaving the lesson half way keeps its offer", async () => {
  await phone.press("New here");
  await tap([0, 2]);
  await says(/^A number counts/);
  await phone.reload();
  await phone.see("New here?");
});

test("on a whole board a hint names the wrong flag that it ticks", async () => {
  await phone.answer({
    practice_board: { layout: ["*.*", "...", "..."], start: [2, 0], clicks: [] },
  });
  await openLearn();
  await phone.tapControl('.rung[name="1-2-1"]');
  await phone.press("Clear a whole board");
  await says(/^Clear this board[^:]*$/);
  await tap([0, 1], HOLD_MS);
  await phone.waitFor(".stage .flag");
  await phone.press("Hint");
  await says(/The circled flag is wrong/);
});
