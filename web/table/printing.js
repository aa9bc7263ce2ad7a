// How the pack is printed for the player's settings and the cards' size.

import { BACK_NAMES } from "../art/backs.js";
import { backImage } from "../art/cards.js";
import { paperOf, SHADE } from "../art/palette.js";

/** @typedef {import("./table.js").Drawn} Drawn */

// A rule is parsed once, where a custom property holding the picture would be parsed again for every card.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];
let printed = "";

/** @type {(table: Drawn) => import("../art/palette.js").Look} */
export function lookOf({ view, style, geometry: { card } }) {
  const fourInks = view.alternates ? "families" : "four";
  const inks = style.four_colours ? fourInks : "two";
  const [index, height] = [card.strip, card.height].map((length) => Math.round((100 * length) / card.width));
  return { compact: card.compact, index, height, dark: style.dark, inks };
}

/**
 * Writes the style rules that depend on the art.
 * @param {Drawn} table
 */
export function printPack(table) {
  const { back, shade } = table.style;
  const { strip, width } = table.geometry.card;
  const look = lookOf(table);
  const order = JSON.stringify([look, back, shade]);
  if (order === printed) return;
  printed = order;
  const sample = { ...look, compact: true, height: 140 };
  const swatches = BACK_NAMES.map(
    (name) => `[data-control="back-${name}"]::before { background-image: url("${backImage(name, sample)}") }`,
  );
  sheet.replaceSync(`
    .card, .card::after { background-image: url("${backImage(back, look)}") }
    .card, .slot::before { height: ${look.height / 100}em }
    .card.up::before { padding-top: ${strip / width}em }
    .card.covered::before { background-color: ${paperOf(look)} }
    .card[data-blocked]::before { --tint: ${shade ? SHADE : "transparent"} }
    ${swatches.join("")}`);
}
