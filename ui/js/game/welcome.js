// Offers a first-time player the lesson, until they take it or dismiss it.

import { el, iconButton } from "../kit/dom.js";
import { changeSettings, onSettingsChange, settings } from "../settings.js";
import { t } from "../words/words.js";

/**
 * @param {import("./strip.js").Strip} strip
 * @param {() => Promise<unknown>} openLesson The lesson itself notes that it has been taken.
 */
export function offerLesson(strip, openLesson) {
  const offer = () => [
    el("button", { class: "quiet", onclick: openLesson }, t("game.welcome")),
    iconButton("close", t("common.close"), () => changeSettings({ lessonOffered: true })),
  ];
  const follow = () => strip.set("welcome", settings.lessonOffered ? undefined : offer);
  onSettingsChange(follow);
  follow();
}
