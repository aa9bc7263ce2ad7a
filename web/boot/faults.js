// Saying plainly that the game cannot start, and trying again.

import { _, language } from "./language.js";
import { element } from "./site.js";

/** @type {Set<string>} Files that may have arrived, but wrong. The browser may well have cached them. */
export const suspects = new Set();
let failed = false;

export const hasFailed = () => failed;
export const downloadFailed = () =>
  _("Part of the game could not be downloaded. Check your connection, then try again.");
export const cannotStart = () => _("The game could not start. This browser may need an update.");

/** A failure with a message meant for the player. */
export class Fault extends Error {
  /** @param {() => string} words */
  constructor(words) {
    super();
    this.words = words;
  }
}

async function retry() {
  const refresh = (/** @type {string} */ url) => fetch(url, { cache: "reload", signal: AbortSignal.timeout(3000) });
  await Promise.allSettled([...suspects].map(refresh));
  location.reload();
}

/** @type {Boot["fail"]} */
export async function fail(words, canRetry = true) {
  if (failed) return;
  failed = true;
  await language.ready;
  // A stalled style sheet would keep the message from ever being painted.
  window.stop();
  document.body.dataset.state = "failed";
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  element("splash").hidden = true;
  element("fault-text").textContent = words();
  element("fault").hidden = false;
  element("retry").hidden = !canRetry;
  element("retry").onclick = retry;
  element("retry").focus();
}
