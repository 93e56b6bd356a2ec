// What Tauri adds to the commands. The tests of the core check what each of them does.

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

test("a refusal has a code, a message and its facts, whichever way the command is run", async () => {
  await app.invoke("new_game", { layout: ["....", "..*."] });
  const refusals = [
    ["reveal", { row: 2, col: 0 }, { code: "off-board", maxRow: 1, message: /0 to 1/ }],
    ["flag", { row: 0, col: 0, mark: "star" }, { code: "bad-argument", message: /star.*flag/ }],
    ["play_code", { code: "MS1-0" }, { code: "bad-code", message: /code/ }],
    ["hint", {}, { code: "not-playing", message: /no game/ }],
  ];
  for (const [command, args, refusal] of refusals) {
    await assert.rejects(app.invoke(command, args), refusal);
  }
  await assert.rejects(app.invoke("dig"), /Command dig not found/);
});

test("the page may not read the store, or run inline script", async () => {
  await assert.rejects(app.invoke("plugin:store|load", { path: "settings.json" }), /not allowed/);
  const ranInline = () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    return "ran" in self;
  };
  assert.equal(await app.run(ranInline), false);
});
