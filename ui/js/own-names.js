// Lets the player tick which names in imported games are their own.

import { invoke } from "./api.js";
import { outcomeLine } from "./kit/controls.js";
import { el, fill } from "./kit/dom.js";
import { createQueue } from "./queue.js";
import { betweenSentences } from "./words/format.js";
import { t } from "./words/words.js";

/** @import { ImportedPlayer } from "./types" */

/** A ranking site's archive has thousands of names. The rest are reached by searching. */
const MOST_LISTED = 100;
/** Up to this many names need no search. */
const FEW = 15;

const inOrder = createQueue();

/** Settles once every tick made so far counts. */
export const claimsSettled = () => inOrder(async () => {});

/**
 * Each tick is stored at once.
 * @param {ImportedPlayer[]} players Their `claimed` follows the ticks.
 * @param {() => unknown} changed Called when a tick has been stored.
 */
export function ownNames(players, changed) {
  const outcome = outcomeLine();
  const list = el("div", { class: "names" });
  const store = async () => {
    const names = players.filter(({ claimed }) => claimed).map(({ name }) => name);
    await invoke("claim_players", { names });
    changed();
    return undefined;
  };
  /** @param {ImportedPlayer} player */
  const row = (player) => {
    /** @type {() => unknown} */
    const onchange = () => {
      player.claimed = input.checked;
      return outcome.report(inOrder(store));
    };
    const input = el("input", { type: "checkbox", checked: player.claimed, onchange });
    const name = el("bdi", {}, player.name || t("progress.names.nameless"));
    return el(
      "label",
      {},
      input,
      name,
      el("span", { class: "muted" }, t("progress.names.games", { count: player.games })),
    );
  };
  const show = () => {
    const wanted = search.value.trim().toLowerCase();
    const found = players.filter(({ name }) => name.toLowerCase().includes(wanted));
    fill(list, ...found.filter(({ claimed }, index) => claimed || index < MOST_LISTED).map(row));
  };
  const search = el("input", {
    inputmode: "search",
    "aria-label": t("progress.names.search"),
    placeholder: t("progress.names.search"),
  });
  search.oninput = show;
  show();
  return el(
    "div",
    { class: "stack", role: "group", "aria-label": t("progress.names.question") },
    el(
      "p",
      {},
      el("b", {}, t("progress.names.question")),
      betweenSentences(),
      t("progress.names.effect"),
    ),
    players.length > FEW && search,
    list,
    outcome.element,
  );
}
