// The sheet that shows a board's code and copies it.

import { linkTo } from "../api.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";

/**
 * The code is shown as well as copied, since a webview may refuse the clipboard.
 * @param {string} code
 */
export function showCode(code) {
  const link = linkTo(code);
  const copied = link ? words.files.linkCopied : words.files.copied;
  const field = el(
    "textarea",
    { readonly: true, rows: 4, "aria-label": words.files.code },
    link ?? code,
  );
  const outcome = el("p", { class: "outcome", role: "status" });
  const copy = () => {
    field.select();
    outcome.textContent = document.execCommand("copy") ? copied : words.files.copyByHand;
  };
  openSheet(
    () => words.files.code,
    () => [field, el("button", { class: "primary", onclick: copy }, words.files.copy), outcome],
  );
  copy();
}
