// The worker that reads one picture. It answers the page's `hosts/browser/reader.js`, and lies with
// its WebAssembly in the site's folder `reader`.

import loadReader, { readPicture } from "./picture.js";

/** @import { FromReader, ToReader } from "../../../../ui/js/hosts/browser/messages" */

/** @type {(answer: FromReader) => void} */
const send = (answer) => postMessage(answer);

// The page has to hear of it if the WebAssembly cannot be fetched.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

addEventListener("message", async (/** @type {MessageEvent<ToReader>} */ { data }) => {
  await loadReader();
  try {
    send({ json: readPicture(data.file, data.frame), refused: false });
  } catch (refusal) {
    const failure = JSON.stringify({ code: "internal", detail: String(refusal) });
    send({ json: typeof refusal === "string" ? refusal : failure, refused: true });
  }
});
