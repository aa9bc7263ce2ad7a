// Saying plainly that the game cannot start, and trying again.

import { byId } from "../dom.js";
import { _, language } from "./language.js";
import { listing, ROOT } from "./site.js";

export let hasFailed = false;
export const downloadFailed = () =>
  _("Part of the game could not be downloaded. Check your connection, then try again.");
export const cannotStart = () => _("The game could not start. This browser may need an update.");

export class Unreachable extends Error {}

/** A script or a style sheet may have arrived, but wrong, and the browser may well have cached it. */
async function retry() {
  const refresh = (/** @type {string} */ url) => fetch(url, { cache: "reload", signal: AbortSignal.timeout(3000) });
  await Promise.allSettled(listing.code.map(refresh));
  location.reload();
}

/** @type {Boot["fail"]} */
export async function fail(words, canRetry = true) {
  if (hasFailed) return;
  hasFailed = true;
  await language.ready;
  // A stalled style sheet would keep the message from ever being painted.
  window.stop();
  document.body.dataset.state = "failed";
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  byId("splash").hidden = true;
  byId("fault-text").textContent = words();
  byId("fault").hidden = false;
  byId("retry").hidden = !canRetry;
  byId("retry").onclick = retry;
  byId("retry").focus();
}

/** The page's own policy allows all of these, so only a host's can have blocked one. */
export function watchPolicy() {
  const needed = ["script-src wasm-eval", "img-src data", `worker-src ${ROOT}`, `connect-src ${ROOT}`];
  document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective: rule, blockedURI }) => {
    if (disposition !== "enforce" || !needed.some((need) => `${rule} ${blockedURI}`.startsWith(need))) return;
    fail(
      () => _("This site's content policy blocks part of the game. Its owner has to change {rule}.", { rule }),
      false,
    );
  });
  // Python's worker would be refused this too, but only after the whole download, and the page would not hear why.
  WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).catch(() => {});
}
