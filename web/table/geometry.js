// Where every pile and card lies on a table of a given size. Pure arithmetic, in pixels.

import { FULL_INDEX } from "../art/cards.js";

const ASPECT = { usual: 1.4, tall: 1.8 };
// The height of an index: what it aims at, in rem and within limits in pixels; and its limits as a share of the width.
const INDEX = { rem: { wide: 1.5, upright: 1.75 }, most: 34, shares: [FULL_INDEX, 0.58], largeShares: [0.44, 0.68] };
// The dark line where a run breaks.
const BREAK = 2;
// On an upright screen, the piles above the columns shrink to this height, or to this share of the screen's width.
const SHELF = { height: 62, besidePanel: 48, share: 0.12 };
// A long column's cards shrink until their index strips are this tall. Past that, the table scrolls.
const SMALLEST_STRIP = 15;
// The same in rem, for a table that is best seen whole.
const SMALLEST_WHOLE = 0.4;
// Where there is room, a covered card leaves this much for a thumb to tap.
const THUMB_STRIP = 38;
// The rail's width, in columns.
const RAIL = 1.35;
// The room under the cells or reserves for their caption.
const CAPTION = 14;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, scale: number}} Spot A card shrinks towards the middle of its top edge. */
/** @typedef {{pile: PileView, area: Box, base: Spot, spots: Spot[]}} Place */
/** @typedef {{width: number, height: number, strip: number, compact: boolean}} CardSize `strip` shows the index. */
/** @typedef {{card: CardSize, height: number, overflows: boolean, lowestSeen: number, wide: boolean, places: Place[]}} Geometry */
/**
 * @typedef {object} Screen
 * @property {number} tallest The room with an empty tray, so that cards keep their size when the tray grows.
 * @property {number} rem
 * @property {boolean} large
 * @property {boolean} leftHanded
 * @property {boolean} whole Whether a panel speaks of the table, which is then best seen whole.
 * @property {number} scrolled
 * @property {((width: number) => number) | null} shelfWords Fits the game's name and readouts beside the upper piles,
 *   if that is where they stand, and gives their height.
 */

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(lengths: number[]) => number} */
const sum = (lengths) => lengths.reduce((total, length) => total + length, 0);

/**
 * @param {number} lane The width that each column may have.
 * @param {boolean} wide
 * @param {Screen} screen
 * @returns {CardSize}
 */
function cardSize(lane, wide, { tallest, rem, large }) {
  const fitting = Math.min(lane < 56 ? lane - 2 : lane * 0.92, tallest / (wide ? 5.3 : 6.5));
  const width = Math.max(Math.floor(fitting), 1);
  const wanted = Math.min(rem * INDEX.rem[wide ? "wide" : "upright"], INDEX.most) / width;
  const [least, most] = large ? INDEX.largeShares : INDEX.shares;
  const share = Math.round(100 * clamp(wanted, least, wide ? most - 0.14 : most)) / 100;
  // A small card gives up its pips for a larger index, and an upright phone spends its spare height on taller ones.
  const compact = share > FULL_INDEX + 0.03;
  const height = width * (compact && tallest > 12 * width ? ASPECT.tall : ASPECT.usual);
  return { width, height, compact, strip: width * (compact ? share : FULL_INDEX) };
}

/**
 * @param {PileView[]} piles
 * @param {{width: number, height: number}} room
 * @param {Screen} screen
 * @returns {Geometry}
 */
export function arrange(piles, room, screen) {
  const { tallest, leftHanded, whole, scrolled, shelfWords } = screen;
  // On a wide screen the other piles stand in a rail at the side, which leaves the whole height to the columns.
  const wide = !shelfWords && room.width > 1.2 * tallest;
  const columns = piles.filter((pile) => pile.kind === "column");
  const margin = wide ? clamp(tallest * 0.02, 6, 24) : clamp(room.width * 0.012 - 3, 0, 16);
  const lanes = columns.length + (wide ? RAIL : 0);
  const widest = (room.width - 2 * margin) / lanes;
  const card = cardSize(widest, wide, screen);
  const lane = Math.min(widest, card.width * 1.3);
  const left = (room.width - lane * lanes) / 2;
  const top = wide ? margin : margin + 5;

  const corner = { x: room.width - (wide ? left : margin + 2) - (lane + card.width) / 2, y: top, scale: 1 };
  const foundations = piles.filter((pile) => pile.kind === "foundation");
  const rest = piles.filter((pile) => pile.kind !== "column" && pile.kind !== "foundation");
  const caption = rest[0]?.caption ? CAPTION : 0;
  const shelfHeight = Math.max(whole ? SHELF.besidePanel : SHELF.height - caption / 2, room.width * SHELF.share);
  const others = wide
    ? rail(rest, foundations, { ...corner, y: top + scrolled }, room.height - margin - top, card)
    : shelf(rest, foundations, corner, shelfHeight, card);
  const wordsFoot = shelfWords?.(Math.min(room.width, ...others.map(({ area }) => area.x))) ?? 0;
  const pilesFoot = top + (others[0]?.area.height ?? 0) + Math.max(caption + 1, card.width * 0.25);
  const columnTop = wide ? top : Math.max(pilesFoot, wordsFoot);
  if (leftHanded) {
    for (const { area, base, spots } of others) {
      area.x = room.width - area.x - area.width;
      for (const spot of [base, ...spots]) spot.x = room.width - spot.x - card.width;
    }
  }

  const loosest = Math.max(card.strip * 1.25, wide ? 0 : Math.min(card.width, THUMB_STRIP));
  const strips = { loosest, smallest: whole ? screen.rem * SMALLEST_WHOLE : SMALLEST_STRIP * (screen.large ? 1.3 : 1) };
  const columnsLeft = left + (wide && leftHanded ? RAIL * lane : 0);
  const places = columns.map((pile, index) => {
    const area = { x: columnsLeft + index * lane, y: wide ? 0 : columnTop - 3, width: lane, height: 0 };
    const base = { x: area.x + (lane - card.width) / 2, y: columnTop, scale: 1 };
    return { pile, area, base, spots: fan(pile, base, room.height - columnTop - margin - 2, card, strips) };
  });
  const feet = places.map((place) => Math.floor(footOf(place, card) + margin));
  const height = Math.max(room.height, ...feet);
  for (const [index, { area, base, spots }] of places.entries()) {
    area.height = height - area.y;
    // A column scrolls only as far as it needs to, so that no move from the foot of a long one is made blind.
    const needed = Math.max(columnTop - top, feet[index] - room.height);
    for (const spot of [base, ...spots]) spot.y += Math.max(0, Math.min(scrolled, height - room.height) - needed);
  }
  return {
    card,
    height,
    overflows: height > room.height + 2,
    lowestSeen: scrolled + room.height,
    wide,
    places: [...places, ...others],
  };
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
  const steps = (up, down) =>
    covered.map(([, face], at) => (face ? up : down) + (pile.breaks?.includes(pile.cards[at + 1][0]) ? BREAK : 0));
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
 * The stock or the cells at the right, and next to them the foundations, fanned so that each shows its suit.
 * @param {PileView[]} rest
 * @param {PileView[]} foundations
 * @param {Spot} corner
 * @param {number} room Their height.
 * @param {CardSize} card
 */
function shelf(rest, foundations, corner, room, card) {
  const scale = Math.min(1, room / card.height);
  const [pitch, spread] = [card.width * scale + 5, card.width * scale * 0.11];
  const at = (/** @type {number} */ leftwards) => ({ x: corner.x - leftwards, y: corner.y, scale });
  const first = rest.length * pitch + (rest[0]?.row ? 4 * spread : spread);
  const step = card.width * scale * (foundations.length > 4 ? 0.14 : 0.5);
  const overlaps = Math.max(0, foundations.filter(({ cards }) => cards.length).length - 1);
  return [
    ...rest.map((pile, index) => stack(pile, at((rest.length - 1 - index) * pitch), card, spread)),
    ...foundations.map((pile, index) => stack(pile, at(first + Math.min(index, overlaps) * step), card, 0)),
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
