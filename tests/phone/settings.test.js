import assert from "node:assert/strict";
import { after, beforeEach, test } from "node:test";
import { Phone } from "../support/phone.js";

const phone = await Phone.launch();
beforeEach(() => phone.reset());
after(() => phone.close());

test("a change that the core refuses is undone in the page, and a later one is kept", async () => {
  const { level } = await phone.app.invoke("settings");
  const outcome = await phone.page.evaluate(async () => {
    const page = await import("/js/settings.js");
    const answers = await Promise.allSettled([
      page.changeSettings({ look: "classic", level: { width: 2, height: 2, mines: 9 } }),
      page.changeSettings({ theme: "dark" }),
    ]);
    const { look, theme } = document.documentElement.dataset;
    return [answers.map(({ status }) => status), page.settings.level, look, theme];
  });
  assert.deepEqual(outcome, [["rejected", "fulfilled"], level, "soft", "dark"]);
});

test("Android's bars get the page's colour in each look and theme, in a form that it reads", async () => {
  for (const look of ["soft", "classic"]) {
    for (const theme of ["light", "dark", "black"]) {
      await phone.configure({ look, theme });
      const [[colour, isDark], page] = await phone.page.evaluate(() => [
        window.barsPainted,
        getComputedStyle(document.documentElement).backgroundColor,
      ]);
      const channels = /^#(..)(..)(..)$/.exec(colour).slice(1);
      assert.equal(`rgb(${channels.map((hex) => parseInt(hex, 16)).join(", ")})`, page);
      assert.equal(isDark, theme !== "light");
    }
  }
});

test("Level says that a change of deal leaves the game under way as it is", async () => {
  const toggleNoGuessing = async () => {
    const { noGuess } = await phone.app.invoke("settings");
    await phone.press("Level");
    await phone.pace.tap(phone.page.getByRole("switch").first());
    await phone.page.waitForSelector(`fieldset:not([hidden]) [value=${noGuess ? "safe" : "any"}]`, {
      state: "attached",
    });
    return phone.page.getByText("from the next board on").count();
  };
  assert.equal(await toggleNoGuessing(), 0);
  await phone.playOn(["*..*", "....", "...."]);
  await phone.app.invoke("reveal", { row: 2, col: 0 });
  await phone.reload();
  assert.equal(await toggleNoGuessing(), 1);
});
