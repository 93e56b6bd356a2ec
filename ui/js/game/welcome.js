// Offers a first-time player the lesson, once.

import { el, iconButton } from "../dom.js";
import { rememberSettings, settings } from "../settings.js";
import { words } from "../words/game.js";

/** @param {import("./screen.js").GameScreen} screen */
export function offerLesson(screen) {
  if (settings.lessonOffered) return;
  const dismiss = () => screen.strip.set("welcome", undefined);
  const onclick = async () => {
    dismiss();
    await screen.aside((await import("../coach/lesson.js")).openLesson);
  };
  screen.strip.set("welcome", () => [
    el("button", { class: "quiet", onclick }, words().welcome),
    iconButton("close", words().close, dismiss),
  ]);
  rememberSettings({ lessonOffered: true })();
}
