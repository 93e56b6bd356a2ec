// The page's side of a job: its id, its signal, and the turns that give screens their signals.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { invoke, isCancelled, startJob } from "../../ui/js/api.js";
import { Turns } from "../../ui/js/kit/turns.js";

let sent;
beforeEach(() => {
  sent = [];
  const send = (command, args) =>
    new Promise((resolve, reject) => sent.push({ command, args, resolve, reject }));
  globalThis.window = { __TAURI__: { core: { invoke: send } } };
});
const cancelled = () =>
  sent.filter(({ command }) => command === "cancel").map(({ args }) => args.job);

test("an abort cancels that job alone, and its late answer never arrives", async () => {
  const turns = new Turns();
  const first = invoke("hint", {}, { signal: turns.signal });
  const second = invoke("hint", {}, { signal: turns.next() });
  const [early, late] = sent.filter(({ command }) => command === "hint");
  assert.notEqual(early.args.job, late.args.job);
  assert.deepEqual(cancelled(), [early.args.job]);
  late.resolve("new");
  early.resolve("old");
  await assert.rejects(first, isCancelled);
  assert.equal(await second, "new");
  turns.next();
  assert.deepEqual(cancelled(), [early.args.job]);
});

test("nothing is sent once its sheet has closed", async () => {
  const sheet = new AbortController();
  const turns = new Turns(sheet.signal);
  sheet.abort();
  for (const signal of [turns.signal, turns.next(), new Turns(sheet.signal).signal])
    await assert.rejects(invoke("hint", {}, { signal }), isCancelled);
  assert.deepEqual(sent, []);
});

test("a cancellation is repeated until the job is answered, in case it overtook the job", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const job = startJob("import_games");
  job.cancel();
  job.cancel();
  t.mock.timers.tick(200);
  assert.equal(cancelled().length, 2);
  sent[0].resolve("imported");
  assert.equal(await job.answer, "imported");
  t.mock.timers.tick(1000);
  assert.equal(cancelled().length, 2);
});
