// Each pile's place: its outline on the felt, what is written there, and the lane that takes its taps.

import { make, setAttribute } from "../dom.js";
import { carriedCard } from "./carrier.js";
import { endOf, footOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./geometry.js").Place} Place */

/** @type {Map<string, HTMLElement>} */
export const slots = new Map();
const caption = make("p", { class: "caption", "aria-hidden": "true" });

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(name, `${length}px`);
}

/** @type {(board: HTMLElement, pile: PileView) => HTMLElement} */
function addSlot(board, { kind, name }) {
  const slot = make("div", { class: `slot ${kind}`, [kind === "foundation" ? "data-foundation" : "data-slot"]: name });
  slots.set(name, slot);
  return board.appendChild(slot);
}

/**
 * @param {HTMLElement} board
 * @param {Geometry} geometry
 * @param {Record<string, string>} labels
 */
export function drawSlots(board, geometry, labels) {
  for (const place of geometry.places) {
    const { pile, area, base } = place;
    const slot = slots.get(pile.name) ?? addSlot(board, pile);
    setAttribute(slot, "role", labels[pile.name] && "button");
    setAttribute(slot, "aria-label", labels[pile.name]);
    setAttribute(slot, "data-takes", pile.takes);
    setAttribute(slot, "data-deals", pile.deals ? String(pile.deals) : null);
    // In the rail they can be counted, and the bar has room to say so.
    setAttribute(slot, "data-runs", geometry.wide ? null : pile.runs);
    slot.classList.toggle("empty", pile.cards.length === 0 || pile.cards[0][0] === carriedCard());
    slot.style.setProperty("--scale", String(endOf(place).scale));
    setLengths(slot, { left: area.x, top: area.y, width: area.width, height: area.height });
    setLengths(slot, {
      "--x": base.x - area.x,
      "--y": base.y - area.y,
      "--foot": footOf(place, geometry.card) - area.y,
    });
  }
  drawCaption(board, geometry);
}

/**
 * The cells or reserves are named once, under them all.
 * @param {HTMLElement} board
 * @param {Geometry} geometry
 */
function drawCaption(board, { places }) {
  const named = places.filter(({ pile }) => pile.caption);
  if (!named.length) return;
  const left = Math.min(...named.map(({ area }) => area.x));
  const right = Math.max(...named.map(({ area }) => area.x + area.width));
  const top = Math.max(...named.map(({ area }) => area.y + area.height));
  setLengths(caption, { left, top, width: right - left });
  caption.textContent = named[0].pile.caption ?? "";
  if (!caption.isConnected) board.append(caption);
}
