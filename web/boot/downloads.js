// Python's three large files: from the offline store where it has them, and otherwise through the fetcher.

import { isStored, keep } from "./cache.js";
import { Unreachable } from "./faults.js";
import { advance } from "./progress.js";
import { listing, ROOT } from "./site.js";

/** @type {Map<string, Blob>} Stored only once Python is up, which storing them would hold back. */
const fetched = new Map();

/**
 * @param {Worker} fetcher
 * @param {string} url
 * @returns {Promise<Blob>}
 */
const delivery = (fetcher, url) =>
  new Promise((resolve, reject) => {
    fetcher.addEventListener("error", () => reject(new Unreachable()));
    fetcher.addEventListener("message", (/** @type {MessageEvent<FromFetcher>} */ { data }) => {
      if (data.kind === "unreachable") reject(new Unreachable());
      if (data.kind === "file" && data.url === url) resolve(data.contents);
    });
  });

/**
 * @param {Packed[]} files
 * @returns {Map<string, Promise<Blob>>}
 */
function download(files) {
  if (!files.length) return new Map();
  const fetcher = new Worker(listing.fetcher, { type: "module" });
  fetcher.onerror = (event) => event.preventDefault();
  fetcher.onmessage = ({ data }) => data.kind === "progress" && advance(data.url, data.bytes);
  /** @type {ToFetcher} */
  const request = { root: ROOT, decoder: listing.decoder, files };
  fetcher.postMessage(request);
  const deliveries = new Map(files.map(({ url }) => [url, delivery(fetcher, url)]));
  // The decoder's memory goes with the worker.
  Promise.allSettled(deliveries.values()).then(() => fetcher.terminate());
  return deliveries;
}

/**
 * Each file's contents, or the address of its stored copy, as soon as there is either.
 * @returns {Promise<Part>[]}
 */
export function obtainParts() {
  const { packed } = listing;
  const stored = Promise.all(packed.map(({ url }) => isStored(url)));
  const downloads = stored.then((found) => download(packed.filter((_file, index) => !found[index])));
  return packed.map(async ({ kind, url, packedSize }) => {
    const contents = await (await downloads).get(url);
    if (contents) fetched.set(url, contents);
    advance(url, packedSize);
    return { kind, source: contents ?? ROOT + url };
  });
}

export async function handOver() {
  await Promise.all([...fetched].map(([url, contents]) => keep(url, contents)));
  fetched.clear();
}
