// The page in Chromium, Android's engine, with real touch. Its commands go to the real app.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { App, ROOT } from "./app.js";
import { FRONTMOST, Pace } from "./pace.js";

const ORIGIN = "http://localhost";
const FIRST_BOARD = { width: 10, height: 10, mines: 10, deal: "no-guess", seed: "phone" };

export function findChromium() {
  const inFolder = (folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name));
  return (
    process.env.CHROMIUM ?? process.env.PATH.split(delimiter).flatMap(inFolder).find(existsSync)
  );
}

/** Runs in the page, in place of the script that Tauri injects. */
function installBridge() {
  const invoke = async (command, args) => {
    const { result, refusal } = await window.forward(command, JSON.stringify(args ?? {}));
    if (refusal) throw refusal;
    return result;
  };
  const onBackButtonPress = async (handler) => {
    window.pressBack = handler;
    return { unregister: async () => (window.pressBack = undefined) };
  };
  window.__TAURI__ = {
    core: { invoke },
    event: { listen: async () => {} },
    app: { onBackButtonPress },
  };
  window.systemBars = { paint: (...painted) => (window.barsPainted = painted) };
  window.vibrations = 0;
  navigator.vibrate = () => ++window.vibrations;
}

export class Phone {
  errors = [];
  /** The paths that the page has loaded since it was last reloaded. */
  requested = [];
  pace = new Pace();
  #firstSettings;

  /** Starts the app and the browser. `reset` then opens the page. */
  static async launch(appOptions) {
    const phone = new Phone();
    phone.app = await App.launch(appOptions);
    phone.#firstSettings = await phone.app.invoke("settings");
    phone.browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu"],
    });
    return phone;
  }

  /** Opens a new page with the first settings and a seeded board, so that no test affects another. */
  async reset() {
    await this.page?.close();
    await this.app.invoke("update_settings", { changes: this.#firstSettings });
    await this.app.invoke("new_game", { setup: FIRST_BOARD });
    const page = (this.page = await this.browser.newPage({
      viewport: { width: 360, height: 640 },
      userAgent: "Mozilla/5.0 (Linux; Android 15) Mobile",
      isMobile: true,
      hasTouch: true,
    }));
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.errors.push(error));
    await page.route(`${ORIGIN}/**`, (route) => {
      const { pathname } = new URL(route.request().url());
      const path = join(ROOT, "ui", pathname);
      this.requested.push(pathname);
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    await page.exposeFunction("forward", (command, args) =>
      this.app.invoke(command, JSON.parse(args)).then(
        (result) => ({ result }),
        (refusal) => ({ refusal }),
      ),
    );
    await page.addInitScript(installBridge);
    this.devtools = await page.context().newCDPSession(page);
    await this.reload();
  }

  async reload() {
    this.requested = [];
    await this.page.goto(`${ORIGIN}/index.html`);
    await this.page.waitForSelector("[role=gridcell]");
  }

  async playOn(layout) {
    await this.app.invoke("new_game", { layout });
    await this.reload();
  }

  async configure(changes) {
    await this.app.invoke("update_settings", { changes });
    await this.reload();
  }

  /** Taps the button with this name, in the topmost dialog if one is open. */
  async press(name) {
    const scope = this.page.locator(FRONTMOST);
    const group = scope.locator("summary", { hasText: name });
    await this.pace.tap(
      scope
        .getByRole("button", { name: RegExp(`^${name}`) })
        .or(group)
        .first(),
    );
  }

  /** Taps the last control that matches, which is the frontmost, and never as a double tap. */
  tapControl(selector) {
    return this.pace.tap(this.page.locator(selector).last());
  }

  async centre(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** `type` is touchStart, touchMove or touchEnd, and `points` the fingers that are down. */
  touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(selector, holdMs = 0) {
    const point = await this.centre(selector);
    await this.pace.press(point, () => this.tapAt(point, holdMs), { isControl: false });
  }

  async tapAt(point, holdMs = 0) {
    // Sent together, so that a busy machine cannot stretch a tap into a long press.
    const down = this.touch("touchStart", point);
    if (holdMs) await down.then(() => sleep(holdMs));
    await Promise.all([down, this.touch("touchEnd")]);
  }

  /** Moves fingers from some points to others, rests, and lifts them. */
  async stroke(from, to, restMs = 150) {
    const at = (share) =>
      from.map(({ x, y }, i) => ({ x: x + (to[i].x - x) * share, y: y + (to[i].y - y) * share }));
    await Promise.all([this.touch("touchStart", ...from), this.touch("touchMove", ...at(1 / 4))]);
    for (const share of [2 / 4, 3 / 4, 1]) await this.touch("touchMove", ...at(share));
    await sleep(restMs);
    await this.touch("touchEnd");
  }

  async close() {
    await this.browser.close();
    await this.app.close();
    if (this.errors.length > 0) throw new AggregateError(this.errors, `${this.errors}`);
  }
}
