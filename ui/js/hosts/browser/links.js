// Links that open a board. The code comes after `#`, so it is never sent to the server.

import { surroundings } from "./surroundings.js";

const addressWithoutCode = () => location.href.split("#")[0];

/** @param {string} code */
export const linkTo = (code) => `${location.origin}${location.pathname}#${code}`;

/**
 * @param {(code: string) => unknown} listener
 * @param {AbortSignal} signal After it a link stays in the address, for when this page plays again.
 */
export function onLink(listener, signal) {
  const takeCode = () => {
    const code = location.hash.slice(1);
    if (!/^MS\d/i.test(code) || code === window.name) return;
    // A reload must not begin the board again. Inside another app the code stays in the address, to
    // come along to the player's own browser, and the window's name remembers that it was taken.
    if (surroundings() === "other-app") window.name = code;
    else history.replaceState(history.state, "", addressWithoutCode());
    listener(code);
  };
  addEventListener("hashchange", takeCode, { signal });
  takeCode();
}
