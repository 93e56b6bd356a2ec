// What the other systems' stores and launchers need of our files.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const inHost = (path) => new URL(`../../src-tauri/${path}`, import.meta.url);
const fileTypes = (config) => JSON.parse(readFileSync(inHost(config))).bundle.fileAssociations;

test("no icon for iOS has an alpha channel, which the App Store refuses", () => {
  const [COLOUR_TYPE_AT, RGB] = [25, 2];
  const icons = readdirSync(inHost("icons/ios")).map((it) =>
    readFileSync(inHost(`icons/ios/${it}`)),
  );
  assert.deepEqual([...new Set(icons.map((png) => png[COLOUR_TYPE_AT]))], [RGB]);
});

test("Android offers to open every kind of file that the other systems do", () => {
  const extensions = (config) => fileTypes(config).flatMap(({ ext }) => ext);
  assert.deepEqual(extensions("tauri.android.conf.json"), extensions("tauri.conf.json"));
});
