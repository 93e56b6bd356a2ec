// Offers a first-time player the lesson, once.

import { el, iconButton } from "../kit/dom.js";
import { stageSettings, settings } from "../settings.js";
import { words } from "../words/words.js";

/**
 * @param {import("./strip.js").Strip} strip
 * @param {() => Promise<unknown>} openLesson
 */
export function offerLesson(strip, openLesson) {
  if (settings.lessonOffered) return;
  const dismiss = () => strip.set("welcome", undefined);
  const onclick = async () => {
    dismiss();
    await openLesson();
  };
  strip.set("welcome", () => [
    el("button", { class: "quiet", onclick }, words.game.welcome),
    iconButton("close", words.common.close, dismiss),
  ]);
  stageSettings({ lessonOffered: true })();
}
