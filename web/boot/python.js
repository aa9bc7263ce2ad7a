// Starts a worker, and hands it the parts of Python as they arrive.

import { hasFailed, Unreachable } from "./faults.js";
import { advance } from "./progress.js";
import { listing, ROOT } from "./site.js";

/**
 * WebKit's bug 293113 crashes a page that uses wasm-gc on iOS 18.3.1 and later, and was mended ahead of iOS 26.
 * User agents no longer give the true version, so URLPattern, which came with 26, tells it. An iPad calls itself a Mac,
 * and only the page, not a worker, can see its touch screen.
 */
function crashesOnWasmGc() {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return isIos && !("URLPattern" in window);
}

/**
 * @param {Promise<Part>[]} parts
 * @returns {Promise<Worker>} Once its Python is up.
 */
export function startPython(parts) {
  const worker = new Worker(listing.worker, { type: "module" });
  /** @param {ToWorker} message */
  const post = (message) => worker.postMessage(message);
  const { loader, glue, wheelName, lock } = listing;
  post({ kind: "scripts", loader: ROOT + loader, glue: ROOT + glue, wheelName, lock, avoidWasmGc: crashesOnWasmGc() });
  return new Promise((resolve, reject) => {
    /** @param {Error} error */
    function abandon(error) {
      worker.terminate();
      reject(error);
    }
    for (const part of parts) part.then(post).catch(abandon);
    worker.onerror = (event) => {
      event.preventDefault();
      abandon(new Unreachable());
    };
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.kind === "imported") advance("scripts", listing.scriptsSize);
      else if (data.kind === "ready" && hasFailed()) worker.terminate();
      else if (data.kind === "ready") resolve(worker);
      else if (data.kind === "unreachable") abandon(new Unreachable());
      else if (data.kind === "crashed") abandon(new Error(data.trace));
    };
  });
}
