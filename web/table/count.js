// The count of the unseen cards.

import { byId, make } from "../dom.js";
import { send } from "../requests.js";

const sheet = make("div", { id: "count" });
sheet.addEventListener("click", () => send({ type: "count-cards" }));

/** @type {(suit: SuitCount) => HTMLElement} */
const row = ({ sign, is_red, unseen }) =>
  make(
    "tr",
    {},
    make("th", { class: is_red ? "red" : null }, sign),
    ...unseen.map((count) => make("td", { class: count ? null : "none" }, String(count))),
  );

/** @param {CountView | undefined} count */
export function drawCount(count) {
  if (!count) return sheet.remove();
  const ranks = make("tr", {}, make("td", { class: "none" }), ...count.ranks.map((rank) => make("th", {}, rank)));
  const table = make("table", {}, make("caption", {}, count.title), ranks, ...count.suits.map(row));
  sheet.replaceChildren(table, make("p", {}, count.note));
  if (!sheet.isConnected) byId("table").after(sheet);
}
