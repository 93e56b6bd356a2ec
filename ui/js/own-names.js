// Lets the player tick which names in imported games are their own.

import { invoke } from "./api.js";
import { outcomeLine } from "./kit/controls.js";
import { el, fill } from "./kit/dom.js";
import { createQueue } from "./queue.js";
import { words } from "./words/words.js";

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
  const w = words.progress.names;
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
    const name = el("bdi", {}, player.name || w.nameless);
    return el("label", {}, input, name, el("span", { class: "muted" }, w.games(player.games)));
  };
  const show = () => {
    const wanted = search.value.trim().toLowerCase();
    const found = players.filter(({ name }) => name.toLowerCase().includes(wanted));
    fill(list, ...found.filter(({ claimed }, index) => claimed || index < MOST_LISTED).map(row));
  };
  const search = el("input", {
    inputmode: "search",
    "aria-label": w.search,
    placeholder: w.search,
  });
  search.oninput = show;
  show();
  return el(
    "div",
    { class: "stack", role: "group", "aria-label": w.question },
    el("p", {}, el("b", {}, w.question), words.common.betweenSentences, w.effect),
    players.length > FEW && search,
    list,
    outcome.element,
  );
}
