// The page's words in Node, whose `fetch` reads no file.

import { readFile } from "node:fs/promises";
import { LANGUAGES } from "../../ui/js/words/languages.js";
import * as words from "../../ui/js/words/words.js";

const fetchFromNetwork = fetch;
globalThis.fetch = async (url, options) =>
  url.protocol === "file:" ? new Response(await readFile(url)) : fetchFromNetwork(url, options);

export const setLanguage = (tag) => words.setLanguage(LANGUAGES.find((it) => it.tag === tag));
