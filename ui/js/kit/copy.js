// Puts text on the clipboard, and says so for a moment.

import { t } from "../words/words.js";
import { announce } from "./announce.js";
import { el } from "./dom.js";
import { frontmostSheet, openSheet } from "./sheet.js";

const TOAST_MS = 3500;

/**
 * @param {string} title What the text is.
 * @param {string | Promise<string>} text Safari copies only within a tap, but waits for a promise.
 * @param {string} copied What to say once it is copied.
 */
export async function copyText(title, text, copied) {
  try {
    const blob = Promise.resolve(text).then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast(copied);
  } catch {
    offerToCopy(title, await text, copied);
  }
}

/**
 * Some webviews allow only a copy that comes straight from a tap, and some none at all.
 * @type {(title: string, text: string, copied: string) => void}
 */
function offerToCopy(title, text, copied) {
  const field = el("textarea", { readonly: true, rows: 4, "aria-label": title }, text);
  const outcome = el("p", { class: "outcome", role: "status" });
  const onclick = () => {
    field.select();
    if (!document.execCommand("copy")) return void (outcome.textContent = t("files.copyByHand"));
    sheet.close();
    toast(copied);
  };
  const sheet = openSheet(
    () => title,
    () => [field, el("button", { class: "primary", onclick }, t("files.copy")), outcome],
  );
}

/** @param {string} text */
function toast(text) {
  const element = el("p", { class: "toast", "aria-hidden": true }, text);
  document.querySelector(".toast")?.remove();
  (frontmostSheet() ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
  announce(text);
}
