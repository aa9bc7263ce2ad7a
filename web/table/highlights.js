// What lights up on the cards and their places: what is held or marked, where it may go, and what follows a card.

import { slots } from "./slots.js";
import { sprites } from "./sprites.js";

/** @typedef {{touched?: number, carried?: number}} Hand The card last under a finger, and the one being dragged. */

/** @type {(pile: PileView | undefined) => number | undefined} */
const lastCard = (pile) => pile?.cards.at(-1)?.[0];

/**
 * @param {TableView} view
 * @param {Hand} hand
 */
export function highlight(view, { touched, carried }) {
  const lifted = carried ?? view.held[0];
  const targets = { takes: view.drops[lifted] ?? [], joins: view.joins[lifted] ?? [] };
  for (const [name, slot] of slots) {
    for (const [kind, names] of Object.entries(targets)) slot.classList.toggle(kind, names.includes(name));
  }

  /** @type {(names: (string | null)[]) => (number | undefined)[]} */
  const ends = (names) => view.piles.filter(({ name }) => names.includes(name)).map(lastCard);
  /** @type {(cards: (number | undefined)[]) => number[]} */
  const following = (cards) => cards.flatMap((card) => view.followers[card ?? -1] ?? []);
  /** @type {(kind: MarkedMove["kind"]) => number[]} */
  const marked = (kind) => view.marks.flatMap((mark) => (mark.kind === kind ? mark.cards : []));
  const lit = {
    held: carried === undefined ? view.held : [],
    sent: view.sent,
    blank: view.blank,
    takes: ends(targets.takes),
    joins: ends(targets.joins),
    follows: carried === undefined ? following([touched, ...view.held]) : [],
    "follows-cursor": following(ends([view.cursor])),
    hinted: marked("hint"),
    quiet: marked("quiet"),
    losing: marked("losing"),
    winning: marked("winning"),
    differs: marked("differs"),
  };
  for (const [id, { element }] of sprites) {
    for (const [name, cards] of Object.entries(lit)) element.classList.toggle(name, cards.includes(id));
  }
}
