// The tiles of "More games".

import { make, makeSvg } from "../dom.js";
import { makeButton } from "./controls.js";

/**
 * A game's opening layout in miniature.
 * @param {Miniature} miniature
 */
function drawMiniature({ heights, hidden, cells, stock, foundations, suits }) {
  const left = (124 - heights.length * 12) / 2 + 1;
  /** @type {(lane: number, y: number, kind: string) => SVGElement} */
  const card = (lane, y, kind) =>
    makeSvg("rect", { x: left + lane * 12, y, width: 10, height: 14, rx: 1.5, class: kind });
  /** @type {(length: number, draw: (index: number) => SVGElement) => SVGElement[]} */
  const row = (length, draw) => Array.from({ length }, (_, index) => draw(index));
  const inks = [...new Set(suits)];
  const last = heights.length - 1;
  const shapes = [
    ...row(foundations, (index) => card(index, 4, "place")),
    ...row(cells, (index) => card(last - index, 4, "face")),
    ...row(Number(stock), () => card(last, 4, "back")),
    ...heights.flatMap((height, lane) => [
      ...row(height, (index) => card(lane, 22 + index * 4, index < hidden[lane] ? "back" : "face")),
      makeSvg("circle", { cx: left + lane * 12 + 5, cy: 25 + height * 4, r: 2.3, class: inks[lane % inks.length] }),
    ]),
  ];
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
