// The site's service worker. It answers from the caches that page/offline.js fills, and keeps
// Python's files as they pass. Only edition.json is asked of the host at every visit.

const worker = /** @type {any} */ (self); // TypeScript takes every script for a page's.
const ROOT = worker.registration.scope;
const LONGEST_WAIT = 5000; // Milliseconds. A network can be connected and lead nowhere.

worker.oninstall = () => worker.skipWaiting();

// A page asks for this on a first visit, and after a forced reload.
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim().finally(() => event.source.postMessage("claimed")));

worker.onfetch = (/** @type {any} */ event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (url === `${ROOT}edition.json`) event.respondWith(newest(event.request));
  else if (url.startsWith(`${ROOT}python/`) || url.includes("/pyodide/v")) {
    event.respondWith(kept(url).then((copy) => copy ?? fetchAndKeep(event)));
  } else if (url.startsWith(ROOT)) {
    event.respondWith(kept(url).then((copy) => copy ?? fetch(event.request)));
  }
};

/** @param {string} url */
function kept(url) {
  return caches.match(url).catch(() => undefined);
}

/** @param {Request} request */
async function newest(request) {
  const copy = await kept(request.url);
  if (!copy) return fetch(request);
  const reply = await fetch(request, { signal: AbortSignal.timeout(LONGEST_WAIT) }).catch(() => null);
  if (reply?.status !== 404) return reply?.ok ? reply : copy;
  // The site has been taken down, and whatever takes its place must be seen.
  await worker.registration.unregister();
  return reply;
}

/** Each of these files has its version in its address. @param {any} event */
async function fetchAndKeep(event) {
  const reply = await fetch(event.request);
  // Some hosts answer for a missing file with a page.
  if (reply.ok && !reply.headers.get("Content-Type")?.startsWith("text/html")) {
    const [{ url }, copy] = [event.request, reply.clone()];
    event.waitUntil(caches.open(`${ROOT} ${url}`).then((cache) => cache.put(url, copy)));
  }
  return reply;
}
