// Only one tab has the game at a time. It holds a lock, and gives that up when another asks.

const NAME = "minesweeper";
/** After a reload, the old page can hold the lock for a moment more. */
const WAIT_MS = 700;

/** @returns {Promise<(() => void) | undefined>} Releases the game. Nothing if another tab has it. */
export function claimGame() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), WAIT_MS);
  return new Promise((resolve) => {
    const hold = () => new Promise((release) => resolve(() => release(undefined)));
    // A browser that refuses locks refuses storage too, so there is nothing to share.
    const request = async () => navigator.locks.request(NAME, { signal: patience.signal }, hold);
    request().catch(() => resolve(patience.signal.aborted ? undefined : () => {}));
  });
}

/** Asks the tab that has the game to give it up, and settles once no tab has it. */
export async function demandGame() {
  new BroadcastChannel(NAME).postMessage(undefined);
  await navigator.locks?.request(NAME, () => {}).catch(() => {});
}

/** @param {() => unknown} listener Called once, when another tab asks for the game. */
export function onDemand(listener) {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = () => {
    channel.close();
    listener();
  };
}
