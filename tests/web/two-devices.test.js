import assert from "node:assert/strict";
import { join } from "node:path";
import { scratchFolder } from "../support/folders.js";
import { cli } from "../support/player.js";
import { PHONE, Tab } from "../support/tab.js";
import { browser, visit } from "./visitor.js";

const date = "2026-01-05";

async function carry(from, to) {
  const path = join(scratchFolder(), "games.jsonl");
  await from.press("Menu", "My games", "Data");
  await (await from.download(() => from.press("Export everything"))).saveAs(path);
  await from.reload();
  await to.press("Menu", "My games", "Data");
  await to.chooseFile("Import an export", path);
  await to.see("Imported");
  while (await to.page.locator("dialog[open]").count()) await to.page.keyboard.press("Escape");
}

async function openEvery(tab, kind) {
  await tab.invoke("daily", { date });
  for (const [row, cells] of cli(["daily", `--date=${date}`]).rows.entries())
    for (const [col, cell] of [...cells].entries())
      if (cell === kind) await tab.invoke("reveal", { row, col, only: "open" });
  await tab.reload();
}

visit("a win on the screen gives way to the loss that counts, and says why", async (visitor) => {
  const elsewhere = await browser.newContext(PHONE);
  const [here, there] = [await visitor.open(), await Tab.open(elsewhere, visitor.site.url)];
  await here.invoke("daily", { date });
  await carry(here, there);
  await openEvery(here, ".");
  await here.see("You won");
  await openEvery(there, "*");
  await carry(there, here);
  await here.see("went on differently on two devices");
  assert.equal((await here.invoke("state")).status, "lost");
  await here.page.locator("#strip .result", { hasText: "You won" }).waitFor({ state: "detached" });
  await elsewhere.close();
});
