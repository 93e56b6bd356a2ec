// The browser's file system fails in the middle of a visit, and comes back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { until } from "../support/driver.js";
import { finishGame } from "../support/player.js";
import { changeWorker, visit } from "./visitor.js";

const ids = async (tab) => (await tab.invoke("list_games")).map(({ id }) => id);

/** Runs in the worker, and gives it the `faults` that a test can bring about. */
function addFaults() {
  const [opened, dead] = [new Set(), new WeakSet()];
  const wrap = (type, name, around) => {
    const real = type.prototype[name];
    type.prototype[name] = function (...args) {
      return around(this, args, () => real.apply(this, args));
    };
  };
  const fail = (name) => {
    throw new DOMException("", name);
  };
  const note = async (handle, _, call) => {
    if (dead.has(handle) || faults.isGone) fail("InvalidStateError");
    const result = await call();
    opened.add(result);
    return result;
  };
  wrap(FileSystemFileHandle, "createSyncAccessHandle", note);
  wrap(FileSystemDirectoryHandle, "getDirectoryHandle", note);
  wrap(FileSystemDirectoryHandle, "getFileHandle", note);
  wrap(self.FileSystemSyncAccessHandle, "write", (_, [bytes, { at }], call) => {
    // The pool deletes a file by clearing the name at its start.
    const isDeletion = at === 0 && bytes[0] === 0;
    if (faults.isFull && at > 0) fail("QuotaExceededError");
    if (isDeletion && faults.failedDeletions-- > 0) fail("UnknownError");
    return call();
  });
  const faults = (self.faults = {
    /** As WebKit does when its storage process ends. */
    closeAll: () => opened.forEach((handle) => (dead.add(handle), handle.close?.())),
  });
}

async function openFaulty({ context, open }) {
  await changeWorker(context, addFaults);
  const tab = await open();
  const before = await finishGame(tab, "lost");
  await ids(tab);
  return { tab, before, cause: (fault) => tab.page.workers()[0].evaluate(fault) };
}

const FAULTS = {
  "one failed deletion of a journal": () => (self.faults.failedDeletions = 1),
  "its files and folders are closed": () => self.faults.closeAll(),
};
for (const [name, fault] of Object.entries(FAULTS)) {
  visit(`after ${name}, saving recovers by itself`, async (visitor) => {
    const { tab, before, cause } = await openFaulty(visitor);
    await cause(fault);
    await tab.invoke("new_game", { layout: ["*.."] });
    const { id } = await tab.invoke("reveal", { row: 0, col: 2 });
    await tab.see("Saving works again");
    await tab.reload();
    assert.deepEqual(await ids(tab), [id, before.id]);
  });

  visit(`after ${name}, a setting alone is still saved`, async (visitor) => {
    const { tab, cause } = await openFaulty(visitor);
    await cause(fault);
    await tab.invoke("update_settings", { changes: { look: "classic" } });
    await tab.see("Settings cannot be saved");
    const isStored = async () => {
      const root = await (await navigator.storage.getDirectory()).getDirectoryHandle("minesweeper");
      const texts = [];
      for await (const file of (await root.getDirectoryHandle(".opaque")).values())
        texts.push(await (await file.getFile()).text());
      const hasJournal = texts.some((text) => text.startsWith("settings.sqlite-journal"));
      return !hasJournal && texts.some((text) => text.includes(`"look":"classic"`));
    };
    await until(() => tab.page.evaluate(isStored));
    await tab.reload();
    assert.equal((await tab.invoke("settings")).look, "classic");
  });
}

visit("the first export after the files were closed is whole", async (visitor) => {
  const { tab, cause } = await openFaulty(visitor);
  await cause(() => self.faults.closeAll());
  const file = await tab.download(() => tab.invoke("export_history"));
  assert.match(readFileSync(await file.path(), "utf8"), /\{"games":1\}\n$/);
});

visit("games played while the file system is gone are saved once it is back", async (visitor) => {
  const { tab, before, cause } = await openFaulty(visitor);
  await cause(() => ((self.faults.isGone = true), self.faults.closeAll()));
  const won = await finishGame(tab, "won");
  await tab.letPass(2500);
  // Without the stored games, an export would look whole and not be.
  await assert.rejects(tab.invoke("export_history"), { code: "storage-failed" });
  await cause(() => (self.faults.isGone = false));
  await tab.see("Saving works again");
  await tab.reload();
  assert.deepEqual(await ids(tab), [won.id, before.id]);
});

visit("a tab keeps the game for as long as it has games that are not saved", async (visitor) => {
  const { tab, before, cause } = await openFaulty(visitor);
  await cause(() => (self.faults.isFull = true));
  const won = await finishGame(tab, "won");
  const second = await visitor.open("", "text=Already open in another tab");
  await second.press("Play here");
  await second.see("games that could not be saved");
  assert.deepEqual(await ids(tab), [won.id, before.id]);

  await cause(() => (self.faults.isFull = false));
  await tab.see("Saving works again");
  await second.press("Play here");
  await second.page.waitForSelector("[role=gridcell]");
  assert.deepEqual(await ids(second), [won.id, before.id]);
});
