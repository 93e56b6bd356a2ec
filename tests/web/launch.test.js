import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, TARGET } from "../support/app.js";
import { until } from "../support/desktop.js";
import { finishGame } from "../support/player.js";
import { MOST_KIB, downloadKib } from "../support/site.js";
import { visit } from "./visitor.js";

const scratch = mkdtempSync(join(tmpdir(), "minesweeper-"));
after(() => rmSync(scratch, { recursive: true }));

test("the whole download stays within its limit", () => {
  assert.ok(downloadKib() <= MOST_KIB, `${downloadKib()} KiB`);
});

/** Builds a version in which Help, which loads only when it is opened, leaves a mark. */
function buildNewVersion() {
  const [files, site] = [join(scratch, "files"), join(scratch, "site")];
  cpSync(join(TARGET, "web-files"), files, { recursive: true });
  appendFileSync(join(files, "js/menu/help.js"), "window.helpIsNew = true;");
  execFileSync(join(ROOT, "src-tauri/crates/web/site/assemble"), [files, site]);
  return site;
}

async function helpIsNew(tab) {
  await tab.press("Menu", "Help");
  await until(async () => (await tab.page.locator("dialog[open]").count()) === 2);
  return tab.page.evaluate(() => window.helpIsNew === true);
}

visit(
  "after one visit it starts offline, with every screen and both languages",
  async ({ site, open }) => {
    const first = await open();
    await first.waitUntilKeptOffline();
    await first.page.close();
    site.online = false;
    const tab = await open("index.html?from=home");
    await finishGame(tab, "won");
    await tab.press("Menu", "Settings", "中文");
    await tab.waitForText("设置");
  },
);

visit(
  "a new version takes effect at a later launch, never in the open page",
  async ({ site, open }) => {
    const tab = await open();
    await tab.waitUntilKeptOffline();
    const won = await finishGame(tab, "won");
    site.folder = buildNewVersion();
    await tab.reload();
    const isWaiting = async () => !!(await navigator.serviceWorker.getRegistration()).waiting;
    await until(() => tab.page.evaluate(isWaiting));
    // Another tab must not bring the update in under the game either.
    await (await open("", "text=Already open in another tab")).page.close();
    assert.equal(await helpIsNew(tab), false);

    site.online = false;
    await tab.reload();
    assert.equal(await helpIsNew(tab), true);
    assert.equal((await tab.invoke("list_games"))[0].id, won.id);
    assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  },
);

visit(
  "an old browser gets a sentence, and a current one does not see it",
  async ({ context, open }) => {
    await context.route("**/service-worker.js", (route) => route.abort());
    const current = await open();
    assert.equal(await current.page.isVisible("#not-started"), false);
    await current.page.close();
    const css = readFileSync(join(ROOT, "ui/css/messages.css"), "utf8");
    const body = css.replace(":has(", ":not-known-yet(");
    await context.route("**/messages.css", (route) =>
      route.fulfill({ contentType: "text/css", body }),
    );
    const old = await open("", "text=update your browser");
    assert.equal(await old.page.isVisible("#game"), false);
  },
);

visit("a page whose code cannot load is never left blank", async ({ context, open }) => {
  await context.route("**/*.wasm", (route) => route.abort());
  const tab = await open("", "text=The game cannot run");
  tab.errors.length = 0;
  await context.route("**/main.js", (route) => route.abort());
  await open("", "text=If the game does not start");
});
