// The blocks of Today and of the statistics.

import { make, makeSvg } from "../dom.js";
import { makeButton } from "./controls.js";
import { announce } from "./notices.js";
import { week } from "./week.js";

/** @param {Standing} standing */
const mark = ({ badge, late }) => make("i", { class: late ? "mark late" : "mark", "data-badge": badge });

/** @param {StepperBlock} block */
function stepper({ title, previous, next }) {
  // The focus stays on the arrow, so nothing else would say where it has led.
  if (document.activeElement?.closest(".stepper")) announce(title);
  return make("div", { class: "stepper" }, makeButton(previous), make("h3", {}, title), makeButton(next));
}

/** @param {CalendarBlock} block */
function calendar({ month, weekday, days }) {
  const { firstDay, names } = week();
  const squares = days.map(({ control, dailies, today, counts }) => {
    const square = makeButton(control, control.label, make("span", {}, ...dailies.map(mark)));
    if (today) square.setAttribute("aria-current", "date");
    square.classList.toggle("counts", counts);
    return square;
  });
  squares[0].style.gridColumnStart = String(((weekday - firstDay + 7) % 7) + 1);
  const headings = names.map((name) => make("span", { "aria-hidden": "true" }, name));
  return make("div", { class: "calendar" }, stepper(month), make("div", { class: "days" }, ...headings, ...squares));
}

/** @param {Badged} game */
function badged(game) {
  const { label, detail = "" } = game.control;
  const main = makeButton(game.control, mark(game), make("span", {}, label, " ", make("small", {}, detail)));
  return game.more ? [main, makeButton(game.more)] : [main];
}

/** @param {BadgedBlock} block */
const badgedList = ({ kind, label, items }) =>
  make("div", { class: kind }, label && make("h3", {}, label), ...items.flatMap(badged));

/** @param {GridBlock} block */
function grid({ rows: [headings, ...rows] }) {
  const top = headings.map((text) => (text ? make("th", { scope: "col" }, text) : make("td")));
  const lines = rows.map(([heading, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((cell) => make("td", {}, cell))),
  );
  return make("table", { class: "grid" }, make("thead", {}, make("tr", {}, ...top)), make("tbody", {}, ...lines));
}

/** @param {Curve} curve */
function curve({ name, value, detail, points, level }) {
  const line = points.map((point, index) => `${index / (points.length - 1)},${1 - point}`).join(" ");
  const drawn = [makeSvg("path", { d: `M0 ${1 - level}h1` }), makeSvg("polyline", { points: line })];
  const chart = makeSvg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, ...drawn);
  const words = make("p", {}, name, " ", make("strong", {}, value), " ", make("small", {}, detail));
  return make("div", {}, words, points.length ? chart : "");
}

/** @param {Block} block */
export function drawRecordsBlock(block) {
  switch (block.kind) {
    case "stepper":
      return stepper(block);
    case "calendar":
      return calendar(block);
    case "dailies":
    case "items":
    case "history":
      return badgedList(block);
    case "medals":
      return make("p", { class: "medals-key" }, ...block.items.map((item) => make("span", {}, mark(item), item.text)));
    case "grid":
      return grid(block);
    case "curves":
      return make("div", { class: "curves" }, ...block.curves.map(curve));
    default:
      return undefined;
  }
}
