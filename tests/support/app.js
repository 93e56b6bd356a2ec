// The real binary, driven through WebKitWebDriver.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Desktop, until } from "./desktop.js";
import { Pace } from "./pace.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const BINARY = process.env.MINESWEEPER ?? join(TARGET, "debug/minesweeper");
const { identifier } = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json")));

/** The selector of a cell, by its place on the screen. */
export const cell = (row, col) =>
  `[role=row][aria-rowindex="${row + 1}"] [role=gridcell][aria-colindex="${col + 1}"]`;

let sharedDesktop;

export class App {
  #pace = new Pace();

  /** A player's home with nothing stored yet, and the folder in it where the app keeps its data. */
  static async newHome() {
    const desktop = await (sharedDesktop ??= Desktop.start());
    const home = mkdtempSync(join(desktop.folder, "home-"));
    return { desktop, home, dataFolder: join(home, "data", identifier) };
  }

  /** Pass an earlier app as `from` to launch again with its data. */
  static async launch({
    from,
    env,
    binary = BINARY,
    args = [],
    ready = "[role=gridcell]",
    compositing = false,
  } = {}) {
    const { desktop, home, dataFolder } = from ?? (await App.newHome());
    const app = Object.assign(new App(), { desktop, home, dataFolder, binary });
    const port = await freePort();
    app.url = `http://127.0.0.1:${port}`;
    app.env = { XDG_DATA_HOME: `${home}/data`, XDG_CONFIG_HOME: `${home}/config`, ...env };
    // Compositing is slow without a GPU, so only screenshots and benchmarks have it on.
    if (!compositing) app.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
    await from?.close?.();
    // A killed copy holds its name on the bus a moment longer, and would turn this one away.
    await until(() => !desktop.hasBusName(`${identifier}.SingleInstance`));
    app.driver = desktop.spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
      ...app.env,
      TAURI_WEBVIEW_AUTOMATION: "true",
    });
    await until(() => app.request("GET", "/status"));
    app.launchedAt = performance.now();
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args } };
    const { sessionId } = await app.request("POST", "/session", { capabilities: { alwaysMatch } });
    app.url += `/session/${sessionId}`;
    await app.waitFor(ready);
    return app;
  }

  async request(method, path, body) {
    const signal = AbortSignal.timeout(120_000);
    const options = { method, body: JSON.stringify(body), signal };
    // The test runner prints a timeout's own error as `{}`.
    const response = await fetch(this.url + path, options).catch((cause) => {
      throw new Error(`${path}: ${cause.message}`, { cause: cause.cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** Runs a function in the page, and awaits it. */
  run(action, ...args) {
    const script = `return (${action})(...arguments)`;
    return this.request("POST", "/execute/sync", { script, args });
  }

  async invoke(command, args = {}) {
    const call = (command, args) =>
      window.__TAURI__.core.invoke(command, args).then(
        (result) => ({ result }),
        (refusal) => ({ refusal }),
      );
    const outcome = await this.run(call, command, args);
    if ("refusal" in outcome) throw outcome.refusal;
    return outcome.result;
  }

  /** Waits until the game's view satisfies `check`, and returns it. */
  waitForView(check) {
    return until(async () => {
      const view = await this.invoke("state");
      return check(view) && view;
    });
  }

  waitFor(selector) {
    return until(() => this.run((selector) => !!document.querySelector(selector), selector));
  }

  waitForText(selector, pattern) {
    return until(async () => {
      const text = await this.text(selector);
      if (!pattern.test(text)) throw new Error(`${selector} reads “${text}”, not ${pattern}`);
      return text;
    });
  }

  text(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].at(-1)?.innerText;
    return this.run(read, selector).then((text) => text?.replace(/\s+/g, " ").trim() ?? "");
  }

  count(selector) {
    return this.run((selector) => document.querySelectorAll(selector).length, selector);
  }

  box(selector) {
    const measure = (selector) => document.querySelector(selector).getBoundingClientRect().toJSON();
    return this.run(measure, selector);
  }

  async reload() {
    await this.request("POST", "/refresh", {});
    await this.waitFor("[role=gridcell]");
  }

  /** Starts a game on a known board, and shows it. */
  async playOn(layout) {
    await this.invoke("new_game", { layout });
    await this.reload();
  }

  /** Deals the board on the screen from a fixed seed, so that a test plays the same game each time. */
  async pinSeed() {
    const { width, height, mines, deal, grade } = await this.invoke("state");
    await this.invoke("new_game", { setup: { width, height, mines, deal, grade, seed: "pinned" } });
  }

  async configure(changes) {
    await this.invoke("update_settings", { changes });
    await this.reload();
  }

  async click(selector) {
    const found = await until(() => this.#find(selector));
    // The page may have drawn the element anew since it was found.
    await this.#click(found).catch((error) =>
      /stale/.test(error) ? this.click(selector) : Promise.reject(error),
    );
  }

  /** Clicks the buttons or options with these names in turn, each in the topmost open dialog. */
  async press(...names) {
    for (const name of names) await this.#pressOne(name);
  }

  async #pressOne(name) {
    const find = (name) => {
      const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const names = (control) => [control.ariaLabel, ...control.innerText.trim().split("\n")];
      return [...scope.querySelectorAll("button, label, summary")].find(
        (control) =>
          control.offsetParent &&
          !control.closest("details:not([open]) > div") &&
          names(control).includes(name),
      );
    };
    const found = await until(() => this.run(find, name)).catch(() => {
      throw new Error(`no control is named “${name}”`);
    });
    await this.#click(found).catch((error) =>
      /stale/.test(error) ? this.#pressOne(name) : Promise.reject(error),
    );
  }

  async type(selector, text) {
    const [id] = Object.values(await until(() => this.#find(selector)));
    await this.request("POST", `/element/${id}/clear`, {});
    if (text) await this.request("POST", `/element/${id}/value`, { text });
  }

  /** The X window, for input that WebDriver gets wrong. */
  async window() {
    const search = ["search", "--onlyvisible", "--class", basename(this.binary)];
    return (this.windowId ??= await until(() =>
      this.desktop
        .xdotool(...search)
        .split("\n")
        .at(-1),
    ));
  }

  /** The `xdotool` words that move the real pointer to an element's centre. */
  async moveTo(selector) {
    const { x, y, width, height } = await this.box(selector);
    const centre = [x + width / 2, y + height / 2].map(Math.floor);
    return ["mousemove", "--window", await this.window(), ...centre];
  }

  /** Sends real mouse buttons. WebDriver releases every button as the left one. */
  async mouse(selector, ...actions) {
    const move = await this.moveTo(selector);
    const [x, y] = move.slice(-2);
    const act = () => this.desktop.xdotool(...move, ...actions);
    await this.#pace.press({ x, y }, act, { isControl: !selector.includes("role=grid") });
  }

  /** A left click that takes as long as a quick player's. */
  clickForReal(selector) {
    return this.mouse(selector, "mousedown", 1, "sleep", 0.04, "mouseup", 1);
  }

  async resize(width, height) {
    this.desktop.xdotool("windowsize", await this.window(), width, height);
    await until(() => this.run((w, h) => innerWidth === w && innerHeight === h, width, height));
    await this.frames();
  }

  frames() {
    return this.run(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async screenshot(path) {
    await until(() => this.run(() => document.getAnimations().length === 0));
    await this.frames();
    writeFileSync(path, Buffer.from(await this.request("GET", "/screenshot"), "base64"));
  }

  /** Sends real keys, which reach the page as a keyboard's do. */
  async keys(...names) {
    this.desktop.xdotool("windowactivate", "--sync", await this.window(), "key", ...names);
  }

  /** Puts text on the clipboard, as another program does. Returns what ends that program. */
  async copy(text) {
    const { desktop } = this;
    const script = 'printf %s "$0" | xclip -selection clipboard -quiet';
    const owner = desktop.spawn("sh", ["-c", script, text]);
    const options = { env: desktop.env, timeout: 5000 };
    await until(
      () => `${spawnSync("xclip", ["-selection", "clipboard", "-o"], options).stdout}` === text,
    );
    return () => desktop.stop(owner);
  }

  /** Presses a button that opens the system's file dialog, and chooses a path there. */
  async chooseFile(button, path) {
    const { desktop } = this;
    const output = (program, ...args) =>
      `${spawnSync(program, args, { env: desktop.env, timeout: 5000 }).stdout}`.trim();
    const dialog = () =>
      output("xdotool", "search", "--onlyvisible", "--name", "^(Open|Save|Select) ")
        .split("\n")
        .at(-1);
    const closesOn = async (presses) => {
      for (const keys of presses) {
        await sleep(600);
        if (!dialog()) return true;
        output("xdotool", "key", ...keys);
      }
    };
    // Pasted, since GTK completes names as they are typed and can garble one.
    const clearClipboard = await this.copy(path);
    // GTK drops keys while it is busy, so a dialog that stays open is dismissed and opened anew.
    await until(async () => {
      await this.press(button);
      output("xdotool", "windowactivate", "--sync", await until(dialog));
      const answer = [
        ["slash"],
        ["ctrl+a", "ctrl+v"],
        ["Return"],
        ["Return"],
        ["Return"],
        ["shift"],
        ["shift"],
      ];
      if (await closesOn(answer)) return true;
      await closesOn(Array(8).fill(["Escape"]));
    }, 90_000).finally(clearClipboard);
  }

  /** Closes the window as a player does, and waits for the app to end. */
  async quit() {
    const pid = this.desktop.xdotool("getwindowpid", await this.window());
    await this.keys("alt+F4");
    await until(() => !existsSync(`/proc/${pid}/fd/0`));
    await this.close();
  }

  /** Ends the app as `kill -9` does. */
  async close() {
    this.driver.ref();
    const running = this.driver.exitCode === null && !this.driver.signalCode;
    this.desktop.stop(this.driver);
    if (running) await once(this.driver, "exit");
  }

  #find(selector) {
    return this.request("POST", "/element", { using: "css selector", value: selector });
  }

  async #click(element) {
    const measure = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [{ x: x + width / 2, y: y + height / 2 }, !element.closest("#board [role=grid]")];
    };
    const [point, isControl] = await this.run(measure, element);
    const click = () => this.request("POST", `/element/${Object.values(element)[0]}/click`, {});
    await this.#pace.press(point, click, { isControl });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
