// Takes the place of the game when this page cannot play, and offers the way on.

import { takeOver } from "./api.js";
import { byId, el } from "./kit/dom.js";
import { closeAllSheets } from "./kit/sheet.js";
import { applySystemLook } from "./settings.js";
import { t } from "./words/words.js";

/** A tab that has not given the game up after this long is probably asleep. */
const PATIENCE_MS = 3000;

/** @param {import("./hosts/host").Obstacle} obstacle */
export async function showBlocked(obstacle) {
  await applySystemLook();
  closeAllSheets();
  const title = el("h1", {}, t(`browser.${obstacle}.title`));
  const explanation = el("p", { role: "alert" }, t(`browser.${obstacle}.sentence`));
  const onclick = () => {
    if (obstacle === "failed") return location.reload();
    setTimeout(() => (explanation.textContent = t("browser.otherTabAsleep")), PATIENCE_MS);
    return takeOver();
  };
  const button = el("button", { class: "primary", onclick }, t(`browser.${obstacle}.action`));
  byId("game").hidden = true;
  document.title = t("game.title");
  document.body.append(el("main", { class: "message" }, title, explanation, button));
  button.focus();
}
