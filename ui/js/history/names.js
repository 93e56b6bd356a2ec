// The sheet in My games on which the player says which imported games are their own.

import { invoke } from "../api.js";
import { entryButton } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { ownNames } from "../own-names.js";
import { t } from "../words/words.js";

/**
 * @param {import("../screens").Screens} screens
 * @param {() => unknown} changed
 */
export function namesButton(screens, changed) {
  const follow = () => (screens.game.refreshResult(), changed());
  /** @param {import("../types").ImportedPlayer[]} players */
  const open = (players) =>
    openSheet(
      () => t("progress.names.title"),
      (sheet) => [
        ownNames(players, follow),
        el("button", { class: "primary", onclick: () => sheet.close() }, t("viewer.done")),
      ],
    );
  return entryButton("games", t("progress.names.title"), () =>
    openWhenLoaded((signal) => invoke("imported_players", {}, { signal }), open),
  );
}
