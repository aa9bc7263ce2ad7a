// Small tables of a few columns, side by side.

import { make } from "../dom.js";

/** @param {SmallCard[]} cards */
const pile = (cards) => make("div", {}, ...cards.map(({ look, text }) => make("span", { class: look }, text)));

/** @param {SmallTable} table */
function figure({ tone, title, caption, description, cells, columns }) {
  const rows = [cells, columns].filter((piles) => piles.length).map((piles) => make("div", {}, ...piles.map(pile)));
  const cards = make("div", { role: "img", "aria-label": description }, ...rows);
  return make("figure", { class: tone }, cards, make("figcaption", {}, make("b", {}, title), " ", caption));
}

/** @param {DiagramBlock} block */
export const drawDiagram = ({ tables }) => make("div", { class: "diagram" }, ...tables.map(figure));
