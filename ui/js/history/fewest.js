// Finds the fewest clicks for a game's board when the player asks, and offers that solution to watch.

import { isCancelled, startJob } from "../api.js";
import { el, fill } from "../kit/dom.js";
import { followJob, progressBox } from "../kit/long-work.js";
import { untilClosed } from "../kit/turns.js";
import { describeError } from "../words/describe.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { FewestReport, Summary } from "../types" */

/**
 * @param {Screens} screens
 * @param {Summary} game
 * @param {HTMLDialogElement} sheet Closing it stops the search.
 */
export function fewestClicks(screens, game, sheet) {
  const box = el("div", { class: "stack", "aria-live": "polite" });
  const signal = untilClosed(sheet);
  /** @param {...import("../kit/dom.js").Child} parts */
  const show = (...parts) => {
    const hadFocus = box.contains(document.activeElement);
    fill(box, ...parts);
    if (hadFocus) box.querySelector("button")?.focus();
    box.scrollIntoView({ block: "nearest" });
  };
  /** @param {FewestReport} report */
  const showFound = ({ fewestClicks, exact, replay }) => {
    const own =
      game.outcome === "won" && t("fewest.yours", { count: game.left + game.right + game.double });
    const sentences = [
      exact
        ? t("fewest.exact", { count: fewestClicks })
        : t("fewest.inexact", { count: fewestClicks }),
      own,
    ];
    const watch = () => screens.openViewer(replay, "solution");
    show(el("p", {}, join(sentences)), el("button", { onclick: watch }, t("fewest.watch")));
  };
  const search = () =>
    followJob(
      { ...startJob("fewest_clicks", { id: game.id }, { signal }), label: t("fewest.searching") },
      (progress) => show(progressBox(progress)),
    ).then(showFound, (error) =>
      show(!isCancelled(error) && el("p", { class: "problem" }, describeError(error)), find),
    );
  /** @type {HTMLButtonElement} */
  const find = el("button", { onclick: search }, t("fewest.find"));
  fill(box, find);
  return box;
}
