// What is drawn over the cards: the cursor, and an arrow for each marked move.

import { makeSvg } from "../dom.js";
import { endOf, placeOf, spotOf } from "./geometry.js";

/** @typedef {import("./geometry.js").CardSize} CardSize */
/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./geometry.js").Place} Place */
/** @typedef {{x: number, y: number}} Point */

const overlay = makeSvg("svg", { class: "marks", "aria-hidden": "true" });
let drawnMarks = "";

/**
 * Around a pile's uncovered card, or the whole stock. Its top lies inside the card, clear of the rank above.
 * @param {string} kind
 * @param {Place} place
 * @param {CardSize} card
 */
function ring(kind, place, { width, height }) {
  const { x, y, scale } = endOf(place);
  const box = { x: x + (width * (1 - scale)) / 2 - 2, y: y + 1.5, height: height * scale + 0.5 };
  const across = width * scale + place.base.x - x + 4;
  return makeSvg("rect", { class: `ring ${kind}`, ...box, width: across, rx: width * 0.1 });
}

/**
 * @param {string} kind
 * @param {Point[]} points The tail, the point that the shaft bends towards, and the head.
 * @param {number} size Of the barbs.
 */
function arrow(kind, [tail, bend, head], size) {
  const heading = Math.atan2(head.y - bend.y, head.x - bend.x);
  /** @type {(turn: number) => string} */
  const barb = (turn) => `${head.x - size * Math.cos(heading + turn)} ${head.y - size * Math.sin(heading + turn)}`;
  const tip = `${head.x} ${head.y}`;
  const d = `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.5)}L${tip}L${barb(-0.5)}`;
  return makeSvg("g", { class: `arrow ${kind}` }, makeSvg("path", { d }), makeSvg("path", { d }));
}

/**
 * From foot to foot, and from below, so as to cover no index in either pile; and never off the table.
 * @type {(from: Place["base"], to: Place["base"], geometry: Geometry) => Point[]}
 */
function pathOfMove(from, to, { card: { width, height }, height: floor }) {
  const [tail, head] = [from, to].map(({ x, y, scale }) => ({ x: x + width / 2, y: y + height * 0.82 * scale }));
  const sag = Math.min(width * 1.2, Math.max(width * 0.5, Math.abs(head.x - tail.x) / 4));
  return [tail, { x: (tail.x + head.x) / 2, y: Math.min(Math.max(tail.y, head.y) + sag, floor) }, head];
}

/**
 * A deal's arrow points at the stock from beside or below it, where it cannot seem to start on a card.
 * @type {(stock: Place, geometry: Geometry) => Point[]}
 */
function pathToStock({ area }, { card, wide, places }) {
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  const side = Math.sign(places[1].base.x + card.width - x);
  /** @type {(gap: number) => Point} */
  const away = (gap) => (wide ? { x, y: y + area.height / 2 + gap } : { x: x + side * (area.width / 2 + gap), y });
  const reach = Math.max(90, card.width * 1.5);
  return [away(reach), away(reach / 2), away(12)];
}

/** @type {(mark: MarkedMove, geometry: Geometry) => SVGElement[]} */
function shapesOf({ kind, cards, target }, geometry) {
  const { card } = geometry;
  const [from, to] = [spotOf(geometry, cards.at(-1)), placeOf(geometry, target)];
  if (!to) return [];
  if (kind === "differs") return [ring(kind, to, card)];
  const pointer = from
    ? arrow(kind, pathOfMove(from, endOf(to), geometry), Math.max(10, card.width * 0.2))
    : arrow(`${kind} deal`, pathToStock(to, geometry), Math.max(20, card.width * 0.3));
  return [ring(from ? kind : `${kind} deal`, to, card), pointer];
}

/**
 * @param {HTMLElement} board
 * @param {TableView} view
 * @param {Geometry} geometry
 */
export function drawMarks(board, view, geometry) {
  const shapes = view.marks.flatMap((mark) => shapesOf(mark, geometry));
  const marks = shapes.map((shape) => shape.outerHTML).join();
  // Drawing the same marks afresh would start their animations again.
  if (marks !== drawnMarks) overlay.replaceChildren(...shapes);
  drawnMarks = marks;
  overlay.querySelector(".cursor")?.remove();
  const cursor = view.live && placeOf(geometry, view.cursor);
  if (cursor) overlay.append(ring("cursor", cursor, geometry.card));
  board.parentElement?.classList.toggle("ringless", !cursor);
  if (!overlay.isConnected) board.append(overlay);
}
