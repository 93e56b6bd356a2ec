// The lint of the words, on copies of the page that each have one fault.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { catalogueFaults } from "../lint/catalogues.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** What the lint says once `from` has become `to` in one file of `ui`. Without `from`, the file is new. */
function lintWith(file, from, to) {
  const copy = mkdtempSync(join(tmpdir(), "words-"));
  try {
    for (const path of ["ui", "tests/tsconfig.json"])
      cpSync(join(ROOT, path), join(copy, path), { recursive: true });
    const path = join(copy, "ui", file);
    writeFileSync(path, from ? readFileSync(path, "utf8").replace(from, to) : to);
    const args = [join(ROOT, "tests/lint/words.js"), copy];
    return spawnSync(process.execPath, args, { encoding: "utf8" });
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const script = (code) => ["js/new.js", null, `import { t } from "./words/words.js";\n${code}`];
const TYPES = "js/types.d.ts";

// prettier-ignore
const PAGE_FAULTS = {
  "a key that does not exist": [script('t("game.manu");'), /new.js:2: game.manu is not in the catalogue/],
  "a key that could be anything": [script("t(location.hash);"), /string is not in the catalogue/],
  "a value that is not given": [script('t("game.tryLevel");'), /game.tryLevel needs the value level/],
  "a plural without its count": [script('t("coach.wrongFlags");'), /needs the value count/],
  "a value that nothing takes": [script('t("game.menu", { level: 1 });'), /no placeholder takes level/],
  "a value that one of two keys lacks": [script('t(name ? "game.menu" : "game.seconds");'), /game.seconds needs the value seconds/],
  "a wrong key in the HTML": [["index.html", '"game.hint"', '"game.tip"'], /index.html: game.tip is not/],
  "an unused key": [["js/menu/menu.js", "menu.myGames", "menu.help"], /menu.myGames is unused/],
  "an error code without a sentence": [[TYPES, "type Cause =", 'type Cause = { "code": "new" } |'], /problems.new is not/],
  "a stage without a name": [[TYPES, "type Stage =", 'type Stage = "new" |'], /sums.stages.new is not/],
  "a sentence for an error code that has gone": [[TYPES, ' | { "code": "one-line" }', ""], /problems.one-line is unused/],
  "a fault in a translation": [["words/zh.json", "{{level}}", "{{name}}"], /zh.json: .* lacks \{\{level\}\}/],
  "a file that is not JSON": [["words/zh.json", "{", ""], /zh.json: .*JSON/],
  "a catalogue without a line": [["words/cy.json", null, "{}"], /cy.json: has no line/],
  "a line without a catalogue": [["js/words/languages.js", '"English" },', '"English" }, { tag: "cy" },'], /cy.json: is missing/],
};
for (const [name, [edit, complaint]] of Object.entries(PAGE_FAULTS)) {
  test(`the lint refuses ${name}`, () => {
    const { status, stderr } = lintWith(...edit);
    assert.match(stderr, complaint);
    assert.equal(status, 1);
  });
}

test("the lint allows a call that chooses among keys, with the values of all", () => {
  const { status, stderr } = lintWith(
    ...script('t(name ? "game.menu" : "game.seconds", { seconds: 1 });'),
  );
  assert.deepEqual([status, stderr], [0, ""]);
});

const ENGLISH = { hi: "Hi {{name}}", n_one: "A mine", n_other: "{{count, number}} mines" };
const FORM = "{{count, number}} x";
const RUSSIAN = { hi: "{{name}}", n_one: FORM, n_few: FORM, n_many: FORM, n_other: FORM };

test("a translation has its own plural forms, and spells a count out only if it is always the same", () => {
  assert.deepEqual(catalogueFaults("en", ENGLISH, ENGLISH), []);
  assert.deepEqual(catalogueFaults("ru", RUSSIAN, ENGLISH), []);
  assert.deepEqual(catalogueFaults("zh", { hi: "{{name}}", n_other: FORM }, ENGLISH), []);
});

// prettier-ignore
const TRANSLATION_FAULTS = {
  "a missing key": [{ hi: undefined }, "hi is missing"],
  "a key that English has not": [{ bye: "x" }, "bye is surplus"],
  "a missing plural form": [{ n_few: undefined }, "n_few is missing"],
  "a plural form that the language has not": [{ n_two: FORM }, "n_two is surplus"],
  "a missing placeholder": [{ hi: "x" }, "hi lacks {{name}}"],
  "another placeholder": [{ hi: "{{name}} {{age}}" }, "hi has {{age}}, which English has not"],
  "a form without the count that also serves 21": [{ n_one: "x" }, "n_one lacks {{count, number}}"],
  "a broken placeholder": [{ hi: "{{name}} {{ name }}" }, "hi has markup that the page cannot read"],
  "nesting": [{ hi: "{{name}} $t(n)" }, "hi has markup that the page cannot read"],
  "an empty text": [{ hi: "" }, "hi is neither a text nor a group"],
  "an array": [{ hi: ["{{name}}"] }, "hi is neither a text nor a group"],
  "a full stop in a name": [{ "a.b": "x" }, "a.b has a name that i18next would not find"],
};
for (const [name, [changes, fault]] of Object.entries(TRANSLATION_FAULTS)) {
  test(`the lint refuses a translation with ${name}`, () => {
    const catalogue = JSON.parse(JSON.stringify({ ...RUSSIAN, ...changes }));
    assert.deepEqual(catalogueFaults("ru", catalogue, ENGLISH), [fault]);
  });
}

// prettier-ignore
const ENGLISH_FAULTS = {
  "an unknown format": [{ a: "{{x, money}}" }, "a has the unknown format money"],
  "a count without plural forms": [{ a: "{{count}} mines" }, "a has a count, but no plural forms"],
  "a plural without a singular": [{ a_other: "{{count}} mines" }, "a_one is missing"],
  "a singular without a plural": [{ a_one: "A mine" }, "a_one is surplus"],
};
for (const [name, [catalogue, fault]] of Object.entries(ENGLISH_FAULTS)) {
  test(`the lint refuses English with ${name}`, () => {
    assert.deepEqual(catalogueFaults("en", catalogue, catalogue), [fault]);
  });
}
