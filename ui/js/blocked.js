// Takes the place of the game when this page cannot play, and offers the way on.

import { takeOver } from "./api.js";
import { byId, el } from "./kit/dom.js";
import { closeAllSheets } from "./kit/sheet.js";
import { applySystemLook } from "./settings.js";
import { words } from "./words/words.js";

/** A tab that has not given the game up after this long is probably asleep. */
const PATIENCE_MS = 3000;

/** @param {import("./hosts/host").Obstacle} obstacle */
export async function showBlocked(obstacle) {
  await applySystemLook();
  closeAllSheets();
  const { title, sentence, action } = words.browser[obstacle];
  const explanation = el("p", { role: "alert" }, sentence);
  const onclick = () => {
    if (obstacle === "failed") return location.reload();
    setTimeout(() => (explanation.textContent = words.browser.otherTabAsleep), PATIENCE_MS);
    return takeOver();
  };
  const button = el("button", { class: "primary", onclick }, action);
  byId("game").hidden = true;
  document.title = words.game.title;
  document.body.append(el("main", { class: "message" }, el("h1", {}, title), explanation, button));
  button.focus();
}
