// The History tab: a list of games with filters.

import { invoke } from "../api.js";
import { picker } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { levelName } from "../levels.js";
import { settings } from "../settings.js";
import { words } from "../words/words.js";
import { openDetails } from "./details.js";
import { dateText, summarySpeedText } from "./format.js";

/** @import { Screens } from "../screens" */
/** @import { Dimensions, Order, Query, Shelf, Summary } from "../types" */

/** The number of games that `list_games` returns at a time. */
const PAGE = 50;

/** @param {Screens} screens */
export async function historyPanel(screens) {
  const w = words.history;
  /** @type {Query} */
  let query = { shelf: "finished", level: null, order: "newest", offset: 0 };
  const list = el("div", { class: "stack games" });
  const more = el("button", { onclick: () => load({ offset: query.offset + PAGE }) }, w.more);
  const otherShelves = el("p", { class: "muted" }, w.otherShelves);
  /** @param {Partial<Query>} [changes] */
  const load = async (changes) => {
    const asked = (query = { ...query, offset: 0, ...changes });
    const games = await invoke("list_games", asked);
    if (asked !== query) return;
    const rows = games.map((game) => gameRow(game, screens, load, asked.order === "speed"));
    if (asked.offset > 0) list.append(...rows);
    else fill(list, ...rows, rows.length === 0 && el("p", { class: "muted" }, w.none));
    if (asked.offset > 0) rows[0]?.focus();
    more.hidden = games.length < PAGE;
    otherShelves.hidden = asked.shelf !== "finished";
  };
  const [played] = await Promise.all([invoke("played_levels"), load()]);
  const byName = new Map(played.map(({ level }) => [levelName(level), level]));
  /** @type {Map<Dimensions | null, string>} */
  const levels = new Map([[null, w.allLevels]]);
  byName.forEach((level, name) => levels.set(level, name));
  const shelves = /** @type {Map<Shelf, string>} */ (new Map(Object.entries(w.shelves)));
  const orders = /** @type {Map<Order, string>} */ (new Map(Object.entries(w.orders)));
  const filters = [
    picker(w.show, shelves, query.shelf, (shelf) => load({ shelf })),
    picker(w.level, levels, null, (level) => load({ level })),
    picker(w.sort, orders, query.order, (order) => load({ order })),
  ];
  return el(
    "div",
    { class: "stack spaced" },
    el("div", { class: "filters" }, ...filters),
    list,
    more,
    otherShelves,
  );
}

/**
 * @param {Summary} game
 * @param {Screens} screens
 * @param {() => unknown} deleted
 * @param {boolean} [withSpeed] Without it, only a player who has asked for figures sees 3BV/s.
 */
export function gameRow(game, screens, deleted, withSpeed) {
  const w = words.history;
  const tone = { won: "good", lost: "bad", abandoned: "" }[game.outcome];
  const marks = [
    dateText(game.startedAt),
    game.player || w.origins[game.origin],
    game.helped && w.helped,
  ];
  return el(
    "button",
    { class: "game-row", onclick: () => openDetails(screens, game.id, deleted) },
    el("span", {}, el("span", { class: tone }, w.outcomes[game.outcome]), ` ${levelName(game)}`),
    el("span", {}, words.game.seconds(game.timeMs)),
    el("span", { class: "muted" }, marks.filter(Boolean).join(" · ")),
    (withSpeed || settings.counter) &&
      el("span", { class: "muted" }, `${summarySpeedText(game)} 3BV/s`),
  );
}
