// Where the site is, and what the build has put in it.

import { byId } from "../dom.js";

export const ROOT = new URL(".", location.href).href;

/** @type {Listing} */
export const listing = JSON.parse(byId("listing").textContent);

/** @type {Promise<unknown>} DOMContentLoaded would also wait for the modules, which may be what has stalled. */
export const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve, { once: true });
  else resolve(null);
});
