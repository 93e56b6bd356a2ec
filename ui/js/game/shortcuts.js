// The game screen's keys, which work wherever the focus is as long as no dialog is open, and the
// middle button.

import { handleBoardKey, isControl, keyOf } from "../input/keys.js";
import { announce } from "../kit/announce.js";
import { byId } from "../kit/dom.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { offeredLevels, startLevel } from "../levels.js";
import { exactTime } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { GameScreen } from "./screen.js" */

const MIDDLE_BUTTON = 1;

/**
 * @param {GameScreen} game
 * @param {() => unknown} help
 */
export function listenToShortcuts(game, help) {
  const { footer } = game;
  const beginAgain = () => {
    ignoreSecondPress();
    game.restart();
  };
  /** @type {Record<string, (() => unknown) | undefined>} By the key's name in lower case. */
  const shortcuts = {
    m: () => {
      footer.setMode(footer.mode === "flag" ? "reveal" : "flag");
      announce(t(`game.${footer.mode}`));
    },
    h: () => game.hint(),
    p: () => game.togglePause(),
    r: () => game.restart(),
    f2: () => game.restart(),
    l: () => announce(t("game.left", { count: game.view.minesLeft })),
    t: () => announce(exactTime(game.header.elapsedMs())),
    "?": help,
    f1: help,
    escape: () => (game.hints?.isOpen ? game.hints.close() : byId("menu").click()),
  };
  /** @param {KeyboardEvent} event */
  const shortcutFor = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
    if (event.key === " " && footer.hasSeenEnd && !isControl(event.target)) return beginAgain;
    const level = offeredLevels()[Number(event.key) - 1];
    return level ? () => game.replace(() => startLevel(level)) : shortcuts[keyOf(event)];
  };

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const shortcut = shortcutFor(event);
    if (shortcut && !event.repeat) shortcut();
    if (shortcut || handleBoardKey(game.board, event, game.play)) event.preventDefault();
  });
  // The board has had this release first, so its chord goes to the game that is over.
  addEventListener("mouseup", ({ button, target }) => {
    const onGame = target instanceof Node && byId("game").contains(target);
    if (button === MIDDLE_BUTTON && onGame && footer.hasSeenEnd) beginAgain();
  });
}
