import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the page preloads exactly the modules that it needs at launch", () => {
  const page = new URL("../../ui/index.html", import.meta.url);
  const linked = (url, pattern) =>
    [...readFileSync(new URL(url), "utf8").matchAll(pattern)].map(
      ([, path]) => new URL(path, url).href,
    );
  const needed = new Set(linked(page, /<script type="module" src="(.*?)"/g));
  for (const url of needed)
    linked(url, /^import [^;]*"(.*?)";/gm).forEach((found) => needed.add(found));
  assert.deepEqual(
    linked(page, /"modulepreload" href="(.*?)"/g).sort(),
    [...needed].slice(1).sort(),
  );
});
