// The browser's ways for files to come and go: its dialog, a drop, sharing, and a download.

/** @import { Delivery } from "./messages" */

/** The browser may ask the player where to save before it reads the file. */
const DOWNLOAD_MS = 10 * 60_000;

/** @type {HTMLInputElement | undefined} Safari forgets an open dialog whose input nothing holds. */
let input;

/**
 * @param {{ multiple?: boolean, webkitdirectory?: boolean, accept?: string }} options
 * @returns {Promise<File[]>} None if the dialog is dismissed.
 */
export function pickFiles(options) {
  // Older browsers do not tell of a dismissed dialog.
  input?.dispatchEvent(new Event("cancel"));
  const own = (input = Object.assign(document.createElement("input"), { type: "file" }, options));
  own.click();
  return new Promise((resolve) => {
    own.addEventListener("change", () => resolve([...(own.files ?? [])]));
    own.addEventListener("cancel", () => resolve([]));
  });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {(delivery: Delivery) => void} listener */
export function onDrop(listener) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const entries = items.map((item) => item.webkitGetAsEntry());
    const found = items.map((item, place) => {
      const entry = entries[place];
      return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
    });
    const fromFolder = entries.some((entry) => entry?.isDirectory);
    listener({ files: (await Promise.all(found)).flat(), fromFolder });
  });
}

/** Whether Android's share sheet has opened this page. The service worker then holds the files. */
export const isShareWaiting = () => location.search === "?shared";

/** @param {(delivery: Delivery) => void} listener */
export function onShare(listener) {
  if (!isShareWaiting()) return;
  history.replaceState(history.state, "", location.pathname);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: files }) => files.length > 0 && listener({ files, fromFolder: false });
  navigator.serviceWorker?.controller?.postMessage("shared", [port2]);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>} The file itself, or those of a folder at any depth.
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [await new Promise((resolve, reject) => file.file(resolve, reject))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {File[]} */
  let files = [];
  // A folder is listed in batches, the last of which is empty.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files = files.concat(...(await Promise.all(batch.map(filesIn))));
  }
}
