// Keeps one whole version of the game for use offline.
//
// All of a version's files but `index.html` lie in a folder named after it, so a page can never
// load half of one and half of another. The build puts `VERSION` and `FILES` in front of this.

/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share the origin, as they do on GitHub Pages. */
const PREFIX = `minesweeper ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function storeVersion() {
  const start = await fetch("./", { cache: "reload" });
  // A host that is in the middle of an update may serve the start page of another version.
  if (!(await start.clone().text()).includes(VERSION)) throw new Error("the versions differ");
  const cache = await caches.open(CACHE);
  await Promise.all([cache.addAll(FILES), cache.put("./", start)]);
}

async function removeOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(storeVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOtherVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
// The page asks for this at a launch, before it starts the game.
worker.addEventListener("message", () => worker.skipWaiting());
