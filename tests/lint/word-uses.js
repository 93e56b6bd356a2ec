// Finds where the page asks for words, and checks that against the English catalogue. The type
// checker says which keys a call can ask for, so t(`problems.${code}`) uses just the codes there are.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isCallExpression, isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";

/** @typedef {{ place: string, keys: string[], values: string[] }} Use `values` are the names given. */

/** This file's keys are the attributes of index.html. */
const LABELS = "ui/js/game/labels.js";

/** @type {(root: string) => Use[]} */
export function findUses(root) {
  const html = readFileSync(join(root, "ui/index.html"), "utf8");
  const attributes = [...html.matchAll(/data-(?:word|label)="([^"]*)"/g)];
  const inHtml = attributes.map(([, key]) => ({ place: "ui/index.html", keys: [key], values: [] }));
  const api = new API({ cwd: root });
  try {
    const snapshot = api.createSnapshot({ openProjects: [join(root, "tests/tsconfig.json")] });
    const [{ program, checker }] = snapshot.getProjects();
    const paths = program.getSourceFileNames().map((file) => relative(root, file));
    const inScripts = paths
      .filter((path) => path.endsWith(".js") && path !== LABELS)
      .flatMap((path) => callsIn(path, program.getSourceFile(join(root, path)), checker));
    return [...inHtml, ...inScripts];
  } finally {
    api.close();
  }
}

/**
 * @param {string} path
 * @param {import("typescript/ast").SourceFile} file
 * @param {import("typescript/sync").Checker} checker
 * @returns {Use[]}
 */
function callsIn(path, file, checker) {
  const uses = [];
  const visit = (node) => {
    if (isCallExpression(node) && isIdentifier(node.expression) && node.expression.text === "t") {
      const [key, values] = checker.getTypeAtLocation([...node.arguments]);
      uses.push({
        place: `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`,
        keys: (key.isUnionType() ? key.getTypes() : [key]).map((type) =>
          type.isStringLiteralType() ? type.value : checker.typeToString(type),
        ),
        values: values ? checker.getPropertiesOfType(values).map(({ name }) => name) : [],
      });
    }
    node.forEachChild(visit);
  };
  visit(file);
  return uses;
}

/** @type {(uses: Use[], placeholders: Map<string, string[]>) => string[]} */
export function useFaults(uses, placeholders) {
  const used = new Set(uses.flatMap(({ keys }) => keys));
  const unused = [...placeholders.keys()].filter((key) => !used.has(key));
  return [
    ...uses.flatMap((use) => faultsOf(use, placeholders).map((fault) => `${use.place}: ${fault}`)),
    ...unused.map((key) => `ui/words/en.json: ${key} is unused`),
  ];
}

/**
 * A call that chooses among keys must suit each, and may give a value that only some of them take.
 * @type {(use: Use, placeholders: Map<string, string[]>) => string[]}
 */
function faultsOf({ keys, values }, placeholders) {
  const missing = keys.filter((key) => !placeholders.has(key));
  if (missing.length > 0) return missing.map((key) => `${key} is not in the catalogue`);
  const taken = keys.flatMap((key) => placeholders.get(key));
  return [
    ...keys.flatMap((key) =>
      placeholders
        .get(key)
        .filter((name) => !values.includes(name))
        .map((name) => `${key} needs the value ${name}`),
    ),
    ...values.filter((name) => !taken.includes(name)).map((name) => `no placeholder takes ${name}`),
  ];
}
