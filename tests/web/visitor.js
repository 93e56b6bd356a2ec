// Gives each test a site and a phone's browser of its own, and fails it on any uncaught error.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, Site, Tab, launchChromium } from "../support/site.js";

export const CORNERS = ["*..*", "....", "...."];

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** `body` gets `{ site, context, open }`, where `open(hash, ready)` gives a new `Tab`. */
export function visit(name, body) {
  test(name, async (t) => {
    const [site, context, tabs] = [await Site.serve(), await browser.newContext(PHONE), []];
    t.after(() => context.close().then(() => site.close()));
    const open = async (hash = "", ready) => {
      tabs.push(await Tab.open(context, site.url + hash, ready));
      return tabs.at(-1);
    };
    await body({ site, context, open });
    assert.deepEqual(
      tabs.flatMap((tab) => tab.errors),
      [],
    );
  });
}
