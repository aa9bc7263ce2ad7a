// The blocks of the statistics and the calendar.

import { make } from "../dom.js";
import { makeButton } from "./controls.js";

/** @param {CalendarBlock} block */
function calendar({ title, previous, next, blanks, days }) {
  const squares = days.map(({ control, mark, today }) => {
    const square = makeButton(control);
    square.className = mark;
    if (today) square.setAttribute("aria-current", "date");
    return square;
  });
  squares[0].style.gridColumnStart = String(blanks + 1);
  return make(
    "div",
    { class: "calendar" },
    make("div", { class: "month" }, makeButton(previous), make("h3", {}, title), makeButton(next)),
    make("div", { class: "days" }, ...squares),
  );
}

/** @param {Block} block */
export function drawRecordsBlock(block) {
  return block.kind === "calendar" ? calendar(block) : undefined;
}
