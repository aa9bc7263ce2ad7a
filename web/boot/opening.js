// On a first visit, asks at once for what the page can show before Python is up.

import { moment } from "../requests.js";
import { hasSaves } from "../stored.js";
import { listing } from "./site.js";

// Only a link exactly as the game writes it. Any other is for Python to read.
const DAILY_LINK = /^#daily=(\d{4}-\d\d-\d\d)(?:&suits=([124]))?(&moves=[\w-]+)?$/;

/** @param {string} name */
const download = (name) =>
  fetch(`${listing.openings.folder}${name}.json`)
    .then((response) => response.json())
    .catch(() => undefined);

/**
 * With anything saved, only Python knows what belongs on the table. With the game stored, it is not far off.
 * @param {string} language
 * @returns {FirstVisit | undefined}
 */
export function firstVisit(language) {
  if (hasSaves() || navigator.serviceWorker?.controller) return undefined;
  const { hash } = location;
  const [, day = "", suits = "1", challenge] = hash ? (DAILY_LINK.exec(hash) ?? []) : ["", moment().today];
  const [first, last] = listing.openings.years;
  const year = Number(day.slice(0, 4));
  const month = year >= first && year <= last ? download(day.slice(0, 7)) : Promise.resolve(undefined);
  const cards = month.then((dates) => dates?.[day]?.[suits]);
  return { hash, day, suits, isChallenge: Boolean(challenge), words: download(language), cards };
}
