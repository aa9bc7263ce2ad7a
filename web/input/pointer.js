// Mouse, pen and touch on the table. A tap goes to Python at once, as it is; a drag asks nothing until the drop.

import { byId } from "../dom.js";
import { pythonIsUp, send } from "../requests.js";
import { carriedCard, carryBy, letGo, liftable, pickUp, pileWith } from "../table/carrier.js";
import { hit, placeOf, spotOf } from "../table/geometry.js";
import { current, redraw, touch } from "../table/table.js";

/** @typedef {import("../table/table.js").Drawn} Drawn */
/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} start
 * @property {string} pile
 * @property {number | null} card
 * @property {boolean} wholePile Whether it is a screen reader's, which presses no spot in particular.
 * @property {number} reach The furthest that the pointer has been from the start.
 * @property {"pressing" | "carrying" | "tugging"} phase Tugging is dragging a card that does not come.
 */

const DRAG_FROM_PX = 7;
// A finger that slips less than this, and stays on its pile, still meant a tap.
const SLIP_PX = 14;

const board = byId("board");
// Read once for each press and scroll, since reading it in mid-drag would force a layout in every frame.
let origin = new DOMRect();
/** @type {Press | null} */
let press = null;

/** @param {PointerEvent} event */
const locate = ({ clientX, clientY }) => ({ x: clientX - origin.left, y: clientY - origin.top });

/** @type {(start: Point, end: Point) => Point} */
const between = (start, end) => ({ x: end.x - start.x, y: end.y - start.y });

/** @type {(event: Event) => string | undefined} */
const slotOf = ({ target }) =>
  target instanceof HTMLElement ? (target.dataset.slot ?? target.dataset.foundation) : undefined;

/**
 * For a screen reader, Chromium presses an element with a made-up mouse at its centre (simulated_event_util.cc in
 * Blink). Unlike a real mouse, that reaches a pile's place through whatever card lies there.
 * @param {PointerEvent} event
 */
const isSimulated = ({ pointerType, target, clientX, clientY }) =>
  pointerType === "mouse" && document.elementFromPoint(clientX, clientY) !== target;

/** @param {PointerEvent} event */
function begin(event) {
  const table = current();
  if (!table || ![0, 2].includes(event.button)) return;
  abandon();
  // A second finger makes it a pinch.
  if (!event.isPrimary) return;
  origin = board.getBoundingClientRect();
  const start = locate(event);
  const wholePile = isSimulated(event) && Boolean(slotOf(event));
  const found = wholePile ? null : hit(table.geometry, start);
  const pile = wholePile ? slotOf(event) : found?.place.pile.name;
  const card = found?.place.pile.cards[found.index]?.[0];
  touch(card);
  // A Mac's right-click may be a click with Ctrl.
  if (pile && (event.button === 2 || event.ctrlKey)) {
    if (card !== undefined) send({ type: "tap", pile, card, sends: true }, event.timeStamp);
  } else if (pile)
    press = { pointer: event.pointerId, start, pile, card: card ?? null, wholePile, reach: 0, phase: "pressing" };
}

/**
 * @param {Press} press
 * @param {Drawn} table
 * @returns {boolean} Whether the card came.
 */
function lift({ pointer, pile, card }, { view, geometry }) {
  const place = placeOf(geometry, pile);
  const { length } = liftable(view, card);
  if (!place || !length || pileWith(view, card) !== place.pile) return false;
  // With the pointer captured, the browser need not look for what lies under it.
  board.setPointerCapture(pointer);
  pickUp(place, place.pile.cards.length - length);
  redraw();
  return true;
}

/**
 * Browsers deliver these once a frame, so there is nothing to batch.
 * @param {PointerEvent} event
 */
function move(event) {
  const table = current();
  if (press?.pointer !== event.pointerId || !table) return;
  const shift = between(press.start, locate(event));
  press.reach = Math.max(press.reach, Math.hypot(shift.x, shift.y));
  if (press.phase === "pressing" && press.reach >= DRAG_FROM_PX) {
    press.phase = lift(press, table) ? "carrying" : "tugging";
  }
  if (press.phase === "carrying") carryBy(shift);
}

/**
 * The pile under the pointer, unless the card overlaps one that takes it and that one does not.
 * @param {Press} press
 * @param {Point} point
 * @param {Drawn} table
 */
function dropTarget({ start, pile, card }, point, { view, geometry }) {
  const legal = view.drops[Number(card)] ?? [];
  const home = spotOf(geometry, Number(card));
  const under = hit(geometry, point)?.place.pile.name;
  if (!home || (under && (under === pile || legal.includes(under)))) return under;
  const { width, height } = geometry.card;
  const shift = between(start, point);
  const y = home.y + shift.y + height / 2;
  const overlapped = [0.5, 0.25, 0.75].map((share) => hit(geometry, { x: home.x + shift.x + width * share, y }));
  return overlapped.map((found) => found?.place.pile.name).find((name) => name && legal.includes(name)) ?? under;
}

/**
 * What a press comes to as it ends, if anything. A tug goes to Python too, which says why the card did not come.
 * @param {Press} press
 * @param {Point} point
 * @param {Drawn} table
 * @returns {Intent | undefined}
 */
function intentOf(press, point, table) {
  const { pile, card, reach, phase } = press;
  // The table changed under the drag, and took the cards back.
  if (phase === "carrying" && carriedCard() === undefined) return undefined;
  const slipped = reach < SLIP_PX;
  const tugged = phase === "tugging" && !slipped && card !== null;
  if (tugged && pile === "stock") return { type: "drop", card, pile, target: pile };
  const target = phase === "carrying" || tugged ? dropTarget(press, point, table) : undefined;
  if (card !== null && target && target !== pile) return { type: "drop", card, pile, target };
  // With cards held, a tap would put them down.
  return slipped || (tugged && !table.view.held.length)
    ? { type: "tap", pile, card, whole_pile: press.wholePile }
    : undefined;
}

/**
 * Python reads taps. Until it is up a tap is half of a drag: it lifts what a drag would, and the next one drops that.
 * @param {Intent} intent
 * @param {TableView} view
 * @param {number} tick
 */
function deliver(intent, view, tick) {
  if (pythonIsUp() || intent.type !== "tap") return send(intent, tick);
  const [card] = view.held;
  const pile = pileWith(view, card)?.name;
  const movable = view.piles.find(({ name }) => name === intent.pile)?.cards.find(([id]) => view.drops[id]?.length);
  view.held = pile ? [] : liftable(view, intent.card ?? movable?.[0] ?? null);
  redraw();
  if (pile && pile !== intent.pile) send({ type: "drop", card, pile, target: intent.pile });
  else if (!pile && !view.held.length) send(intent);
}

function abandon() {
  const carrying = press?.phase === "carrying";
  press = null;
  letGo();
  if (carrying) redraw();
}

/**
 * Keys take over from the pointer, and Esc does no more than end a drag.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (!press) touch(undefined);
  if (event.key !== "Escape" || !press) return;
  event.stopPropagation();
  abandon();
}

export function listenToPointer() {
  board.addEventListener("pointerdown", begin);
  addEventListener("pointermove", move);
  addEventListener("pointerup", (event) => {
    const table = current();
    if (press?.pointer !== event.pointerId || !table) return;
    const intent = intentOf(press, locate(event), table);
    // Dropped cards wait where they are for the answer.
    if (intent?.type === "drop") press = null;
    abandon();
    if (intent) deliver(intent, table.view, event.timeStamp);
  });
  // In other browsers, screen readers and voice control press a pile with a click that no pointer made.
  board.addEventListener("click", (event) => {
    const [pile, table] = [slotOf(event), current()];
    if (pile && table && event.detail === 0)
      deliver({ type: "tap", pile, whole_pile: true }, table.view, event.timeStamp);
  });
  byId("table").addEventListener("scroll", () => {
    origin = board.getBoundingClientRect();
  });
  addEventListener("keydown", onKey, { capture: true });
  for (const type of ["pointercancel", "blur", "resize"]) addEventListener(type, abandon);
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
