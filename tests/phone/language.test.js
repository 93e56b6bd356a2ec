import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/driver.js";
import { page, phone } from "./each-test.js";

/** The folders under `parent` from which the page has loaded a file since it was last reloaded. */
function loadedFolders(parent) {
  const pattern = new RegExp(`^/${parent}/(\\w+)/`);
  return [...new Set(phone.requested.flatMap((path) => path.match(pattern)?.[1] ?? []))].sort();
}

async function openSettings() {
  await phone.press("Menu", "Settings");
  await page.waitForSelector("[value=zh]");
}

const shownLanguage = () =>
  page.evaluate(() => [
    document.documentElement.lang,
    document.querySelector("#level").textContent.trim(),
    [...document.querySelectorAll("dialog h2")].map((title) => title.textContent).join(),
    document.querySelector("fieldset:has([value=zh]) :checked").value,
  ]);

for (const language of ["en", "zh"]) {
  test(`a launch in "${language}" loads no other language, and no screen that is not open`, async () => {
    await phone.configure({ language });
    assert.deepEqual(
      phone.requested.filter((path) => path.startsWith("/words/")),
      [`/words/${language}.json`],
    );
    assert.deepEqual(loadedFolders("js"), [
      "board",
      "files",
      "game",
      "hosts",
      "input",
      "kit",
      "words",
    ]);
    assert.deepEqual(loadedFolders("js/hosts"), []);
    assert.deepEqual(
      phone.requested.filter((path) => path.startsWith("/js/files/")),
      ["/js/files/receive.js"],
    );
  });
}

test("choosing a language redraws the game and every open sheet", async () => {
  await openSettings();
  await phone.tapControl("[value=zh]");
  await page.waitForSelector("html[lang=zh-Hans]");
  assert.deepEqual(await shownLanguage(), ["zh-Hans", "等级", "菜单,设置", "zh"]);
});

test("a language that loads slowly does not replace the one chosen after it", async () => {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route("**/words/zh.json", (route) => held.then(() => route.fallback()));
  await openSettings();
  await phone.tapControl("[value=zh]");
  await phone.tapControl("[value=en]");
  await until(async () => (await phone.invoke("settings")).language === "en");
  const arrival = page.waitForEvent("requestfinished", (it) => it.url().endsWith("zh.json"));
  release();
  const url = (await arrival).url();
  // The page's own request has ended, so the page has read its answer before this one's.
  await page.evaluate(async (url) => void (await (await fetch(url)).json()), url);
  assert.deepEqual(await shownLanguage(), ["en", "Level", "Menu,Settings", "en"]);
});

test("a language that cannot be loaded is told of, and stops neither a launch nor a later try", async () => {
  await page.route("**/words/zh.json", (route) => route.abort());
  await openSettings();
  await phone.tapControl("[value=zh]");
  await page.getByText("That language could not be loaded").waitFor();
  await phone.reload();
  await openSettings();
  assert.deepEqual(await shownLanguage(), ["en", "Level", "Menu,Settings", "zh"]);
  await page.unroute("**/words/zh.json");
  await phone.tapControl("[value=dark]");
  await page.waitForSelector("html[lang=zh-Hans]");
});

test("with no catalogue at all, the page says that it has not started", async () => {
  await page.route("**/words/*.json", (route) => route.abort());
  await page.reload();
  await page.waitForSelector("#not-started");
  assert.match(`${phone.errors.splice(0)}`, /^Error: no catalogue could be loaded$/);
});
