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
  // The game's own listeners would take these and lose them.
  for (const type of ["paste", "keydown"])
    addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    if (event.dataTransfer) event.dataTransfer.dropEffect = "none";
  });
  await applySystemLook();
  closeAllSheets();
  const title = el("h1", {}, t(`browser.${obstacle}.title`));
  const explanation = el("p", { role: "alert" }, t(`browser.${obstacle}.sentence`));
  let timer = 0;
  const onclick = () => {
    if (obstacle === "failed") return location.reload();
    const asleep = () => (explanation.textContent = t("browser.otherTabAsleep"));
    clearTimeout(timer);
    timer = setTimeout(asleep, PATIENCE_MS);
    // It is not waited for, so that the button works again after a refusal.
    takeOver(() => {
      clearTimeout(timer);
      explanation.textContent = t("browser.otherTabUnsaved");
    });
  };
  const button = el("button", { class: "primary", onclick }, t(`browser.${obstacle}.action`));
  byId("game").hidden = true;
  document.title = t("game.title");
  document.body.append(el("main", { class: "message" }, title, explanation, button));
  button.focus();
}
