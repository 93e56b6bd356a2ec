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
