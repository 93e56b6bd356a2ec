// What the strip offers unasked, each thing once: a safer place for the games, the lesson, an export.

import { askToKeepGames, invoke, storesGames, surroundings } from "../api.js";
import { el, iconButton } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { changeSettings, onSettingsChange, settings } from "../settings.js";
import { t } from "../words/words.js";

/** @import { Opening, Screens } from "../screens" */
/**
 * @typedef {object} Offer
 * @property {"game.welcome" | "browser.iphone-tab.offer" | "browser.other-app.offer"} words
 * @property {"moveSuggested" | "lessonOffered"} answered The setting that ends it.
 * @property {() => Opening} open
 */

/** From this many games on, a browser that may delete them is worth a reminder. */
const MUCH_TO_LOSE = 25;

/**
 * The one offer that a launch may make.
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

/** @type {(game: import("./screen.js").GameScreen, screens: Screens) => Promise<void>} */
export async function followWin(game, screens) {
  // A winner knows what the lesson teaches.
  if (!settings.lessonOffered) await changeSettings({ lessonOffered: true });
  // Some browsers put this question to the player, so it waits until there is a win to keep.
  if ((await askToKeepGames()) || !storesGames() || settings.evictionExplained) return;
  const levels = await invoke("played_levels").catch(() => []);
  const count = levels.reduce((sum, { won, lost }) => sum + won + lost, 0);
  if (count < MUCH_TO_LOSE || settings.evictionExplained) return;
  const onclick = () => game.pauseWhileOpen(() => screens.openMyGames("data"));
  const button = () => el("button", { onclick }, t("browser.export"));
  game.strip.notify(() => t("browser.muchToLose", { count }), { button });
  await changeSettings({ evictionExplained: true });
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
