// The progress bar, and the watch for a start that has stalled or a page that has arrived broken.

import { byId } from "../dom.js";
import { cannotStart, downloadFailed, fail, hasFailed } from "./faults.js";
import { _, language } from "./language.js";
import { listing, ROOT } from "./site.js";

const STALL_SECONDS = 20;
const START_SECONDS = 90;

const total = listing.packed.reduce((sum, file) => sum + file.packedSize, listing.scriptsSize);
/** @type {Record<string, number>} A file that is begun again, in another form, is counted again. */
const progress = {};
const received = () => Object.values(progress).reduce((sum, bytes) => sum + bytes, 0);
let quietSeconds = 0;
/** @type {Set<"page" | "python">} */
const awaited = new Set(["page", "python"]);

/** @param {"page" | "python"} part */
export const isUp = (part) => awaited.delete(part);

/** @type {(part: string, bytes: number) => void} */
export function advance(part, bytes) {
  quietSeconds = 0;
  progress[part] = bytes;
  language.ready.then(draw);
}

function draw() {
  Object.assign(byId("progress"), { max: total, value: received() });
  const percent = Math.floor((100 * received()) / total);
  const text = received() < total ? _("Loading the game: {percent}%", { percent }) : _("Shuffling…");
  if (byId("progress-text").textContent !== text) byId("progress-text").textContent = text;
}

/** @param {HTMLLinkElement} link */
function hasRules(link) {
  try {
    return Boolean(link.sheet?.cssRules.length);
  } catch {
    return false;
  }
}

/**
 * A style sheet of the wrong type counts as loaded, but is empty.
 * @param {Event} event
 */
function checkPageFile({ type, target }) {
  const badScript = target instanceof HTMLScriptElement && target.src.startsWith(ROOT) && type === "error";
  const isStyle = target instanceof HTMLLinkElement && target.href.startsWith(ROOT) && target.rel === "stylesheet";
  if (badScript || (isStyle && !hasRules(target))) failToLoad(downloadFailed);
}

/** @param {() => string} words */
const failToLoad = (words) => awaited.size && fail(words);

export function watchStart() {
  document.addEventListener("load", checkPageFile, true);
  document.addEventListener("error", checkPageFile, true);
  window.addEventListener("error", ({ filename, error }) => {
    // Browser extensions raise errors of their own here.
    if (error && filename.startsWith(ROOT)) failToLoad(cannotStart);
  });
  // Ticks are counted, not the time of day, so that a device that has slept does not wake to a false alarm.
  const ticker = setInterval(() => {
    quietSeconds += 1;
    if (hasFailed || !awaited.size) clearInterval(ticker);
    else if (received() < total || awaited.has("page")) {
      if (quietSeconds >= STALL_SECONDS)
        fail(() => _("The download has stalled. Check your connection, then try again."));
    } else if (quietSeconds >= START_SECONDS) fail(() => _("The game is taking too long to start."));
  }, 1000);
  language.ready.then(draw);
}
