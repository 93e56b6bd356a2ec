// Only one tab has the game at a time. It holds a lock, and gives that up when another asks.

const NAME = "minesweeper";
/** After a reload, the old page can hold the lock for a moment more. */
const WAIT_MS = 700;

const channel = new BroadcastChannel(NAME);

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

/**
 * Asks the tab that has the game to give it up, and settles once no tab has it.
 * @param {() => unknown} refused Called if that tab keeps the game for now.
 */
export async function demandGame(refused) {
  const demand = () => channel.postMessage("demand");
  // A tab that is still starting hears nothing.
  const timer = setInterval(demand, WAIT_MS);
  channel.onmessage = ({ data }) => {
    if (data !== "refusal") return;
    clearInterval(timer);
    refused();
  };
  demand();
  await navigator.locks?.request(NAME, () => {}).catch(() => {});
  clearInterval(timer);
}

/** @param {() => Promise<boolean>} giveUp Called when another tab asks for the game. It may refuse. */
export function onDemand(giveUp) {
  channel.onmessage = async ({ data }) => {
    if (data === "demand" && !(await giveUp())) channel.postMessage("refusal");
  };
}
