// Gives each test of the file that imports this a new phone, and fails it on any uncaught error.

import assert from "node:assert/strict";
import { after, afterEach, beforeEach } from "node:test";
import { chromium } from "playwright-core";
import { ANDROID, Phone } from "../support/phone.js";
import { Site } from "../support/site.js";
import { CHROMIUM } from "../support/tab.js";

export let phone, page;

// These tests reload often, which the cache makes quicker.
const site = await Site.serve({ "cache-control": "max-age=3600" });
const browser = await chromium.launch(CHROMIUM);
let context;
beforeEach(async () => {
  context = await browser.newContext(ANDROID);
  phone = await Phone.open(context, site.url);
  page = phone.page;
});
afterEach(async () => {
  await context.close();
  assert.deepEqual(phone.errors, []);
});
after(() => browser.close().then(() => site.close()));
