// Moves before Python is up. One is shown only if the view lists it, and is stored until Python has saved it.

import { moment } from "../requests.js";
import { attempt } from "../stored.js";
import { liftable, pileWith } from "../table/carrier.js";

// Outside the saves' prefix: these are the page's own, with a key for each table.
const PREFIX = "suitruns-early:";

const storedKeys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
/** @type {Map<string, EarlyPlay | undefined>} */
const plays = new Map(storedKeys.map((key) => [key, attempt(() => JSON.parse(localStorage[key]))]));
/** @type {string[]} The keys of the plays that Python has been given. */
const taken = [];
/** @type {{table: TableView, play: EarlyPlay} | undefined} */
let present;

/**
 * @param {TableView} table
 * @param {EarlyMove} move
 */
function shift(table, { card, target: name }) {
  const [source, target] = [pileWith(table, card), table.piles.find((pile) => pile.name === name)];
  if (!source || !target || source.kind === "foundation" || !table.drops[card]?.includes(name)) return false;
  target.cards.push(...source.cards.splice(source.cards.findIndex(([id]) => id === card)));
  // What the view said of these two piles no longer holds.
  for (const [id] of [...source.cards, ...target.cards]) delete table.drops[id];
  for (const [id, names] of Object.entries(table.drops)) {
    table.drops[Number(id)] = names.filter((other) => other !== source.name && other !== name);
  }
  // Nor does a carry, which rests on other columns too.
  for (const id of table.carried) delete table.drops[id];
  return true;
}

/**
 * Puts on a view whatever was played on it before a reload, and carries on from there.
 * @param {View} view
 * @param {string} link The deal's, if no stored game has it.
 */
export function playOn({ table, storage: { game } }, link) {
  if (!table) return;
  const play = plays.get(PREFIX + table.stamp) ?? { stamp: table.stamp, game, link, day: "", moves: [], held: null };
  for (const move of play.moves) shift(table, move);
  table.held = liftable(table, play.held);
  present = { table, play };
}

function keep() {
  if (!present) return;
  const { table, play } = present;
  const key = PREFIX + play.stamp;
  play.held = table.held[0] ?? null;
  if (!play.moves.length && play.held === null && !plays.has(key)) return;
  // Python takes them in order, and the last stays on the table.
  plays.delete(key);
  plays.set(key, play);
  attempt(() => localStorage.setItem(key, JSON.stringify(play)));
}

/** @type {(move: EarlyMove) => boolean} Whether the view lists it. */
export function makeEarlyMove({ card, pile, target }) {
  if (!present) return false;
  present.table.held = [];
  if (!shift(present.table, { card, pile, target })) return false;
  present.play.moves.push({ card, pile, target });
  present.play.day ||= moment().today;
  keep();
  return true;
}

export function takeEarlyPlay() {
  keep();
  const all = [...plays.values()].flatMap((play) => play ?? []);
  taken.push(...plays.keys());
  plays.clear();
  present = undefined;
  return all;
}

export function forgetEarlyPlay() {
  for (const key of taken.splice(0)) attempt(() => localStorage.removeItem(key));
}

addEventListener("pagehide", keep);
