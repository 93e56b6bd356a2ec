// The one offer that a launch may make: a safer place for the games, or else the first lesson.

import { surroundings } from "../api.js";
import { el, iconButton } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { changeSettings, onSettingsChange, settings } from "../settings.js";
import { t } from "../words/words.js";

/** @import { Opening } from "../screens" */
/**
 * @typedef {object} Offer
 * @property {"game.welcome" | "browser.iphone-tab.offer" | "browser.other-app.offer"} words
 * @property {"moveSuggested" | "lessonOffered"} answered The setting that ends it.
 * @property {() => Opening} open
 */

/**
 * @param {import("./screen.js").GameScreen} game
 * @param {() => Opening} openLesson The lesson itself notes that it has been taken.
 */
export function welcome(game, openLesson) {
  /** @type {Offer} */
  const lesson = { words: "game.welcome", answered: "lessonOffered", open: openLesson };
  const { words, answered, open } = offerToMove() ?? lesson;
  const line = () => [
    el("button", { class: "quiet", onclick: () => game.pauseWhileOpen(open) }, t(words)),
    iconButton("close", t("common.close"), () => changeSettings({ [answered]: true })),
  ];
  const follow = () => game.strip.set("welcome", settings[answered] ? undefined : line);
  onSettingsChange(follow);
  follow();
}

/** @returns {Offer | undefined} */
function offerToMove() {
  const place = surroundings();
  if (settings.moveSuggested || place === "app" || place === "browser") return undefined;
  const open = () =>
    openWhenLoaded(
      () => import("./move-advice.js"),
      ({ openMoveAdvice }) => openMoveAdvice(place),
    );
  return { words: `browser.${place}.offer`, answered: "moveSuggested", open };
}
