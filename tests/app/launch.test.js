// What the program says when it has no display, as over SSH or in a package's build.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { BINARY } from "../support/app.js";
import { scratchFolder } from "../support/folders.js";

const home = scratchFolder();

/** The environment names no display, and no folder in which to find one. */
function launch(...args) {
  const env = { HOME: home, XDG_RUNTIME_DIR: home, NO_AT_BRIDGE: "1" };
  return spawnSync(BINARY, args, { env, encoding: "utf8", timeout: 30_000 });
}

const ANSWERS = [
  [["--version", "-V"], /^minesweeper \d+\.\d+\.\d+\n$/],
  [["--help", "-h"], /^Usage: minesweeper .*--version/s],
];
for (const [flags, answer] of ANSWERS) {
  test(`${flags.join(" and ")} answer without a display`, () => {
    for (const flag of flags) {
      const { status, stdout, stderr } = launch(flag);
      assert.deepEqual([status, stderr], [0, ""]);
      assert.match(stdout, answer);
    }
  });
}

test("any other launch without a display says so in one line, and stores nothing", () => {
  for (const args of [[], ["game.evf"]]) {
    const { status, stdout, stderr } = launch(...args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /^Minesweeper needs a graphical display.*\n$/);
  }
  assert.deepEqual(readdirSync(home), []);
});
