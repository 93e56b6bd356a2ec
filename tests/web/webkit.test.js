// The site in WebKitGTK's own small browser, the nearest thing to Safari that Linux has.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { App } from "../support/app.js";
import { cell, until } from "../support/driver.js";
import { CORNERS } from "../support/player.js";
import { Site } from "../support/site.js";

const FIND = ["/usr/lib", "/usr/libexec", "-maxdepth", "3", "-name", "MiniBrowser"];
const [binary] = execFileSync("find", FIND, { encoding: "utf8" }).split("\n");

test("WebKit plays without file storage, says so, and starts offline", async (t) => {
  const site = await Site.serve();
  t.after(() => site.close());
  const browser = await App.launchFor(t, { binary, args: ["--automation"], ready: "html" });
  browser.send = async (command, args) =>
    (await import(new URL("api.js", document.querySelector("script[src]").src))).invoke(
      command,
      args,
    );
  const winAndList = async () => {
    await browser.waitForText("#strip", /not storing your games/);
    await browser.invoke("new_game", { layout: CORNERS });
    await browser.run(() => document.dispatchEvent(new Event("visibilitychange")));
    await browser.waitForCount("[role=gridcell]", 12);
    for (const place of [cell(2, 0), cell(0, 1), cell(0, 2)]) await browser.click(place);
    await browser.waitOutEnding();
    assert.deepEqual(
      (await browser.invoke("list_games")).map(({ outcome }) => outcome),
      ["won"],
    );
    await browser.press("Menu", "My games", "Data");
    await browser.waitForText("dialog .note", /Safari 16.4/);
  };
  await browser.request("POST", "/url", { url: site.url });
  await winAndList();
  await until(() => browser.run(() => !!navigator.serviceWorker.controller));

  site.online = false;
  await browser.reload();
  await winAndList();
});
