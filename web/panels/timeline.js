// The slider that steps through a line of play, coloured by its verdicts.

import { byId, make, setAttribute } from "../dom.js";
import { _ } from "../language.js";
import { act } from "./controls.js";

const timeline = byId("timeline");
const slider = timeline.appendChild(make("input", { type: "range", min: "0" }));

/** @param {TimelineView | null} line */
export function drawTimeline(line) {
  timeline.hidden = !line;
  if (!line) return;
  const { at, length, label, verdicts } = line;
  slider.max = String(length);
  slider.value = String(at);
  setAttribute(slider, "aria-label", _("Timeline of moves"));
  setAttribute(slider, "aria-valuetext", label);
  const edge = (/** @type {number} */ index) => `${(100 * (index - 0.5)) / Math.max(1, length)}%`;
  const bands = [...new Set(verdicts)].map(
    (verdict) => `var(--${verdict}) ${edge(verdicts.indexOf(verdict))} ${edge(verdicts.lastIndexOf(verdict) + 1)}`,
  );
  const plain = `var(--gold) 0 ${edge(at + 0.5)}, var(--thinking) 0`;
  slider.style.setProperty("--track", `linear-gradient(to right, ${bands.join() || plain})`);
}

slider.addEventListener("input", () => act({ type: "seek", index: slider.valueAsNumber }));
