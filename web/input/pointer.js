// Mouse, pen and touch on the table. A tap goes to Python as it is; a drag asks nothing until the drop.

import { byId } from "../dom.js";
import { ASPECT, hit } from "../table/geometry.js";
import { bringToFront, current, redraw, showTargets, spriteOf } from "../table/table.js";

/** @typedef {import("../table/geometry.js").Geometry} Geometry */
/** @typedef {import("../table/geometry.js").Spot} Spot */
/** @typedef {import("../table/sprites.js").Sprite} Sprite */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {{x: number, y: number}} start
 * @property {string} pile
 * @property {number | null} card
 * @property {{sprite: Sprite, home: Spot}[]} load The cards that a drag would carry.
 * @property {boolean} dragging
 */

const DRAG_FROM_PX = 7;
// A finger that slips less than this, and stays on its pile, still meant a tap.
const SLIP_PX = 14;

const board = byId("board");
// Read once for each press and scroll, since reading it in mid-drag would force a layout in every frame.
let origin = new DOMRect();

/** @param {PointerEvent} event */
const locate = ({ clientX, clientY }) => ({ x: clientX - origin.left, y: clientY - origin.top });

/**
 * The pile under the pointer, unless the card overlaps one that takes it and that one does not.
 * @param {Geometry} geometry
 * @param {{x: number, y: number}} point
 * @param {Spot} card
 * @param {string[]} legal
 * @param {string} source
 */
function dropTarget(geometry, point, card, legal, source) {
  const under = hit(geometry, point.x, point.y)?.place.pile.name;
  if (under && (under === source || legal.includes(under))) return under;
  const across = [0.5, 0.25, 0.75].map((share) => card.x + geometry.width * share);
  const overlapped = across.map((x) => hit(geometry, x, card.y + (geometry.width * ASPECT) / 2)?.place.pile.name);
  return overlapped.find((name) => name && legal.includes(name)) ?? under;
}

/** @param {Send} send */
export function listenToPointer(send) {
  /** @type {Press | null} */
  let press = null;

  function release() {
    for (const { sprite } of press?.load ?? []) {
      sprite.dragged = false;
      sprite.element.classList.remove("dragged");
    }
    press = null;
  }

  function abandon() {
    if (!press) return;
    release();
    redraw();
  }

  board.addEventListener("pointerdown", (event) => {
    const table = current();
    if (!table || !event.isPrimary || event.button !== 0) return;
    abandon();
    origin = board.getBoundingClientRect();
    const start = locate(event);
    const found = hit(table.geometry, start.x, start.y);
    if (!found) return;
    const { place, index } = found;
    const [card = null, face = null] = place.pile.cards[index] ?? [];
    const lifts = table.view.live && face && (place.pile.kind !== "foundation" || table.view.drops[Number(card)]);
    const load = (lifts ? place.pile.cards.slice(index) : []).flatMap(([id], offset) => {
      const sprite = spriteOf(id);
      return sprite ? [{ sprite, home: place.spots[index + offset] }] : [];
    });
    press = { pointer: event.pointerId, start, pile: place.pile.name, card, load, dragging: false };
  });

  // Browsers deliver these once a frame, so there is nothing to batch.
  addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId || !press.load.length) return;
    const point = locate(event);
    const [dx, dy] = [point.x - press.start.x, point.y - press.start.y];
    if (!press.dragging) {
      if (Math.hypot(dx, dy) < DRAG_FROM_PX) return;
      press.dragging = true;
      // With the pointer captured, the browser need not look for what lies under it.
      board.setPointerCapture(event.pointerId);
      showTargets(current()?.view.drops[Number(press.card)] ?? []);
      for (const { sprite } of press.load) {
        sprite.dragged = true;
        sprite.element.classList.add("dragged");
        bringToFront(sprite);
      }
    }
    for (const { sprite, home } of press.load) {
      if (sprite.dragged) sprite.jump({ ...home, x: home.x + dx, y: home.y + dy });
    }
  });

  addEventListener("pointerup", (event) => {
    const table = current();
    if (press?.pointer !== event.pointerId || !table) return;
    const { start, pile, card, load, dragging } = press;
    const point = locate(event);
    const carried = dragging && load[0].sprite.spot;
    const legal = table.view.drops[Number(card)] ?? [];
    const target = carried && dropTarget(table.geometry, point, carried, legal, pile);
    release();
    if (card !== null && target && target !== pile) send({ type: "drop", card, pile, target });
    else if (Math.hypot(point.x - start.x, point.y - start.y) < SLIP_PX) send({ type: "tap", pile, card });
    else redraw();
  });

  // Screen readers and voice control press a pile with a click that no pointer made.
  board.addEventListener("click", ({ target, detail }) => {
    const pile = target instanceof HTMLElement && (target.dataset.slot ?? target.dataset.foundation);
    if (pile && detail === 0) send({ type: "tap", pile, card: null });
  });
  byId("table").addEventListener("scroll", () => {
    origin = board.getBoundingClientRect();
  });
  addEventListener("pointercancel", abandon);
  addEventListener("blur", abandon);
  addEventListener("resize", abandon);
  board.addEventListener("contextmenu", (event) => press && event.preventDefault());
}
