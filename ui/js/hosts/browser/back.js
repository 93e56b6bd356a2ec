// Makes the browser's Back close a sheet, by keeping a history entry for each one that is open.
// An entry's state is its depth: how many sheets were open when it was made.

/** @type {(() => void)[]} */
let listeners = [];
/** Whether a step back of our own is under way. No entry may be added until it has ended. */
let isGoingBack = false;

const depth = () => Number(history.state);

function matchHistory() {
  if (isGoingBack) return;
  while (depth() < listeners.length) history.pushState(depth() + 1, "");
  isGoingBack = depth() > listeners.length;
  if (isGoingBack) history.go(listeners.length - depth());
}

// A reload closes every sheet.
history.replaceState(0, "");
addEventListener("popstate", () => {
  const left = isGoingBack ? [] : listeners.splice(depth());
  isGoingBack = false;
  left.reverse().forEach((listener) => listener());
  matchHistory();
});

/** @type {import("../host").Host["onBack"]} */
export function onBack(listener) {
  listeners.push(listener);
  matchHistory();
  return () => {
    listeners = listeners.filter((other) => other !== listener);
    matchHistory();
  };
}
