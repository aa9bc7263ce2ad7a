// The slider that steps through a line of play, coloured by its verdicts, and the review that is built around it.

import { byId, make, setAttribute, setText } from "../dom.js";
import { _ } from "../language.js";
import { send } from "../requests.js";
import { makeButton, refill } from "./controls.js";
import { curve, drawCurve, stops } from "./curve.js";

const heading = make("span");
const aside = make("span");
const slider = make("input", { type: "range", min: "0" });
const legend = make("ul", { class: "legend" });
const steps = make("div", { class: "steps" });
const timeline = byId("timeline");
const plot = make("div", { class: "plot" }, slider, curve);
timeline.append(make("p", {}, heading, aside), steps, plot, stops, legend);

/** @param {TimelineView | null} line */
export function drawTimeline(line) {
  const review = line?.review;
  timeline.hidden = !line;
  setAttribute(timeline, "aria-busy", review?.working ? "true" : null);
  if (!line) return;
  drawSlider(line);
  setText(heading, review?.heading ?? "");
  setText(aside, review?.accuracy || review?.working || "");
  refill(steps, line.steps ?? [], (control) => makeButton(control));
  refill(legend, review?.legend ?? [], ([kind, meaning]) => make("li", {}, make("i", { class: kind }), meaning));
  drawCurve(line);
}

/** @param {TimelineView} line */
function drawSlider({ at, length, label, verdicts }) {
  slider.max = String(length);
  slider.value = String(at);
  setAttribute(slider, "aria-label", _("Timeline of moves"));
  setAttribute(slider, "aria-valuetext", label);
  const edge = (/** @type {number} */ index) => `${(100 * (index - 0.5)) / Math.max(1, length)}%`;
  const bands = [...new Set(verdicts)].map(
    (verdict) => `var(--band-${verdict}) ${edge(verdicts.indexOf(verdict))} ${edge(verdicts.lastIndexOf(verdict) + 1)}`,
  );
  const plain = `var(--gold) 0 ${edge(at + 0.5)}, var(--thinking) 0`;
  plot.style.setProperty("--track", `linear-gradient(to right, ${bands.join() || plain})`);
  plot.style.setProperty("--at", edge(at + 0.5));
}

slider.addEventListener("input", () => send({ type: "seek", index: slider.valueAsNumber }));
