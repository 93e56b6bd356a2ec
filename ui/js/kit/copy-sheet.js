// A sheet that shows some text and copies it. It is shown too, since a webview may refuse the clipboard.

import { t } from "../words/words.js";
import { el } from "./dom.js";
import { openSheet } from "./sheet.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {string} copied What to say once it is copied.
 * @param {string} [note] What to say above it.
 */
export function showAndCopy(title, text, copied, note) {
  const lines = text.trimEnd().split("\n").length;
  const shape =
    lines > 1 ? { rows: Math.min(lines, 10), wrap: "off", class: "rows-of-text" } : { rows: 4 };
  const field = el("textarea", { readonly: true, "aria-label": title, ...shape }, text);
  const outcome = el("p", { class: "outcome", role: "status" });
  /** @param {string} ifRefused */
  const copy = (ifRefused) => {
    field.select();
    const isCopied = document.execCommand("copy");
    outcome.textContent = isCopied ? copied : ifRefused;
    button.textContent = isCopied ? t("files.copyAgain") : t("files.copy");
  };
  const button = el("button", { class: "primary", onclick: () => copy(t("files.copyByHand")) });
  openSheet(
    () => title,
    () => [note && el("p", { class: "muted" }, note), field, button, outcome],
  );
  // A webview may allow only the copy that the button itself makes, so this failure goes unsaid.
  copy("");
}
