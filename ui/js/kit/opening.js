// Opens a sheet that has to load something first, unless the player has moved on by then.

/** The one opening that is still wanted. */
let wanted = new AbortController();

/** Drops the opening that is still loading, because the player has done something else. */
export function dropOpening() {
  wanted.abort();
}

/**
 * The opening is dropped if the sheet that asked for it closes, or if another is asked for. So a
 * second press replaces the first, and only one sheet opens.
 * @template Loaded, Opened
 * @param {(left: AbortSignal) => Promise<Loaded>} load The signal tells it when to give up.
 * @param {(loaded: Loaded) => Opened | Promise<Opened>} open
 * @returns {Promise<Opened | undefined>} Nothing if it was dropped, even if loading failed.
 */
export async function openWhenLoaded(load, open) {
  dropOpening();
  const opening = (wanted = new AbortController());
  const { signal } = opening;
  const origin = [...document.querySelectorAll("dialog")].filter((sheet) => sheet.open).at(-1);
  origin?.addEventListener("close", () => opening.abort(), { signal });
  const loading = load(signal);
  await loading.catch(() => {});
  // The close event comes a moment after the sheet has closed, so the sheet is asked as well.
  if (signal.aborted || origin?.open === false) return undefined;
  return open(await loading);
}
