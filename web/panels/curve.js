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
export const curve = make("div", { class: "curve" }, scale, graph, signs);
// Moments crowd together on the curve, so each has a button in a row of its own.
export const stops = make("div", { class: "stops" });

/**
 * @param {HTMLElement} element
 * @param {number} across
 * @param {number} up Both in percent.
 */
function placed(element, across, up) {
  element.style.setProperty("--across", `${across}%`);
  element.style.setProperty("--up", `${up}%`);
  return element;
}

/** @param {TimelineView} line */
export function drawCurve({ length, review }) {
  curve.hidden = stops.hidden = !review;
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
    ...deals.map((at) => ({ kind: "deal", x: across(at), y: 0 })),
    ...runs.map((at) => ({ kind: "run", x: across(at), y: 0 })),
    ...moments.map(({ kind, at }) => ({ kind: `moment ${kind}`, x: across(at), y: chances[at] ?? 0 })),
  ];
  refill(signs, events, ({ kind, x, y }) => placed(make("i", { class: kind }), x, y));

  refill(stops, [...moments.entries()], ([index, { kind, label, number, chosen }]) => {
    // Keys and controllers reach these through "Next".
    const attributes = { type: "button", tabindex: "-1", title: label, "aria-current": String(chosen) };
    const stop = make("button", { ...attributes, "aria-label": label }, make("i", { class: kind }), number);
    stop.addEventListener("click", () => send({ type: "show-moment", index }));
    if (chosen) requestAnimationFrame(() => stop.scrollIntoView({ block: "nearest", inline: "center" }));
    return stop;
  });
}
