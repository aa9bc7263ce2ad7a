// Where every pile and card lies on a table of a given size. Pure arithmetic, in pixels.

import { INDEX_HEIGHT } from "../art/cards.js";

const ASPECT = { usual: 1.4, tall: 1.65 };
// A long column's cards shrink until their index strips are this tall. Past that, the table scrolls.
const SMALLEST_STRIP = 15;
// Where there is room, a covered card leaves this much for a thumb to tap.
const THUMB_STRIP = 38;
// The rail's width, in columns.
const RAIL = 1.35;
// The room under the cells or reserves for their caption.
const CAPTION = 17;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, scale: number}} Spot A card shrinks towards the middle of its top edge. */
/** @typedef {{pile: PileView, area: Box, base: Spot, spots: Spot[]}} Place */
/** @typedef {{width: number, height: number, strip: number, compact: boolean}} CardSize `strip` shows the index. */
/** @typedef {{card: CardSize, height: number, wide: boolean, places: Place[]}} Geometry */

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(lengths: number[]) => number} */
const sum = (lengths) => lengths.reduce((total, length) => total + length, 0);

/**
 * @param {number} lane The width that each column may have.
 * @param {number} tallest
 * @param {boolean} wide
 * @returns {CardSize}
 */
function cardSize(lane, tallest, wide) {
  const fitting = Math.min(lane < 56 ? lane - 2 : lane * 0.9, tallest / (wide ? 5.3 : 6.5));
  const width = Math.max(Math.floor(fitting), 1);
  // An upright phone has height to spare, and spends it on larger indices and taller cards.
  const compact = width < (wide ? 50 : 62);
  const height = width * (compact && tallest > 12 * width ? ASPECT.tall : ASPECT.usual);
  return { width, height, compact, strip: width * (compact ? INDEX_HEIGHT.compact : INDEX_HEIGHT.full) };
}

/**
 * @param {PileView[]} piles
 * @param {{width: number, height: number}} room
 * @param {{tallest: number, leftHanded: boolean, whole: boolean}} screen `tallest` is the room with an empty tray, so that cards keep
 *   their size when the tray grows. A table that has to be seen `whole` never scrolls.
 * @returns {Geometry}
 */
export function arrange(piles, room, { tallest, leftHanded, whole }) {
  // On a wide screen the other piles stand in a rail at the side, which leaves the whole height to the columns.
  const wide = room.width > 1.3 * tallest;
  const columns = piles.filter((pile) => pile.kind === "column");
  const margin = wide ? clamp(tallest * 0.02, 6, 24) : clamp(room.width * 0.012 - 2, 2, 16);
  const lanes = columns.length + (wide ? RAIL : 0);
  const widest = (room.width - 2 * margin) / lanes;
  const card = cardSize(widest, tallest, wide);
  const lane = Math.min(widest, card.width * 1.3);
  const left = (room.width - lane * lanes) / 2;
  const top = wide ? margin : margin + 6;
  const columnTop = wide ? top : top + card.height + Math.max(CAPTION + 1, card.width * 0.25);
  const loosest = Math.max(card.strip * 1.25, wide ? 0 : Math.min(card.width, THUMB_STRIP));

  const columnsLeft = left + (wide && leftHanded ? RAIL * lane : 0);
  const places = columns.map((pile, index) => {
    const area = { x: columnsLeft + index * lane, y: wide ? 0 : columnTop - 6, width: lane, height: 0 };
    const base = { x: area.x + (lane - card.width) / 2, y: columnTop, scale: 1 };
    const strips = { loosest, smallest: whole ? 1 : SMALLEST_STRIP };
    return { pile, area, base, spots: fan(pile, base, room.height - columnTop - margin, card, strips) };
  });
  const height = Math.max(room.height, ...places.map((place) => Math.floor(footOf(place, card) + margin)));
  for (const { area } of places) area.height = height - area.y;

  const corner = { x: room.width - left - (lane + card.width) / 2, y: top, scale: 1 };
  const foundations = piles.filter((pile) => pile.kind === "foundation");
  const rest = piles.filter((pile) => pile.kind !== "column" && pile.kind !== "foundation");
  const others = wide
    ? rail(rest, foundations, corner, room.height - margin - top, card)
    : topRow(rest, foundations, corner, { left: left + (lane - card.width) / 2, lane }, card);
  if (leftHanded) {
    for (const { area, base, spots } of others) {
      area.x = room.width - area.x - area.width;
      for (const spot of [base, ...spots]) spot.x = room.width - spot.x - card.width;
    }
  }
  return { card, height, wide, places: [...places, ...others] };
}

/**
 * A column's cards: as loose as there is room for, then tighter, the face-down ones first, then smaller.
 * @param {PileView} pile
 * @param {Spot} base
 * @param {number} room
 * @param {CardSize} card
 * @param {{loosest: number, smallest: number}} strips
 */
function fan(pile, base, room, { width, height, strip }, { loosest, smallest }) {
  const covered = pile.cards.slice(0, -1);
  /** @type {(up: number, down: number) => number[]} */
  const steps = (up, down) => covered.map(([, face]) => (face ? up : down));
  const sliver = Math.max(3, width * 0.05);
  const edge = Math.max(6, width * 0.12);
  const stages = [steps(strip, sliver), steps(loosest, edge), steps(loosest, Math.max(edge, loosest * 0.42))];
  const [tight, loose] = sum(stages[1]) + height > room ? stages : stages.slice(1);
  const ease = clamp((room - height - sum(tight)) / (sum(loose) - sum(tight) || 1), 0, 1);
  const scale = Math.min(1, Math.max(room / (sum(tight) + height), smallest / strip));
  let y = base.y;
  return pile.cards.map((_, index) => {
    const spot = { x: base.x, y, scale };
    y += scale * (tight[index] + ease * (loose[index] - tight[index]));
    return spot;
  });
}

/**
 * A pile whose cards lie squarely on each other, but for the stock, which shows an edge for each deal left.
 * @param {PileView} pile
 * @param {Spot} base
 * @param {CardSize} card
 * @param {number} spread
 * @returns {Place}
 */
function stack(pile, base, { width, height }, spread) {
  const dealOf = (/** @type {number} */ index) => Math.floor(index / (pile.row ?? Infinity));
  const last = dealOf(pile.cards.length - 1);
  const spots = pile.cards.map((_, index) => ({ ...base, x: base.x - (last - dealOf(index)) * spread }));
  const x = spots[0]?.x ?? base.x;
  return { pile, base, spots, area: { x, y: base.y, width: base.x + width - x, height: height * base.scale } };
}

/**
 * Foundations from the left; the stock or the cells at the right.
 * @param {PileView[]} rest
 * @param {PileView[]} foundations
 * @param {Spot} corner
 * @param {{left: number, lane: number}} row
 * @param {CardSize} card
 */
function topRow(rest, foundations, corner, { left, lane }, card) {
  const restLeft = corner.x - (rest.length - 1) * lane;
  return [
    ...foundations.map((pile, index) => stack(pile, { ...corner, x: left + index * lane }, card, 0)),
    ...rest.map((pile, index) => stack(pile, { ...corner, x: restLeft + index * lane }, card, card.width * 0.18)),
  ];
}

/**
 * The stock or the cells from the top, and the foundations overlapping below them. On a low screen they all shrink,
 * until every foundation's index shows.
 * @param {PileView[]} rest
 * @param {PileView[]} foundations
 * @param {Spot} corner
 * @param {number} room
 * @param {CardSize} card
 */
function rail(rest, foundations, corner, room, card) {
  const pitch = card.height + card.width * 0.06;
  // The empty ones share one place.
  const overlaps = Math.min(foundations.filter(({ cards }) => cards.length).length, foundations.length - 1);
  // Four foundations are told apart by their suits; eight are only counted.
  const tightest = card.strip * (foundations.length > 4 ? 0.6 : 1.1);
  const fan = foundations.length && card.height + overlaps * tightest;
  const scale = Math.min(1, (room - CAPTION) / (rest.length * pitch + fan));
  const first = rest.length * pitch * scale + CAPTION;
  const step = Math.min((room - first - card.height * scale) / (overlaps || 1), card.strip * 1.5);
  const at = (/** @type {number} */ down) => ({ x: corner.x, y: corner.y + down, scale });
  return [
    ...rest.map((pile, index) => stack(pile, at(index * pitch * scale), card, card.width * 0.07)),
    ...foundations.map((pile, index) => stack(pile, at(first + Math.min(index, overlaps) * step), card, 0)),
  ];
}

/** Where a pile's uncovered card is, or would be. @type {(place: Place) => Spot} */
export const endOf = ({ pile, spots, base }) => spots.at(pile.kind === "stock" ? 0 : -1) ?? base;

/** The lower edge of a pile. @type {(place: Place, card: CardSize) => number} */
export const footOf = (place, card) => endOf(place).y + endOf(place).scale * card.height;

/** @type {(geometry: Geometry, name: string | null) => Place | undefined} */
export const placeOf = ({ places }, name) => places.find(({ pile }) => pile.name === name);

/** @type {(geometry: Geometry, card: number | undefined) => Spot | undefined} */
export function spotOf({ places }, card) {
  const place = places.find(({ pile }) => pile.cards.some(([id]) => id === card));
  return place?.spots[place.pile.cards.findIndex(([id]) => id === card)];
}

/**
 * The pile at a point, and the card there if there is one. Cards count as where they are going, not where they
 * happen to be in flight.
 * @param {Geometry} geometry
 * @param {{x: number, y: number}} point
 */
export function hit({ places, card }, { x, y }) {
  const under = places.filter(
    ({ area }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
  );
  const place = under.findLast(({ spots }) => spots.length) ?? under[0];
  if (!place) return null;
  const index = place.spots.findLastIndex((spot) => y >= spot.y && y < spot.y + spot.scale * card.height);
  return { place, index };
}
