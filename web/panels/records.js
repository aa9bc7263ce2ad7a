// The blocks of the statistics, the history and the calendar.

import { make } from "../dom.js";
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
  const squares = days.map(({ control, dailies, today }) => {
    const square = makeButton(control, control.label, make("span", {}, ...dailies.map(mark)));
    if (today) square.setAttribute("aria-current", "date");
    return square;
  });
  squares[0].style.gridColumnStart = String(((weekday - firstDay + 7) % 7) + 1);
  const headings = names.map((name) => make("span", { "aria-hidden": "true" }, name));
  return make("div", { class: "calendar" }, stepper(month), make("div", { class: "days" }, ...headings, ...squares));
}

/** @param {Badged} game */
function badged(game) {
  const { label, detail = "" } = game.control;
  return makeButton(game.control, mark(game), make("span", {}, label, " ", make("small", {}, detail)));
}

/** @param {GridBlock} block */
function grid({ rows: [headings, ...rows] }) {
  const top = headings.map((text) => (text ? make("th", { scope: "col" }, text) : make("td")));
  const lines = rows.map(([heading, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, heading), ...cells.map((cell) => make("td", {}, cell))),
  );
  return make("table", { class: "grid" }, make("thead", {}, make("tr", {}, ...top)), make("tbody", {}, ...lines));
}

/** @param {TrendBlock} block */
function trend({ description, bars, lines }) {
  const drawn = bars.map(({ height, badge }) => atHeight(make("i", { "data-badge": badge }), height));
  const levels = lines.map(([height, name]) => atHeight(make("span", {}, name), height));
  return make("div", { class: "trend", role: "img", "aria-label": description }, ...drawn, ...levels);
}

/** @type {(element: HTMLElement, height: number) => HTMLElement} */
function atHeight(element, height) {
  element.style.setProperty("--height", `${100 * height}%`);
  return element;
}

/** @param {Block} block */
export function drawRecordsBlock(block) {
  switch (block.kind) {
    case "stepper":
      return stepper(block);
    case "calendar":
      return calendar(block);
    case "dailies":
      return make(
        "div",
        { class: "dailies", role: "group", "aria-label": block.title },
        make("h3", {}, block.title),
        ...block.games.map(badged),
      );
    case "legend":
    case "medals":
      return make(
        "p",
        { class: `${block.kind}-key` },
        ...block.items.map((item) => make("span", {}, mark(item), item.text)),
      );
    case "grid":
      return grid(block);
    case "trend":
      return trend(block);
    case "history":
      return make("div", { class: "history" }, ...block.games.flatMap((game) => [badged(game), makeButton(game.more)]));
    default:
      return undefined;
  }
}
