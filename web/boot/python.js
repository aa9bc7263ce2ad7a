// Starts a worker, and hands it the parts of Python as they arrive.

import { meta } from "../dom.js";
import { hasFailed, Unreachable } from "./faults.js";
import { advance } from "./progress.js";
import { listing, ROOT } from "./site.js";

// A damaged snapshot may hang instead of failing.
const RESTORE_MS = 30_000;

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
 * @param {Scripts["purpose"]} purpose
 * @returns {Promise<Worker>} Once its Python is up.
 */
export function startPython(parts, purpose) {
  const worker = new Worker(listing.worker, { type: "module" });
  /** @param {ToWorker} message */
  const post = (message) => worker.postMessage(message);
  const { loader, glue, wheelName, lock } = listing;
  const how = { purpose, cacheName: `suitruns ${ROOT} ${meta("release")}`, avoidWasmGc: crashesOnWasmGc() };
  post({ kind: "scripts", loader: ROOT + loader, glue: ROOT + glue, wheelName, lock, ...how });
  return new Promise((resolve, reject) => {
    /** @param {Error} error */
    function abandon(error) {
      worker.terminate();
      reject(error);
    }
    const timeout = purpose === "restore" ? setTimeout(abandon, RESTORE_MS) : undefined;
    for (const part of parts) part.then(post).catch(abandon);
    worker.onerror = (event) => {
      event.preventDefault();
      abandon(new Unreachable());
    };
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if (data.kind === "ready") clearTimeout(timeout);
      if (data.kind === "imported") advance("scripts", listing.scriptsSize);
      else if (data.kind === "ready" && hasFailed) worker.terminate();
      else if (data.kind === "ready") resolve(worker);
      else if (data.kind === "unreachable") abandon(new Unreachable());
      else if (data.kind === "crashed") abandon(new Error(data.trace));
    };
  });
}

/** @param {Promise<Part>[]} parts */
export async function makeSnapshot(parts) {
  // Offline play comes first, and a release that is about to be replaced needs none.
  if (!(await navigator.serviceWorker.ready).waiting) (await startPython(parts, "snapshot")).terminate();
}
