// Draws the cards and their places.

import { backImage, faceImage } from "../art/cards.js";
import { byId, make, setAttribute } from "../dom.js";
import { arrange } from "./geometry.js";
import { drawMarks } from "./marks.js";
import { reveal, updateScrollButton } from "./scrolling.js";
import { Sprite } from "./sprites.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./geometry.js").Place} Place */
/** @typedef {Settings & {dark: boolean}} Style */

const board = byId("board");
const viewport = byId("table");
// A rule is parsed once, where a custom property holding the picture would be parsed again for every card.
const backStyle = new CSSStyleSheet();
document.adoptedStyleSheets = [backStyle];

/** @type {Map<number, Sprite>} */
const sprites = new Map();
/** @type {Map<string, HTMLElement>} */
const slots = new Map();
/** @type {{view: TableView, style: Style, geometry: Geometry} | null} */
let drawn = null;
let topLayer = 1;
let drawnSize = "";

export const current = () => drawn;

/** @param {number} id */
export const spriteOf = (id) => sprites.get(id);

/** @param {Sprite} sprite */
export function bringToFront(sprite) {
  topLayer += 1;
  sprite.raise(topLayer);
}

/** @param {string[]} names The piles that would take what is held or dragged. */
export function showTargets(names) {
  for (const [name, slot] of slots) slot.classList.toggle("takes", names.includes(name));
  for (const { pile } of drawn?.geometry.places ?? []) {
    pile.cards.forEach(([id], index) => {
      sprites.get(id)?.element.classList.toggle("takes", index === pile.cards.length - 1 && names.includes(pile.name));
    });
  }
}

/** @param {{view: TableView, style: Style, geometry: Geometry}} table */
export function lookOf({ view, style, geometry }) {
  /** @type {"two" | "four" | "families"} */
  const inks = style.four_colours ? (view.alternates ? "families" : "four") : "two";
  return { compact: geometry.compact, dark: style.dark, inks };
}

/**
 * @param {PileView[]} piles
 * @param {Style} style
 */
function measure(piles, { left_handed: leftHanded }) {
  const room = { width: viewport.clientWidth, height: viewport.clientHeight };
  const tallest = innerHeight - byId("bar").offsetHeight - (innerHeight > 500 ? 90 : 0);
  return arrange(piles, room, { wide: room.width > 1.3 * tallest, tallest, leftHanded });
}

/**
 * @param {TableView} view
 * @param {Style} style
 * @param {{via?: PileView[] | null, dealt?: boolean}} [how] `dealt` flies a new deal out from the stock.
 */
export function drawTable(view, style, { via, dealt } = {}) {
  const before = drawn;
  const isNew = before?.view.deal !== view.deal;
  const resized = drawnSize !== `${innerWidth}x${innerHeight}`;
  drawnSize = `${innerWidth}x${innerHeight}`;
  if (isNew) {
    sprites.clear();
    slots.clear();
    board.replaceChildren();
  }
  const geometry = measure(view.piles, style);
  drawn = { view, style, geometry };
  const look = lookOf(drawn);
  board.style.height = `${geometry.height}px`;
  board.style.fontSize = `${geometry.width}px`;
  if (!before || backImage(lookOf(before)) !== backImage(look)) {
    backStyle.replaceSync(`#board .card, #board .card::after { background-image: url("${backImage(look)}") }`);
  }

  const stops = new Map(via ? measure(via, style).places.flatMap(spotsById) : []);
  const corner = geometry.places.find(({ pile }) => pile.kind !== "column")?.base;
  let below = 0;
  for (const [order, place] of geometry.places.entries()) {
    const { pile } = place;
    drawSlot(place, view.labels[pile.name]);
    // Foundations can overlap, so each lies above the one before.
    if (pile.kind !== "foundation") below = 0;
    const indexes = [...pile.cards.keys()];
    for (const index of pile.kind === "stock" ? indexes.reverse() : indexes) {
      const [id, face] = pile.cards[index];
      const sprite = sprites.get(id) ?? addSprite(id);
      const from = sprite.pile;
      if (from !== pile.name) sprite.dragged = false;
      if (from !== pile.name || sprite.layer <= below) bringToFront(sprite);
      below = sprite.layer;

      let delay = from === "stock" && pile.name !== from ? order * 35 : 0;
      if (isNew && dealt && before && corner && pile.kind === "column") {
        sprite.jump(corner);
        delay = (index / pile.cards.length) * 400 + order * 12;
      }
      const lifts = pile.kind === "foundation" && from !== pile.name && stops.has(id);
      if (resized) sprite.jump(place.spots[index]);
      else if (lifts) sprite.glide(place.spots[index], { via: stops.get(id), delay: 140 + index * 28 });
      else if (!sprite.dragged) sprite.glide(place.spots[index], { delay });
      // A foundation has its king on top, but while the run waits in its column the ace still is.
      if (lifts) sprite.holdLayer(topLayer + 2 * (pile.cards.length - index), 460 + index * 28);
      if (face && !sprite.faceUp && !isNew && !before?.view.paused) sprite.turnUp(delay + (from === "stock" ? 0 : 60));
      sprite.paint(face ? faceImage(face, look) : "");
      describe(sprite, place, index, view);
    }
  }
  showTargets(view.drops[view.held[0]] ?? []);
  drawMarks(board, view, geometry);
  updateScrollButton(geometry);
  if (before) reveal(before.view, view, geometry);
}

/** @param {Place} place */
const spotsById = ({ pile, spots }) => pile.cards.map(([id], index) => /** @type {const} */ ([id, spots[index]]));

/** @param {number} id */
function addSprite(id) {
  const sprite = new Sprite();
  sprites.set(id, sprite);
  board.append(sprite.element);
  return sprite;
}

/**
 * @param {Sprite} sprite
 * @param {Place} place
 * @param {number} index
 * @param {TableView} view
 */
function describe(sprite, { pile }, index, view) {
  const [id, face] = pile.cards[index];
  const { element } = sprite;
  const stacked = pile.kind === "stock" || pile.kind === "foundation";
  const shows = pile.row ? index % pile.row === 0 : !stacked || index === pile.cards.length - 1;
  sprite.pile = pile.name;
  sprite.faceUp = face !== null;
  setAttribute(element, "data-pile", stacked ? null : pile.name);
  setAttribute(element, "data-index", stacked ? null : String(index));
  setAttribute(element, "data-card", stacked ? null : face);
  const marked = (/** @type {string} */ kind) =>
    view.marks.some((mark) => mark.kind === kind && mark.cards.includes(id));
  const classes = {
    buried: !shows,
    // A tap on these goes to the pile's place underneath.
    stacked,
    up: face !== null,
    held: view.held.includes(id),
    sent: view.sent.includes(id),
    hinted: marked("hint"),
    losing: marked("losing"),
    winning: marked("winning"),
  };
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, on);
}

/**
 * @param {Place} place
 * @param {string | undefined} label
 */
function drawSlot({ pile, area, base }, label) {
  let slot = slots.get(pile.name);
  if (!slot) {
    const name = pile.kind === "foundation" ? "data-foundation" : "data-slot";
    slot = board.appendChild(make("div", { class: `slot ${pile.kind}`, [name]: pile.name }));
    slots.set(pile.name, slot);
  }
  setAttribute(slot, "role", label && "button");
  setAttribute(slot, "aria-label", label);
  slot.classList.toggle("empty", pile.cards.length === 0);
  const { x: left, y: top, width, height } = area;
  const lengths = { left, top, width, height, "--x": base.x - left, "--y": base.y - top };
  for (const [name, length] of Object.entries(lengths)) slot.style.setProperty(name, `${length}px`);
}

export function redraw() {
  if (drawn) drawTable(drawn.view, drawn.style);
}

new ResizeObserver(redraw).observe(byId("felt"));
