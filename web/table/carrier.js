// Dragged cards ride on one element, so that a frame of a drag moves one layer however many they are.

import { byId, make } from "../dom.js";
import { bringToFront, sharp, sprites } from "./sprites.js";

/** @typedef {import("./geometry.js").Place} Place */

const board = byId("board");
const carrier = make("div", { class: "carrier" });
/** @type {{place: Place, index: number} | null} */
let load = null;
let shift = { x: 0, y: 0 };

/** The id of the card that is being dragged, with whatever lies on it. */
export const carriedCard = () => load?.place.pile.cards[load.index][0];

/** @type {(from: {place: Place, index: number}) => {sprite: import("./sprites.js").Sprite, home: Place["base"]}[]} */
const riders = ({ place, index }) =>
  place.pile.cards.slice(index).flatMap(([id], offset) => {
    const sprite = sprites.get(id);
    return sprite ? [{ sprite, home: place.spots[index + offset] }] : [];
  });

/** @type {(view: TableView, card: number | null) => PileView | undefined} */
export const pileWith = ({ piles }, card) => piles.find(({ cards }) => cards.some(([id]) => id === card));

/** @type {(view: TableView, card: number | null) => number[]} The card and what lies on it, if the view lets them go. */
export function liftable(view, card) {
  const pile = pileWith(view, card);
  if (!view.live || !pile || card === null || view.blocked.includes(card)) return [];
  const cards = pile.cards.slice(pile.cards.findIndex(([id]) => id === card));
  return cards[0][1] && (pile.kind !== "foundation" || view.drops[card]) ? cards.map(([id]) => id) : [];
}

/**
 * @param {Place} place
 * @param {number} index
 */
export function pickUp(place, index) {
  load = { place, index };
  for (const { sprite, home } of riders(load)) {
    sprite.jump(home);
    carrier.append(sprite.element);
  }
  board.append(carrier);
}

/** @param {{x: number, y: number}} distance From where the cards lay. */
export function carryBy(distance) {
  shift = distance;
  carrier.style.transform = `translate(${sharp(shift.x)}px, ${sharp(shift.y)}px)`;
}

/** Leaves the cards where the drag took them, for the next drawing of the table to send on or back. */
export function letGo() {
  for (const { sprite, home } of load ? riders(load) : []) {
    sprite.jump({ ...home, x: home.x + shift.x, y: home.y + shift.y });
    bringToFront(sprite);
    // Back at its place among the others, a drag that comes to nothing leaves the page as it was.
    const all = [...sprites.values()];
    const next = all.slice(all.indexOf(sprite)).find(({ element }) => element.parentElement === board);
    board.insertBefore(sprite.element, next?.element ?? null);
  }
  load = null;
  carrier.remove();
}

/** @type {(view: TableView) => boolean} Whether the pile that the cards came from is as it was. */
export const canCarryOn = ({ live, piles }) =>
  live && piles.some(({ name, cards }) => name === load?.place.pile.name && `${cards}` === `${load.place.pile.cards}`);
