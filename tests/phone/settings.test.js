import assert from "node:assert/strict";
import { test } from "node:test";
import { page, phone } from "./each-test.js";

test("a change that the core refuses is undone in the page, and a later one is kept", async () => {
  const { level } = await phone.invoke("settings");
  const outcome = await page.evaluate(async () => {
    const store = await window.load("settings.js");
    const answers = await Promise.allSettled([
      store.changeSettings({ look: "classic", level: { width: 2, height: 2, mines: 9 } }),
      store.changeSettings({ theme: "dark" }),
    ]);
    const { look, theme } = document.documentElement.dataset;
    return [answers.map(({ status }) => status), store.settings.level, look, theme];
  });
  assert.deepEqual(outcome, [["rejected", "fulfilled"], level, "soft", "dark"]);
});

test("Android's bars get the page's colour in each look and theme, in a form that it reads", async () => {
  for (const look of ["soft", "classic"]) {
    for (const theme of ["light", "dark", "black"]) {
      await phone.configure({ look, theme });
      const [[colour, isDark], background] = await page.evaluate(() => [
        window.barsPainted,
        getComputedStyle(document.documentElement).backgroundColor,
      ]);
      const channels = /^#(..)(..)(..)$/.exec(colour).slice(1);
      assert.equal(`rgb(${channels.map((hex) => parseInt(hex, 16)).join(", ")})`, background);
      assert.equal(isDark, theme !== "light");
    }
  }
});
