// The game screen's keys. They work wherever the focus is, so long as no dialog is open.

import { byId } from "../dom.js";
import { handleBoardKey, keyOf } from "../input/keys.js";
import { announce } from "../live.js";
import { words } from "../words/game.js";

/** @import { GameScreen } from "./screen.js" */

/** @param {GameScreen} screen */
export function listenToKeys(screen) {
  const { footer, header } = screen;
  const help = async () => screen.aside((await import("../screens/help.js")).openHelp);
  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts = {
    m() {
      footer.setMode(footer.mode === "flag" ? "reveal" : "flag");
      announce(words()[footer.mode]);
    },
    h: () => screen.hint(),
    p: () => screen.togglePause(),
    r: () => screen.begin(),
    f2: () => screen.begin(),
    l: () => announce(words().left(screen.view.minesLeft)),
    t: () => announce(words().seconds(header.elapsedMs())),
    "?": help,
    f1: help,
    escape: () => (screen.hints?.isOpen ? screen.hints.close() : byId("menu").click()),
  };
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    const shortcut = plain && shortcuts[keyOf(event)];
    if (shortcut && !event.repeat) shortcut();
    if (shortcut || handleBoardKey(screen.board, event, screen.play)) event.preventDefault();
  });
}
