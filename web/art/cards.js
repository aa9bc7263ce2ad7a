// Card faces and backs as SVG data URLs, for use as CSS backgrounds.
import { back } from "./backs.js";
import { court, courtPanel } from "./courts.js";
import { numeral, pip } from "./glyphs.js";
import { HUES, paperOf } from "./palette.js";
import { ace, pips } from "./pips.js";
import { frame, line, shape } from "./svg.js";

/** @typedef {import("./palette.js").Look} Look */

/** How much of a full card's top must show for its rank and suit to be whole, as a fraction of the card's width. */
export const FULL_INDEX = 0.29;
/** @type {Record<string, number>} Of the ranks that are wider than the rest, with their strokes. */
const RANK_WIDTHS = { T: 26.6, Q: 22, A: 20.5 };

/** @type {Map<string, string>} */
const images = new Map();

/** @type {(name: string, look: Look, draw: (paper: string) => string) => string} */
function image(name, look, draw) {
  const key = `${name} ${look.compact} ${look.index} ${look.height} ${look.dark} ${look.inks}`;
  let url = images.get(key);
  if (url === undefined) {
    const paper = paperOf(look);
    // The edge is wider on compact cards to stay near one device pixel.
    const edge = look.compact ? 2 : 1;
    const outline = frame(look.height, edge / 2, 8 - edge / 2);
    const body = shape(outline, paper) + draw(paper) + line(outline, look.dark ? "#7f796c" : "#9a9282", edge);
    const pen = "stroke-linecap='round' stroke-linejoin='round'";
    const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 ${look.height}' ${pen}>${body}</svg>`;
    url = `data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}`;
    images.set(key, url);
  }
  return url;
}

/**
 * As tall as the strip allows. A rank that would then touch its suit is narrowed.
 * @type {(rank: string, suit: string, strip: number, ink: string) => string}
 */
function largeIndex(rank, suit, strip, ink) {
  const scale = (strip - 7.5) / 24.5;
  const [margin, size] = [2.25 * scale + 5, Math.min(39, 24 * scale)];
  const narrowing = Math.min(1, 49 / ((RANK_WIDTHS[rank] ?? 19) * scale));
  const narrowed = `<g transform='translate(${margin}) scale(${narrowing} 1)'>${numeral(rank, 0, margin, scale, ink, 4.4)}</g>`;
  return narrowed + pip(suit, 95 - size / 2, margin + 10 * scale, size, ink);
}

/** @type {(card: string, look: Look) => string} */
function face(card, look) {
  const [rank, suit] = card;
  const hue = HUES[look.inks][suit];
  const { ink } = hue;
  const index = look.compact
    ? largeIndex(rank, suit, look.index, ink)
    : numeral(rank, 9.5, 7, 0.88, ink, 4.4) + pip(suit, 82.5, 15.8, 21, ink);
  if ("JQK".includes(rank)) {
    // A portrait's whites would glare against dimmed paper.
    const veil = look.dark ? shape(courtPanel(look), "#3a2c10", 0.08) : "";
    return index + court(card, hue, look) + veil;
  }
  const below = look.height - look.index;
  if (look.compact) return index + pip(suit, 50, look.index + below / 2 - 2, Math.min(78, below * 0.72), ink);
  return index + (rank === "A" ? ace(suit, ink) : pips(rank, suit, ink));
}

/**
 * @param {string} card A rank from A23456789TJQK followed by a suit from CSHD.
 * @param {Look} look
 * @returns {string} A data URL that is safe inside CSS `url("...")`.
 */
export function faceImage(card, look) {
  if (!/^[A2-9TJQK][CSHD]$/.test(card)) throw new RangeError(`Not a card: ${card}`);
  return image(card, look, () => face(card, look));
}

/**
 * @param {import("./backs.js").BackName} name
 * @param {Look} look
 * @returns {string} A data URL that is safe inside CSS `url("...")`.
 */
export function backImage(name, look) {
  return image(name, look, (paper) => back(name, look, paper));
}
