// Android's Back button closes the topmost dialog. With none open it is left to the system.

import { onBackButton } from "../api.js";

/** @type {HTMLDialogElement[]} */
let open = [];
/** @type {(() => void) | undefined} */
let stopListening;

/** @param {HTMLDialogElement} dialog */
export function closeOnBack(dialog) {
  open.push(dialog);
  stopListening ??= onBackButton(() => open.at(-1)?.close());
  dialog.addEventListener("close", () => {
    open = open.filter((other) => other !== dialog);
    if (open.length > 0) return;
    stopListening?.();
    stopListening = undefined;
  });
}
