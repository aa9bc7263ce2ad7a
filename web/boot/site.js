// Where the site is, and what the build has put in it.

export const ROOT = new URL(".", location.href).href;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Listing} */
export const listing = JSON.parse(element("listing").textContent);

/** @type {Promise<unknown>} DOMContentLoaded would also wait for the modules, which may be what has stalled. */
export const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
