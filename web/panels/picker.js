// The tiles of "More games".

import { make, makeSvg } from "../dom.js";
import { makeButton } from "./controls.js";

/** @param {GameTile["miniature"]} marks */
function drawMiniature(marks) {
  const left = 57 - 6 * Math.max(...marks.map(([lane]) => lane));
  const shapes = marks.map(([lane, row, kind]) => {
    const [x, y] = [left + lane * 12, row ? 18 + row * 4 : 4];
    if (kind.length === 1) return makeSvg("circle", { cx: x + 5, cy: y + 7, r: 2.3, class: kind });
    return makeSvg("rect", { x, y, width: 10, height: 14, rx: 1.5, class: kind });
  });
  return makeSvg("svg", { viewBox: "0 0 124 64", "aria-hidden": "true" }, ...shapes);
}

/** @param {PickerBlock} block */
export function drawPicker({ games }) {
  const tiles = games.map(({ control, gist, badge, miniature }) => {
    const words = [make("strong", {}, control.label), " ", make("span", {}, gist), " ", make("em", {}, badge)];
    return makeButton(control, drawMiniature(miniature), make("span", {}, ...words));
  });
  return make("div", { class: "picker" }, ...tiles);
}
