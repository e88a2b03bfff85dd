// Keeps the app and every lesson in this browser, for offline-worker.js to serve.
// Each download has a cache of its own, named after the site and the download's address.

import { Downloads } from "./downloads.js";

/** @type {Record<string, string>} A browser works out the other types for itself. */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  svg: "image/svg+xml",
};

/**
 * Fails over plain http, and where storage is blocked or full.
 * @param {any} edition What edition.json holds.
 * @param {URL} root
 * @param {() => void} onProgress
 */
export async function keepOffline(edition, root, onProgress) {
  await forgetOlderEditions(edition, root);
  await startWorker(root);
  const downloads = new Downloads(root, onProgress);
  for (const pack of edition.offline) {
    const cache = await caches.open(`${root} ${root}${pack}`);
    if (await cache.match(root + pack)) continue;
    const files = [...(await downloads.pack(pack))];
    await Promise.all(files.map(([name, contents]) => cache.put(root + name, file(name, contents))));
    await cache.put(root + pack, new Response()); // Last, to show that the rest is there.
  }
  const cache = await caches.open(`${root} ${root}edition.json`);
  await cache.put(`${root}edition.json`, Response.json(edition));
}

/** @param {any} edition @param {URL} root */
async function forgetOlderEditions({ offline, python }, root) {
  const { interpreter, libraries, course, distribution } = python;
  const wanted = [...offline, interpreter, ...libraries, course, distribution, "edition.json"];
  const starts = wanted.map((name) => `${root} ${new URL(name, root)}`);
  for (const name of await caches.keys()) {
    const isOld = name.startsWith(`${root} `) && !starts.some((start) => name.startsWith(start));
    if (isOld) await caches.delete(name);
  }
}

/** @param {URL} root */
async function startWorker(root) {
  const workers = navigator.serviceWorker;
  if (workers.controller?.scriptURL === `${root}offline-worker.js`) return;
  const registration = await workers.register(`${root}offline-worker.js`);
  // Not `workers.ready`, which may be that of another site, further up the same host.
  while (registration.installing || registration.waiting) await new Promise((on) => setTimeout(on, 20));
  await new Promise((claimed, failed) => {
    workers.onmessage = claimed;
    if (registration.active) registration.active.postMessage("claim");
    else failed(new Error("The service worker did not start."));
  });
}

/** @param {string} name @param {BodyInit} contents */
function file(name, contents) {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
  return new Response(contents, { headers: type ? { "Content-Type": type } : {} });
}
