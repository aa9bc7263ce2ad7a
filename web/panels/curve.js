// A review's curve: the chance of winning over the game, with its deals, its runs and the moments worth a stop.

import { make, makeSvg, setText } from "../dom.js";
import { send } from "../requests.js";
import { refill } from "./controls.js";

const area = makeSvg("polygon");
const stroke = makeSvg("polyline");
const graph = makeSvg(
  "svg",
  { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
  area,
  stroke,
);
const signs = make("div", { "aria-hidden": "true" });
const scale = make("small", { "aria-hidden": "true" });
const stops = make("div");
export const curve = make("div", { class: "curve" }, scale, signs, graph, stops);

/**
 * @param {HTMLElement} element
 * @param {number} across
 * @param {number} up Both in percent.
 */
function placed(element, across, up = 0) {
  element.style.setProperty("--across", `${across}%`);
  element.style.setProperty("--up", `${up}%`);
  return element;
}

/** @param {TimelineView} line */
export function drawCurve({ length, review }) {
  curve.hidden = !review;
  if (!review) return;
  const { ceiling, deals, runs, moments } = review;
  const [top, label] = ceiling;
  const chances = review.chances.map((chance) => (100 * chance) / top);
  setText(scale, label);
  const across = (/** @type {number} */ index) => (100 * index) / Math.max(1, length);
  const points = chances.map((chance, index) => `${across(index)},${100 - chance}`).join(" ");
  stroke.setAttribute("points", points);
  area.setAttribute("points", `0,100 ${points} ${across(Math.max(0, chances.length - 1))},100`);

  const events = [
    ...deals.map((at) => ({ kind: "deal", x: across(at) })),
    ...runs.map((at) => ({ kind: "run", x: across(at) })),
  ];
  refill(signs, events, ({ kind, x }) => placed(make("i", { class: kind }), x));

  const spots = moments.map((moment, index) => ({
    ...moment,
    index,
    x: across(moment.at),
    y: chances[moment.at] ?? 0,
  }));
  refill(stops, spots, ({ kind, label, chosen, index, x, y }) => {
    // Keys and controllers reach these through "Next".
    const attributes = {
      type: "button",
      tabindex: "-1",
      title: label,
      "aria-label": label,
      "aria-current": String(chosen),
    };
    const stop = make("button", attributes, make("i", { class: kind }));
    stop.classList.toggle("on-band", kind === "last");
    stop.addEventListener("click", () => send({ type: "show-moment", index }));
    return placed(stop, x, y);
  });
}
