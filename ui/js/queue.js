// Keeps commands in order, since those that are sent together can overtake each other.

/**
 * Makes a queue that runs one job at a time. A job that fails does not stop the later ones.
 * @returns {<T>(job: () => Promise<T>) => Promise<T>}
 */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (job) => {
    const outcome = last.then(job);
    last = outcome.catch(() => {});
    return outcome;
  };
}

/**
 * Wraps an action so that it ignores calls while it is running, such as a quick second press.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} action
 * @returns {(...args: Args) => Promise<void>}
 */
export function ignoreWhileRunning(action) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await action(...args);
    } finally {
      running = false;
    }
  };
}

/**
 * Wraps an action so that it runs once at a time, and of the calls made meanwhile only for the last.
 * @template Value
 * @param {(value: Value) => Promise<unknown>} action
 * @returns {(value: Value) => void}
 */
export function latestOnly(action) {
  const inOrder = createQueue();
  let calls = 0;
  return (value) => {
    const call = ++calls;
    // The queue handles a job's failure for its own sake, so this passes it on to be reported.
    inOrder(async () => call === calls && action(value)).then();
  };
}
