// The address bar and the browser's history: links come in through them, and Back closes what is open.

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

/** @type {Intent | null} What closes the dialog, the review or the replay that is open. */
let closing = null;

/** @param {View} view */
export function followView({ state, dialog, tray }) {
  closing = dialog ? { type: "dismiss" } : (tray.timeline || tray.panel) && { type: "cancel" };
  if (linkIsPending() || state === "loading") return;
  // With the link gone from the address, a reload carries on with whatever is on the table by then.
  if (linkedAt !== null) history.replaceState(null, "", location.pathname + location.search);
  linkedAt = null;
  if (closing && !onSpareEntry) {
    history.replaceState("table", "");
    history.pushState("dialog", "");
    onSpareEntry = true;
  }
}

/**
 * A dialog that closes by itself leaves its entry behind, since taking it back would race with the next one's.
 * Back then goes on through it.
 * @param {Send} send
 */
export function listenToBack(send) {
  addEventListener("popstate", ({ state }) => {
    const leftSpareEntry = onSpareEntry && state === "table";
    onSpareEntry = state === "dialog";
    if (leftSpareEntry && closing) send(closing);
    else if (leftSpareEntry) history.back();
  });
}
