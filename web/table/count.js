// The count of the unseen cards.

import { byId, make } from "../dom.js";
import { send } from "../requests.js";

const sheet = make("div", { id: "count" });
sheet.addEventListener("click", () => send({ type: "count-cards" }));

/** @param {CountView | undefined} count */
export function drawCount(count) {
  if (!count) return sheet.remove();
  const rows = count.rows.map((row, y) =>
    make("tr", {}, ...row.map((text, x) => make(text && !(x && y) ? "th" : "td", { "data-text": text }, text))),
  );
  sheet.replaceChildren(make("table", {}, make("caption", {}, count.title), ...rows), make("p", {}, count.note));
  if (!sheet.isConnected) byId("table").after(sheet);
}
