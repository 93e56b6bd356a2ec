import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { words as en } from "../../ui/js/words/en/index.js";
import { words as zh } from "../../ui/js/words/zh/index.js";

const types = readFileSync(new URL("../../ui/js/types.d.ts", import.meta.url), "utf8");
const CODES_WITH_DETAIL = [...types.matchAll(/"code": "([\w-]+)",[^}]*\bdetail:/g)].map(
  ([, code]) => code,
);

for (const [language, { problems }] of Object.entries({ en, zh })) {
  test(`no problem in "${language}" shows a parser's or the system's words`, () => {
    const facts = { detail: "os error 28", line: 17 };
    assert.ok(CODES_WITH_DETAIL.includes("bad-game"));
    for (const code of CODES_WITH_DETAIL) assert.doesNotMatch(problems[code](facts), /os error/);
    assert.match(problems["bad-game"](facts), /17/);
  });
}

test("a recovery counts its games, and mentions a loss only if it knows of one", () => {
  const notice = (salvaged, lost) => en.problems["games-set-aside"]({ file: "f", salvaged, lost });
  assert.match(notice(1, 0), / 1 game was recovered\. The old/);
  assert.match(notice(2, 3), / 2 games were recovered, and at least 3 could not be\./);
});

test("settings that were reset are named as the player knows them", () => {
  const notice = (...keys) => en.problems["settings-reset"]({ keys });
  assert.match(notice("holdMs"), /^One setting .*: “A long press takes”\.$/);
  assert.match(notice("look", "theme"), /^Some settings .*: “Look”, “Theme”\.$/);
  assert.match(notice("fromAnotherVersion"), /its default\.$/);
  assert.match(notice("constructor"), /its default\.$/);
});

test("an import mentions games that were already here only if there are some", () => {
  assert.deepEqual(
    [0, 1, 2].map((known) => en.history.imported(1, known)),
    [
      "Imported 1 game.",
      "Imported 1 game; 1 was already here.",
      "Imported 1 game; 2 were already here.",
    ],
  );
});
