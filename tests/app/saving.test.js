import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App } from "../support/app.js";
import { cell, until } from "../support/driver.js";
import { ROOT, TARGET } from "../support/folders.js";
import { CORNERS, finishGame } from "../support/player.js";

const database = (home) => join(home.dataFolder, "games.sqlite");
const outcomes = async (app, shelf) =>
  (await app.invoke("list_games", { shelf })).map(({ outcome }) => outcome);

test("a second launch brings the first window forward, and ends", async (t) => {
  const app = await App.launchFor(t);
  const window = await app.window();
  app.desktop.xdotool("windowminimize", "--sync", window);
  const second = app.desktop.spawn(app.binary, [], app.env);
  second.ref();
  assert.deepEqual(await once(second, "exit"), [0, null]);
  await until(() => app.run(() => !document.hidden));
});

const FAULTS = {
  "full disk": ["dd if=/dev/zero of=FOLDER/filler bs=4k 2>/dev/null || true", "rm FOLDER/filler"],
  "read-only folder": [
    "mount --bind FOLDER FOLDER && mount -o remount,bind,ro FOLDER",
    "umount --lazy FOLDER",
  ],
};
for (const [fault, [cause, cure]] of Object.entries(FAULTS)) {
  test(`with a ${fault} play goes on, the player is told once, and saving recovers`, async (t) => {
    // The app gets a small disk of its own, which a shell beside it fills or locks on request.
    const home = await App.newHome();
    const [binary, orders] = ["minesweeper", "orders"].map((name) => join(home.home, name));
    mkdirSync(home.dataFolder, { recursive: true });
    execFileSync("mkfifo", [orders]);
    const inside = `mount -t tmpfs -o size=8m none '${home.dataFolder}' || exit
      (while :; do sh '${orders}'; touch '${orders}.done'; done) & exec '${join(TARGET, "debug/minesweeper")}'`;
    const user = process.getuid() === 0 ? "" : "--map-root-user";
    writeFileSync(binary, `#!/bin/sh\nexec unshare --mount ${user} sh -c "${inside}"\n`, {
      mode: 0o755,
    });
    const order = async (command) => {
      rmSync(`${orders}.done`, { force: true });
      writeFileSync(orders, command.replaceAll("FOLDER", home.dataFolder));
      await until(() => readFileSync(`${orders}.done`));
    };
    const app = await App.launchFor(t, { from: home, binary });
    await finishGame(app, "won");
    await outcomes(app);

    await order(cause);
    await finishGame(app, "lost");
    await app.waitForText("#strip", /cannot be saved/);
    await app.click("#strip button");
    await app.run(() => {
      const strip = document.getElementById("strip");
      const note = () => (self.told += strip.textContent);
      self.told = strip.textContent;
      new MutationObserver(note).observe(strip, { childList: true, subtree: true });
    });
    await finishGame(app, "won");
    // Reading the history first tries to save again.
    await outcomes(app).catch(() => {});

    await order(cure);
    await app.waitForText("#strip", /Saving works again/);
    assert.doesNotMatch(await app.run(() => self.told), /cannot be saved/);
    await order(`cp FOLDER/games.sqlite '${home.home}'`);
    await app.close();
    cpSync(join(home.home, "games.sqlite"), database(home));
    const relaunched = await App.launchFor(t, { from: home });
    assert.deepEqual(await outcomes(relaunched), ["won", "lost", "won"]);
  });
}

async function homeOfFormat1() {
  const home = await App.newHome();
  cpSync(join(ROOT, "tests/fixtures/format-1"), home.dataFolder, { recursive: true });
  return home;
}

test("the store plugin reads the settings of format 1, and the games are found", async (t) => {
  const home = await homeOfFormat1();
  const stored = JSON.parse(readFileSync(join(home.dataFolder, "settings.json")));
  const app = await App.launchFor(t, { from: home });
  const settings = await app.invoke("settings");
  assert.deepEqual(settings, { ...settings, ...stored });
  assert.deepEqual((await app.invoke("resume")).rows, ["F..?", "1111", "0000"]);
  assert.equal((await outcomes(app, "won")).length, 3);
});

test("the player is told that a truncated database was set aside, until they close the notice", async (t) => {
  const home = await homeOfFormat1();
  rmSync(join(home.dataFolder, "settings.json"));
  truncateSync(database(home), 50_000);
  const app = await App.launchFor(t, { from: home });
  await app.waitForText("#strip", /damaged.*games\.sqlite\.damaged-1/);
  // The notice comes when the recovery ends, which may be just as the player starts a new game.
  await app.press("Level", "More levels", "Mini");
  await app.waitFor('[aria-rowcount="8"]');
  assert.match(await app.text("#strip"), /damaged/);
});

test("the player is told that a database is from a newer version", async (t) => {
  const home = await homeOfFormat1();
  rmSync(join(home.dataFolder, "settings.json"));
  const newer = readFileSync(database(home));
  newer.writeUInt32BE(99, 60);
  writeFileSync(database(home), newer);
  const app = await App.launchFor(t, { from: home });
  await app.waitForText("#strip", /newer version/);
});

test("a change of the system clock or time zone alters no game's time", async (t) => {
  const home = await App.newHome();
  const clock = join(home.home, "clock");
  writeFileSync(clock, "+0");
  const env = {
    LD_PRELOAD: execFileSync("faketime", ["-m", "now", "printenv", "LD_PRELOAD"], {
      encoding: "utf8",
    }).trim(),
    FAKETIME_TIMESTAMP_FILE: clock,
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
    FAKETIME_FORCE_MONOTONIC_FIX: "0",
  };
  const app = await App.launchFor(t, { from: home, env });
  await app.playOn(CORNERS);
  const began = performance.now();
  await app.click(cell(2, 0));
  await app.waitForView(({ opened }) => opened > 0);
  writeFileSync(clock, "+3d");
  const { elapsedMs } = await app.invoke("reveal", { row: 0, col: 0 });
  assert.ok(elapsedMs <= performance.now() - began);
  await finishGame(app, "won");
  const [later, earlier] = await app.invoke("list_games");
  assert.ok(later.startedAt - earlier.startedAt > 2 * 86_400_000, "the clock did change");
  const abroad = await App.launchFor(t, { from: app, env: { TZ: "Asia/Shanghai" } });
  assert.deepEqual(await abroad.invoke("list_games"), [later, { ...earlier, timeMs: elapsedMs }]);
});
