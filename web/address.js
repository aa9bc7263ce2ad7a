// The address bar and the browser's history: links come in through them, and Back closes a dialog.

import { isAnswered } from "./requests.js";

// Python refuses far shorter texts than this; cutting one here spares it reading megabytes to say so.
const LONGEST_FRAGMENT = 100_000;

/** @type {number | null} The request that carries the link in the address. */
let linkedAt = null;
// Whether the present entry is the spare one that a dialog pushed.
let onSpareEntry = history.state === "dialog";

export const fragment = () => (location.hash.length > 1 ? location.hash.slice(0, LONGEST_FRAGMENT) : "");

/** @param {number} serial */
export function linkWasSent(serial) {
  linkedAt = serial;
  document.body.dataset.state = "loading";
}

/** A reply that was already on its way does not mean that a link has been opened. */
export const linkIsPending = () => linkedAt !== null && !isAnswered(linkedAt);

/** @param {View} view */
export function followView({ state, dialog }) {
  if (linkIsPending() || state === "loading") return;
  // With the link gone from the address, a reload carries on with whatever is on the table by then.
  if (linkedAt !== null) history.replaceState(null, "", location.pathname + location.search);
  linkedAt = null;
  if (dialog && !onSpareEntry) {
    history.replaceState("table", "");
    history.pushState("dialog", "");
    onSpareEntry = true;
  }
}

/**
 * A dialog that closes by itself leaves its entry behind, since taking it back would race with the next one's.
 * Back then goes on through it.
 * @param {() => boolean} closeDialog Says whether there was one.
 */
export function listenToBack(closeDialog) {
  addEventListener("popstate", ({ state }) => {
    const leftSpareEntry = onSpareEntry && state === "table";
    onSpareEntry = state === "dialog";
    if (leftSpareEntry && !closeDialog()) history.back();
  });
}
