// On a first visit, asks at once for what the page can show before Python is up.

import { moment } from "../requests.js";
import { hasSaves } from "../stored.js";
import { listing } from "./site.js";

/** @param {string} name */
const download = (name) =>
  fetch(`${listing.openings.folder}${name}.json`)
    .then((response) => response.json())
    .catch(() => undefined);

/**
 * With anything saved, only Python knows what belongs on the table. With the game stored, it is not far off.
 * Only Python reads a link, too: the address is merely looked up among those that it has written for the dailies.
 * @param {string} language
 * @returns {FirstVisit | undefined}
 */
export function firstVisit(language) {
  if (hasSaves() || navigator.serviceWorker?.controller) return undefined;
  const [{ hash }, { today }, [first, last]] = [location, moment(), listing.openings.months];
  const month = /\d{4}-\d\d/.exec(hash || today)?.[0] ?? "";
  /** @type {Promise<OpeningCards[] | undefined>} */
  const dailies = month >= first && month <= last ? download(month) : Promise.resolve([]);
  /** @param {OpeningCards} daily */
  const isAsked = ({ link, day }) => (hash ? hash === link || hash.startsWith(`${link}&moves=`) : day === today);
  return { hash, words: download(language), cards: dailies.then((all) => all?.find(isAsked)) };
}
