// A column too long for the screen makes the table scroll, up and down only.

import { byId } from "../dom.js";
import { endOf, placeOf, spotOf } from "./geometry.js";
import { isStill } from "./motion.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */

const viewport = byId("table");
const button = byId("scroll");

const atBottom = () => viewport.scrollTop + viewport.clientHeight >= viewport.scrollHeight - 2;

/** @param {number} top */
const scrollTo = (top) => viewport.scrollTo({ top, behavior: isStill() ? "instant" : "smooth" });

/** @param {Geometry} geometry */
export function updateScrollButton({ places, overflows }) {
  button.hidden = !overflows;
  if (button.hidden) return;
  // Over the shortest column, it hides nothing.
  const columns = places.filter(({ pile }) => pile.kind === "column");
  const { area } = columns.reduce((best, place) => (place.spots.length < best.spots.length ? place : best));
  button.style.left = `clamp(24px, ${area.x + area.width / 2}px, 100% - 24px)`;
  button.classList.toggle("upwards", atBottom());
}

/**
 * Brings into sight whatever the keys, a hint or a double-tap have just pointed at.
 * @param {TableView} before
 * @param {TableView} view
 * @param {Geometry} geometry
 */
export function reveal(before, view, geometry) {
  const focus = (/** @type {TableView} */ { cursor, held, marks, sent }) => [
    cursor,
    held[0],
    marks[0]?.cards[0] ?? marks[0]?.target,
    sent[0],
  ];
  if (button.hidden || String(focus(before)) === String(focus(view))) return;
  // The cursor follows taps too, but a finger is already where it is looking.
  const steered = document.body.classList.contains("steered");
  const [mark] = view.marks;
  const pile = placeOf(geometry, steered && view.cursor !== before.cursor ? view.cursor : null);
  const card = view.sent[0] ?? (steered ? view.held[0] : undefined) ?? mark?.cards[0];
  const stock = mark && placeOf(geometry, mark.target);
  const spot = pile ? endOf(pile) : (spotOf(geometry, card) ?? stock?.base);
  if (!spot) return;
  const lowest = spot.y + geometry.card.height * 1.1 - viewport.clientHeight;
  scrollTo(Math.min(Math.max(viewport.scrollTop, lowest), spot.y - 8));
}

button.addEventListener("click", () => scrollTo(atBottom() ? 0 : viewport.scrollTop + viewport.clientHeight * 0.8));
