// Leaves downloads for the service worker to install from. The browser's own cache may not keep them.

import { ROOT } from "./site.js";

/** @param {string} url */
export async function isStored(url) {
  try {
    return Boolean(navigator.serviceWorker.controller && (await caches.match(url, { ignoreVary: true })));
  } catch {
    return false;
  }
}

/**
 * @param {string} url
 * @param {Blob} contents
 */
export async function keep(url, contents) {
  try {
    if (navigator.serviceWorker)
      await (await caches.open(`suitruns ${ROOT} downloads`)).put(url, new Response(contents));
  } catch {
    // Without storage there is no offline play, but the game goes on.
  }
}
