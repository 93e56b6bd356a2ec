import assert from "node:assert/strict";
import { after, test } from "node:test";
import { App } from "../support/app.js";

const app = await App.launch();
after(() => app.close());

const without = (view, key) => ({ ...view, [key]: undefined });

test("the four commands return the view", async () => {
  const ready = await app.invoke("new_game", { layout: ["....", "..*."] });
  assert.equal(ready.status, "ready");
  await app.invoke("reveal", { row: 0, col: 0 });
  const view = await app.invoke("flag", { row: 1, col: 2 });
  const expected = { width: 4, height: 2, mines: 1, status: "playing", rows: ["01..", "01F."] };
  assert.deepEqual(view, { ...view, ...expected, minesLeft: 0, opened: 4, safe: 7 });
  assert.deepEqual(without(await app.invoke("state"), "elapsedMs"), without(view, "elapsedMs"));
});

test("`mark` is safe to repeat, and `only` rules out the other action", async () => {
  await app.invoke("new_game", { layout: ["....", "..*."] });
  const rowsAfter = async (command, args) => (await app.invoke(command, args)).rows;
  assert.deepEqual(await rowsAfter("reveal", { row: 0, col: 0, only: "chord" }), ["....", "...."]);
  await app.invoke("reveal", { row: 0, col: 0, only: "open" });
  await app.invoke("flag", { row: 0, col: 3, mark: "question" });
  await app.invoke("flag", { row: 1, col: 2, mark: "flag" });
  assert.deepEqual(await rowsAfter("flag", { row: 1, col: 2, mark: "flag" }), ["01.?", "01F."]);
  assert.deepEqual(await rowsAfter("reveal", { row: 0, col: 1, only: "open" }), ["01.?", "01F."]);
  assert.deepEqual(await rowsAfter("reveal", { row: 0, col: 1 }), ["011?", "01F."]);
});

test("a seed repeats its board, and `{}` keeps the setup without it", async () => {
  const firstRows = async (args) => {
    await app.invoke("new_game", args);
    return (await app.invoke("reveal", { row: 8, col: 8 })).rows;
  };
  const setup = { width: 30, height: 16, mines: 60, deal: "opening", seed: "雷 42" };
  const seeded = await firstRows({ setup });
  assert.deepEqual(await firstRows({ setup }), seeded);
  const fresh = await firstRows({});
  assert.notDeepEqual(fresh, seeded);
  assert.deepEqual([fresh.length, fresh[8][8]], [16, "0"]);
});

test("a wrong value is refused with its cause, and the game is untouched", async () => {
  await app.invoke("new_game", { layout: ["....", "..*."] });
  const before = await app.invoke("flag", { row: 0, col: 0 });
  const setup = (changes) => ({ setup: { width: 5, height: 5, mines: 5, ...changes } });
  const refusals = [
    ...[2, -1, 0.5, "0", null, 1e20].map((row) => [
      "reveal",
      { row, col: 0 },
      "off-board",
      /0 to 1/,
    ]),
    ["flag", { row: 0 }, "off-board", /0 to 3/],
    ["flag", { row: 0, col: 0, mark: "star" }, "bad-argument", /star.*flag/],
    ["reveal", { row: 0, col: 0, only: 3 }, "bad-argument", /integer/],
    ...[0, 256, "", "ten"].map((width) => ["new_game", setup({ width }), "bad-width", /1 to 255/]),
    ...[25, -1, "", null].map((mines) => ["new_game", setup({ mines }), "bad-mines", /0 to 24/]),
    ["new_game", setup({ mines: 17, deal: "opening" }), "bad-mines", /0 to 16/],
    ["new_game", setup({ deal: "lucky" }), "bad-argument", /lucky.*blind/],
    ["new_game", { layout: ["..", "."] }, "ragged-rows", /must have 2/],
    ["new_game", { layout: ["*"] }, "no-safe-cell", /0 to 0/],
    ["new_game", { layout: ["."], ...setup() }, "bad-argument", /not both/],
    ["update_settings", { changes: { colour: 1 } }, "bad-argument", /colour/],
  ];
  for (const [command, args, code, message] of refusals) {
    await assert.rejects(app.invoke(command, args), { code, message }, JSON.stringify(args));
  }
  assert.deepEqual(await app.invoke("state"), before);
});

test("the page may not read the store, or run inline script", async () => {
  await assert.rejects(app.invoke("plugin:store|load", { path: "settings.json" }), /not allowed/);
  const ranInline = () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    return "ran" in self;
  };
  assert.equal(await app.run(ranInline), false);
});
