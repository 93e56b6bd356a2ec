// The built site on a plain static server, under a sub-path, and a phone's browser to visit it.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { TARGET } from "./app.js";
import { FRONTMOST, Pace } from "./pace.js";
import { findChromium } from "./phone.js";

export const BUILT = join(TARGET, "web");
const PATH = "/games/mines/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const CHROMIUM = { executablePath: findChromium(), args: ["--disable-gpu"] };
export const MOST_KIB = 1536;

/** The size of the whole site, with each file gzipped. */
export function downloadKib() {
  return readdirSync(BUILT, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length / 1024)
    .reduce((a, b) => a + b);
}

export class Site {
  /** The folder that is served. */
  folder = BUILT;
  /** While this is false, every connection is dropped. */
  online = true;
  /** The paths that were asked for and are not there. */
  missing = [];

  static async serve() {
    const site = new Site();
    site.server = createServer((request, response) => site.#respond(request, response));
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.server.address().port}${PATH}`;
    return site;
  }

  async #respond(request, response) {
    if (!this.online) return request.socket.destroy();
    const path = new URL(request.url, this.url).pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(PATH) && join(this.folder, path.slice(PATH.length));
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) this.missing.push(path);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body || "");
  }

  close() {
    this.server.closeAllConnections();
    this.server.close();
  }
}

/** One tab. It has the same `invoke` and `run` as an `App`, so the players in `player.js` can use it. */
export class Tab {
  /** Uncaught errors, and what the browser refused under the content security policy. */
  errors = [];
  #pace = new Pace();

  static async open(context, url, ready = "[role=gridcell]") {
    const tab = new Tab();
    const page = (tab.page = await context.newPage());
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => tab.errors.push(error));
    page.on(
      "console",
      (line) => /Content Security/.test(line.text()) && tab.errors.push(line.text()),
    );
    await page.goto(url);
    await page.waitForSelector(ready);
    return tab;
  }

  async invoke(command, args = {}) {
    const call = async ([command, args]) => {
      const api = await import(
        new URL("api.js", document.querySelector("script[type=module]").src)
      );
      return api.invoke(command, args).then(
        (result) => ({ result }),
        (refusal) => ({ refusal }),
      );
    };
    const outcome = await this.page.evaluate(call, [command, args]);
    if ("refusal" in outcome) throw outcome.refusal;
    return outcome.result;
  }

  /** Runs a function in the page, and awaits it. */
  run(action, ...args) {
    return this.page.evaluate(`(${action})(...${JSON.stringify(args)})`);
  }

  clickForReal(selector) {
    return this.page.click(selector, { delay: 40 });
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("[role=gridcell]");
  }

  /** Starts a game through the commands, and shows it. */
  async begin(args) {
    await this.invoke("new_game", args);
    await this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await this.invoke("state");
  }

  /** Taps the buttons or options with these names in turn, each in the topmost open dialog. */
  async press(...names) {
    for (const name of names) {
      const open = this.page.locator(FRONTMOST);
      const named = (role) => open.getByRole(role, { name });
      const labelled = open.locator("label, summary", { hasText: name });
      await this.#pace.tap(named("button").or(labelled).first());
    }
  }

  /** Taps the last control that matches, which is the frontmost, and never as a double tap. */
  tapControl(selector) {
    return this.#pace.tap(this.page.locator(selector).last());
  }

  /** Presses the control that opens the file dialog, and chooses `files` in it. */
  async choose(name, files) {
    const [dialog] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(name)]);
    await dialog.setFiles(files);
  }

  /** Presses the control that saves a file, and returns the download. */
  async download(name) {
    return (await Promise.all([this.page.waitForEvent("download"), this.press(name)]))[0];
  }

  waitForText(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  waitUntilKeptOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}

export const launchChromium = () => chromium.launch(CHROMIUM);
