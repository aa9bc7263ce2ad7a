// localStorage, where there is any. The texts are Python's business; this only carries them.

import { attempt, PREFIX } from "./stored.js";

/** @typedef {"saved" | "full" | "blocked"} State */
/** @typedef {[key: string, text: string | null]} Write */
/** @typedef {Record<string, string | null>} Changes */

const VIEW_KEY = `${PREFIX}view`;
const PROBE_KEY = `${PREFIX}probe`;
const CLOCK_KEY = `${PREFIX}clock`;
const ASKED_KEY = `${PREFIX}asked`;
const OWN_GAME_KEY = `${PREFIX}game`;
const ASK_AGAIN_MS = 30 * 86_400_000;
// Another tab's writes arrive one event at a time, and are passed on together.
const GATHER_MS = 30;

/** @type {Map<string, string>} What storage held when each key was last read or written. */
const known = new Map();
/** @type {Write[]} Writes that storage has not taken yet, oldest first. */
let waiting = [];
/** @type {State} */
let present = put(PROBE_KEY, "1");
/** @type {State} */
let toldPython = "saved";
put(PROBE_KEY, null);

/** @param {string} key */
const isSave = (key) => key.startsWith(PREFIX) && ![VIEW_KEY, PROBE_KEY, ASKED_KEY].includes(key);
/** @param {string} key */
const stored = (key) => attempt(() => localStorage.getItem(key)) ?? null;

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {State}
 */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return "saved";
  } catch (error) {
    // Some private modes have a storage with no room at all.
    const overQuota = error instanceof DOMException && error.name === "QuotaExceededError";
    return overQuota && attempt(() => localStorage.length) ? "full" : "blocked";
  }
}

/**
 * @param {Map<string, string>} texts
 * @param {string} key
 * @param {string | null} text
 */
function note(texts, key, text) {
  if (text === null) texts.delete(key);
  else texts.set(key, text);
}

/**
 * @param {Iterable<string>} keys
 * @returns {Changes | null}
 */
function reread(keys) {
  /** @type {Changes} */
  const changes = {};
  for (const key of keys) {
    const text = stored(key);
    if (text !== (known.get(key) ?? null)) changes[key] = text;
    note(known, key, text);
  }
  return Object.keys(changes).length ? changes : null;
}

/** What other tabs have changed, found by reading everything: a tab that was frozen has missed the events. */
export const readChanges = () =>
  reread(new Set([...known.keys(), ...(attempt(() => Object.keys(localStorage)) ?? []).filter(isSave)]));

/** Every save, as it would stand if storage had taken every write. */
export function readAll() {
  readChanges();
  toldPython = "saved";
  const texts = new Map(known);
  for (const [key, text] of waiting) note(texts, key, text);
  return Object.fromEntries(texts);
}

/** @param {(changes: Changes) => void} listener */
export function onChangeElsewhere(listener) {
  /** @type {Set<string | null>} */
  const keys = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let gathering;
  const passOn = () => {
    const changes = keys.has(null) ? readChanges() : reread([CLOCK_KEY, ...[...keys].filter((key) => key !== null)]);
    keys.clear();
    if (changes) listener(changes);
  };
  addEventListener("storage", ({ key, storageArea }) => {
    if (storageArea !== localStorage || key === CLOCK_KEY || (key !== null && !isSave(key))) return;
    keys.add(key);
    clearTimeout(gathering);
    gathering = setTimeout(passOn, GATHER_MS);
  });
}

/**
 * Makes writes in order, and stops at a failure.
 * @param {Write[]} writes
 * @returns {[Write[], State]} Those not made, and why.
 */
function make(writes) {
  for (const [index, [key, text]] of writes.entries()) {
    let state = put(key, text);
    // The remembered view is only a convenience, so it gives up its room to a save.
    if (state === "full" && put(VIEW_KEY, null) === "saved") state = put(key, text);
    if (state !== "saved") return [writes.slice(index), state];
    note(known, key, text);
  }
  return [[], "saved"];
}

/**
 * Makes all of these writes or none. Removals come last, so that whatever fails can be taken back.
 * @param {Write[]} writes
 */
function makeAllOrNone(writes) {
  const net = [...new Map(writes.map((each) => [each[0], each])).values()];
  const texts = net.filter(([, text]) => text !== null);
  /** @type {Write[]} */
  const undoing = texts.map(([key]) => [key, stored(key)]);
  const [unmade] = make(texts);
  make(unmade.length ? undoing.slice(0, -unmade.length).reverse() : net.filter(([, text]) => text === null));
  return !unmade.length;
}

/**
 * Every call tries the waiting writes again. `queued` join them, and `first` make room ahead of them. `trial` is made
 * whole or not at all.
 * @param {{first?: Write[], queued?: Write[], trial?: Write[]} | null} writes
 * @returns {{state: State, trial: boolean | null} | null} What Python has to hear, if anything.
 */
export function write(writes) {
  if (writes?.first) make(writes.first);
  if (writes?.queued || waiting.length) [waiting, present] = make(waiting.concat(writes?.queued ?? []));
  const trial = writes?.trial ? !waiting.length && makeAllOrNone(writes.trial) : null;
  if (trial === null && present === toldPython) return null;
  toldPython = present;
  return { state: present, trial };
}

export const state = () => present;

/** How many characters are stored. */
export const storedSize = () => [...known.values()].reduce((sum, text) => sum + text.length, 0);

/** @param {string} text A running clock, for a second window and for a page that closes too quickly to ask Python. */
export function keepClock(text) {
  if (put(CLOCK_KEY, text) === "saved") known.set(CLOCK_KEY, text);
}

/** The game that this tab was showing, which a reload comes back to. */
export const ownGame = () => attempt(() => sessionStorage.getItem(OWN_GAME_KEY)) ?? "";

/** @param {string} uid */
export const setOwnGame = (uid) => attempt(() => sessionStorage.setItem(OWN_GAME_KEY, uid));

/** Asks the browser not to erase the site's storage. Firefox puts the question to the player, so it is seldom asked. */
export function askToPersist() {
  if (present !== "saved" || Math.abs(Date.now() - Number(stored(ASKED_KEY))) < ASK_AGAIN_MS) return;
  put(ASKED_KEY, String(Date.now()));
  navigator.storage?.persist?.().catch(() => false);
}

/**
 * @param {string} release
 * @param {View | null} view
 */
export function rememberView(release, view) {
  if (put(VIEW_KEY, JSON.stringify({ release, game: ownGame(), view })) !== "saved") put(VIEW_KEY, null);
}

/**
 * @param {string} release
 * @returns {View | undefined}
 */
export function rememberedView(release) {
  const remembered = attempt(() => JSON.parse(stored(VIEW_KEY) ?? "null"));
  const wanted = remembered?.release === release && ["", remembered.game].includes(ownGame());
  return wanted ? remembered.view : undefined;
}
