// Answers `read_picture` in a worker of its own. The reader is so fetched only when it is needed,
// never holds up the game, and takes the picture with it when it ends.

import { bytesOf } from "../../base64.js";

/** @import { Cause, PictureArgs, Seen } from "../../types" */
/** @import { FromReader, ToReader } from "./messages" */

/** @type {(args: PictureArgs) => Promise<Seen>} */
export async function readPicture({ data, frame }) {
  /** @type {ToReader} */
  const message = { file: bytesOf(data), frame: JSON.stringify(frame ?? null) };
  const address = new URL("../../../reader/reader.js", import.meta.url);
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(message, [message.file.buffer]);
  return new Promise((resolve, reject) => {
    worker.onmessage = (/** @type {MessageEvent<FromReader>} */ { data: { json, refused } }) =>
      (refused ? reject : resolve)(JSON.parse(json));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(/** @satisfies {Cause} */ ({ code: "reader-not-loaded" }));
    };
  }).finally(() => worker.terminate());
}
