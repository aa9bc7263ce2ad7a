// The service worker: keeps one whole release for offline play, and serves nothing of any other.

import { packedDownloader } from "./packed.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites, and other copies of this one, may share the origin and so its caches.
const ROOT = new URL(".", scope.location.href).href;
const PREFIX = `suitruns ${ROOT} `;
const CACHE = PREFIX + release.id;
const DOWNLOADS = `${PREFIX}downloads`;
const PAGE = "index.html";

/** @type {Record<string, RegExp | undefined>} Browsers refuse these files under any other type. */
const TYPES = { css: /^text\/css/, js: /script/, mjs: /script/ };

/** @type {ReturnType<typeof packedDownloader> | undefined} */
let downloadPacked;

/**
 * @param {string} name
 * @param {Response} response
 */
async function isGenuine(name, response) {
  const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
  if (!response.ok || (type && !type.test(response.headers.get("Content-Type") ?? ""))) return false;
  // Some hosts add to the pages that they serve.
  if (name === PAGE) return (await response.clone().text()).includes(`content="${release.id}"`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === release.files[name];
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  const packed = release.packed.find(({ url }) => url === name);
  // The browser has most likely just loaded the page under the folder's address.
  if (!packed) return fetch(name === PAGE && cache === "force-cache" ? ROOT : ROOT + name, { cache });
  downloadPacked ??= packedDownloader(ROOT, release.decoder);
  return new Response(await downloadPacked(packed, cache));
}

/**
 * A file of this release, from the nearest place that has it.
 * @param {string} name
 */
async function obtain(name) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(ROOT + name, { cacheName, ignoreVary: true });
    if (kept && (await isGenuine(name, kept))) return kept;
  }
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await download(name, cache);
    if (await isGenuine(name, response)) return response;
  }
  throw new Error(`${name} does not belong to release ${release.id}`);
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} cacheName */
const urlsIn = async (cacheName) => (await (await caches.open(cacheName)).keys()).map(({ url }) => url);

/** Every file, but of the languages only those that this player has used, in this release or an earlier one. */
async function wantedFiles() {
  const lastPart = (/** @type {string} */ path) => path.split("/").pop();
  const used = (await Promise.all((await ourCaches()).map(urlsIn))).flat().map(lastPart);
  return Object.keys(release.files).filter(
    (name) => !release.languages.includes(name) || used.includes(lastPart(name)),
  );
}

/**
 * A redirected response may not answer a navigation. One with a Vary header would be found only by a request with the
 * same headers as this worker's, though its hash shows that it is the same for all.
 * @param {Response} response
 */
function plain(response) {
  if (!response.redirected && !response.headers.has("Vary")) return response;
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(response.body, { headers });
}

/**
 * If a file that play needs fails, so does the install: the old release stays, and the next attempt keeps what has come.
 * @param {string[]} names
 */
async function store(names) {
  const cache = await caches.open(CACHE);
  /** @param {string} name */
  async function put(name) {
    const response = plain(await obtain(name));
    if (name === PAGE) await cache.put(ROOT, response.clone());
    await cache.put(ROOT + name, response);
  }
  await Promise.all(names.map((name) => (release.extras.includes(name) ? put(name).catch(() => {}) : put(name))));
}

/**
 * Where it can, the browser reads the cache without waking this worker, and turns to the network for what is not there.
 * The page opens sooner, and a new release does not have to wait for this worker to fall idle.
 * @param {ExtendableEvent & {addRoutes?: (rule: object) => Promise<void>}} event
 */
async function routeToCache(event) {
  try {
    // eslint-disable-next-line compat/compat -- The catch below covers its absence.
    const condition = { requestMethod: "GET", urlPattern: new URLPattern({ search: "" }) };
    await event.addRoutes?.({ condition, source: { cacheName: CACHE } });
  } catch {
    // The fetch listener does the same job.
  }
}

async function activate() {
  // A still newer release may be filling its cache at this moment. It will tidy up in its turn.
  if (!scope.registration.installing && !scope.registration.waiting) {
    for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** Stores a language that is newly in use, and whatever a careless neighbour on the same origin has deleted. */
async function repair() {
  const stored = await urlsIn(CACHE);
  const missing = (await wantedFiles()).filter((name) => !stored.includes(ROOT + name));
  if (!missing.length) return;
  try {
    await store(missing);
    const downloads = await caches.open(DOWNLOADS);
    await Promise.all(missing.map((name) => downloads.delete(ROOT + name)));
  } catch {
    // Offline, or with a newer release on the host, it cannot be done, and need not be reported.
  }
}

async function applyIfAlone() {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(ROOT)).length <= 1) await scope.skipWaiting();
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function respond(name, request) {
  const kept = await caches.match(ROOT + name, { cacheName: CACHE }).catch(() => undefined);
  return kept ?? fetch(request);
}

scope.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([routeToCache(event), wantedFiles().then(store)]));
});
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(scope.skipWaiting());
  if (event.data === "apply-if-alone") event.waitUntil(applyIfAlone());
  if (event.data === "repair") event.waitUntil(repair());
});
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].replace(ROOT, "") || PAGE;
  if (request.method === "GET" && Object.hasOwn(release.files, name)) event.respondWith(respond(name, request));
});
