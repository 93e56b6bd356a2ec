import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";

const eslint = new ESLint({
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  overrideConfigFile: "tests/eslint.config.js",
});

/** The rules that `code` would break as the file `path` of the page. */
async function brokenRules(path, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `ui/js/${path}` });
  return messages.map(({ ruleId }) => ruleId);
}

const DIRECTION = "import-x/no-restricted-paths";
const SYNTAX = "no-restricted-syntax";
// prettier-ignore
const REFUSED = {
  "an import of a higher layer": ["kit/new.js", 'import "../board/marks.js";', DIRECTION],
  "an import of another screen": ["menu/new.js", 'import "../learn/learn.js";', DIRECTION],
  "a dynamic import of another screen": ["menu/new.js", 'import("../learn/learn.js");', DIRECTION],
  "a re-export of another screen": ["menu/new.js", 'export * from "../learn/learn.js";', DIRECTION],
  "a type of another screen": ["menu/new.js", '/** @import { Strip } from "../game/strip.js" */', "no-warning-comments"],
  "an import of one language": ["menu/new.js", 'import "../../words/zh.json";', DIRECTION],
  "a cycle within a folder": ["board/geometry.js", 'export { symbolAt } from "./symbols.js";', "import-x/no-cycle"],
  "a computed path": ["menu/new.js", "import(`../${name}/learn.js`);", SYNTAX],
  "an unknown folder": ["extras/new.js", "export {};", SYNTAX],
  "an unknown file at the top": ["extras.js", "export {};", SYNTAX],
};
for (const [name, [path, code, rule]] of Object.entries(REFUSED)) {
  test(`the linter refuses ${name}`, async () => {
    assert.deepEqual(await brokenRules(path, code), [rule]);
  });
}

test("the linter allows imports of the same folder and of lower layers", async () => {
  const code = `
    import "./help.js";
    import "../settings.js";
    import("../coach/panel.js");
    /** @import { Board } from "../board/board.js" */`;
  assert.deepEqual(await brokenRules("menu/new.js", code), []);
});
