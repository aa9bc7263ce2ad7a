// Draws the table: where each card lies, how it gets there, and what it shows.

import { faceImage } from "../art/cards.js";
import { byId, setAttribute } from "../dom.js";
import { canCarryOn, carriedCard, letGo } from "./carrier.js";
import { arrange, footOf } from "./geometry.js";
import { highlight } from "./highlights.js";
import { drawMarks } from "./marks.js";
import { lookOf, printPack } from "./printing.js";
import { reveal, updateScrollButton } from "./scrolling.js";
import { drawSlots, slots } from "./slots.js";
import { bringToFront, Sprite, sprites } from "./sprites.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./geometry.js").Place} Place */
/** @typedef {import("./geometry.js").Spot} Spot */
/** @typedef {Settings & {dark: boolean}} Style */
/** @typedef {{view: TableView, style: Style, geometry: Geometry}} Drawn */

const board = byId("board");
const viewport = byId("table");
const info = byId("info");
// It fills the window, whose own size shrinks under a pinch on iOS.
const { body } = document;

/** @type {Drawn | null} */
let drawn = null;
let drawnSize = "";
/** @type {number | undefined} */
let touched;

export const current = () => drawn;

/** @param {number | undefined} card The one under a finger. What goes on it stays lit until the position changes. */
export function touch(card) {
  touched = card;
  if (drawn) highlight(drawn.view, { touched, carried: carriedCard() });
}

/**
 * @param {PileView[]} piles
 * @param {Style} style
 */
function measure(piles, style) {
  const room = { width: viewport.clientWidth, height: viewport.clientHeight };
  return arrange(piles, room, {
    tallest: body.clientHeight - byId("bar").offsetHeight,
    rem: Number.parseFloat(getComputedStyle(body).fontSize),
    large: style.large,
    leftHanded: style.left_handed,
    whole: body.classList.contains("panelled"),
    scrolled: viewport.scrollTop,
    shelfWords: getComputedStyle(info).position === "absolute" ? fitShelfWords : null,
  });
}

/** @param {number} width */
function fitShelfWords(width) {
  info.style.setProperty("--room", `${width}px`);
  info.style.setProperty("--scrolled", `${viewport.scrollTop}px`);
  return info.offsetHeight;
}

/**
 * @param {TableView} view
 * @param {Style} style
 * @param {{halts?: PileView[][], dealt?: boolean}} [how] Where the cards lay between a move and
 *   the lifting of a run, or between the moves of a carry. `dealt` flies a new deal out from the stock.
 */
export function drawTable(view, style, { halts = [], dealt } = {}) {
  const before = drawn;
  const isNew = before?.view.deal !== view.deal;
  const size = `${body.clientWidth}x${body.clientHeight}+${viewport.scrollTop}`;
  const resized = drawnSize !== size;
  drawnSize = size;
  if (isNew || !canCarryOn(view)) letGo();
  if (isNew) {
    sprites.clear();
    slots.clear();
    board.replaceChildren();
  }
  const stops = halts.map((piles) => new Map(measure(piles, style).places.flatMap(spotsById)));
  const geometry = measure(view.piles, style);
  drawn = { view, style, geometry };
  board.style.height = `${geometry.height}px`;
  board.style.fontSize = `${geometry.card.width}px`;
  printPack(drawn);
  drawSlots(board, geometry, view.labels);
  moveCards(geometry, {
    resized,
    turns: !isNew && !before?.view.paused,
    source: isNew && dealt && before ? geometry.places.find(({ pile }) => pile.kind !== "column")?.base : undefined,
    stops,
  });
  for (const place of geometry.places) describeCards(place, drawn);
  touch(before?.view.stamp === view.stamp ? touched : undefined);
  drawMarks(board, view, geometry);
  updateScrollButton(geometry);
  if (before) reveal(before.view, view, geometry);
}

/** @param {Place} place */
const spotsById = ({ pile, spots }) => pile.cards.map(([id], index) => /** @type {const} */ ([id, spots[index]]));

/** @param {number} id */
function spriteOf(id) {
  const sprite = sprites.get(id) ?? new Sprite(board);
  sprites.set(id, sprite);
  return sprite;
}

/**
 * @param {Geometry} geometry
 * @param {{resized: boolean, turns: boolean, source: Spot | undefined, stops: Map<number, Spot>[]}} motion A new deal
 *   flies out from `source`, and a lifting run or a carried pile first goes to its `stops`.
 */
function moveCards({ places }, { resized, turns, source, stops }) {
  let below = 0;
  for (const [order, { pile, spots }] of places.entries()) {
    // Foundations can overlap, so each lies above the one before.
    if (pile.kind !== "foundation") below = 0;
    const indexes = [...pile.cards.keys()];
    for (const index of pile.kind === "stock" ? indexes.reverse() : indexes) {
      const [id, face] = pile.cards[index];
      const sprite = spriteOf(id);
      const arrives = sprite.pile !== pile.name;
      const fromStock = arrives && sprite.pile === "stock";
      if (arrives || sprite.layer <= below) bringToFront(sprite);
      below = sprite.layer;

      let delay = fromStock ? order * 35 : 0;
      if (source && pile.kind === "column") {
        sprite.jump(source);
        delay = (index / pile.cards.length) * 400 + order * 12;
      }
      const via =
        arrives && !(fromStock && pile.kind === "column") ? stops.flatMap((spotOf) => spotOf.get(id) ?? []) : [];
      const lifts = pile.kind === "foundation" && via.length > 0;
      if (resized) sprite.jump(spots[index]);
      else if (lifts) sprite.glide(spots[index], { via, wait: 140 + index * 28 });
      else if (sprite.element.parentElement === board) sprite.glide(spots[index], { delay, via });
      // A foundation has its king on top, but while the run waits in its column the ace still is.
      if (lifts) sprite.holdAbove(2 * (pile.cards.length - index), 460 + index * 28);
      if (face && !sprite.faceUp && turns) sprite.turnUp(fromStock ? delay : delay + 60);
      sprite.pile = pile.name;
      sprite.faceUp = face !== null;
    }
  }
}

/**
 * @param {Place} place
 * @param {Drawn} table
 */
function describeCards(place, table) {
  const { view, geometry } = table;
  const look = lookOf(table);
  const { pile } = place;
  const footIsInSight = footOf(place, geometry.card) - geometry.card.height / 2 < geometry.lowestSeen;
  const stacked = pile.kind === "stock" || pile.kind === "foundation";
  // In the rail, each foundation lies on the one before.
  const overlapped = geometry.wide && pile.kind === "foundation" && view.piles[view.piles.indexOf(pile) + 1]?.cards[0];
  for (const [index, [id, face]] of pile.cards.entries()) {
    const sprite = spriteOf(id);
    const { element } = sprite;
    const next = pile.cards[index + 1]?.[0];
    sprite.paint(face ? faceImage(face, look) : "");
    setAttribute(element, "data-pile", stacked ? null : pile.name);
    setAttribute(element, "data-index", stacked ? null : String(index));
    setAttribute(element, "data-card", stacked ? null : face);
    element.toggleAttribute("data-blocked", view.blocked.includes(id));
    const classes = {
      up: face !== null,
      // A tap on these goes to the pile's place underneath.
      stacked,
      buried: pile.row ? index % pile.row > 0 : stacked && next !== undefined,
      covered: face !== null && (stacked ? Boolean(overlapped) : next !== undefined && next !== carriedCard()),
      breaks: Boolean(pile.breaks?.includes(id)),
      // At the foot of its column, a card that has somewhere to go is dragged whichever way the finger sets off.
      scrolls: geometry.overflows && !(footIsInSight && view.drops[id]),
    };
    for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, on);
  }
}

export function redraw() {
  if (drawn) drawTable(drawn.view, drawn.style);
}

new ResizeObserver(redraw).observe(byId("felt"));
viewport.addEventListener("scroll", redraw, { passive: true });
