// The top bar: the game's name, its progress and readouts, the lamp and the buttons.

import { elapsed } from "../clock.js";
import { byId, setAttribute, setText } from "../dom.js";
import { allAnswered, send } from "../requests.js";
import { activate } from "./controls.js";

const REPEAT_AFTER_MS = 450;
const REPEAT_EVERY_MS = 140;

let hold = { timer: 0, repeated: false };
/** @type {Control[]} */
let controls = [];
/** @type {ClockView | null} */
let clock = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextSecond;

/** @param {string} name */
const stat = (name) => /** @type {HTMLElement} */ (document.querySelector(`[data-stat=${name}]`));

/** @param {HTMLElement | null} button */
const controlOf = (button) => controls.find(({ id }) => id === button?.dataset.control);

function drawClock() {
  clearTimeout(nextSecond);
  if (!clock) return setText(stat("time"), "–");
  const ms = elapsed(clock);
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(Math.floor);
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  setText(stat("time"), `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`);
  if (clock.since !== null) nextSecond = setTimeout(drawClock, 1000 - (ms % 1000));
}

/** @param {View} view */
export function drawBar({ bar, title, subtitle, progress, readouts, lamp, clean }) {
  controls = bar;
  for (const button of byId("bar").querySelectorAll("button")) {
    setAttribute(button, "aria-disabled", controlOf(button)?.disabled ? "true" : null);
    setAttribute(button, "aria-description", controlOf(button)?.detail);
  }
  setText(byId("price"), controlOf(byId("price").parentElement)?.badge ?? "");
  byId("clean").hidden = !clean;
  setText(byId("title"), title);
  setText(byId("subtitle"), subtitle);
  setText(byId("runs"), progress);
  setText(stat("score"), String(readouts.score));
  setText(stat("moves"), String(readouts.moves));
  byId("lamp").hidden = !lamp;
  setText(byId("lamp"), lamp?.label ?? "");
  setAttribute(byId("lamp"), "data-verdict", lamp?.verdict);
  clock = readouts.clock;
  drawClock();
}

/** @param {HTMLElement} button It is held down. Each press waits for its answer, so that none is left on letting go. */
function repeat(button) {
  if (allAnswered()) button.click();
  hold = { timer: setTimeout(repeat, REPEAT_EVERY_MS, button), repeated: true };
}

byId("bar").addEventListener("pointerdown", ({ target, button }) => {
  const held = !button && target instanceof Element && target.closest("[data-control=undo], [data-control=redo]");
  hold = { timer: held ? setTimeout(repeat, REPEAT_AFTER_MS, held) : 0, repeated: false };
});
for (const type of ["pointerdown", "pointerup", "pointercancel", "blur"]) {
  addEventListener(type, () => clearTimeout(hold.timer), { capture: type !== "blur" });
}
byId("bar").addEventListener("contextmenu", (event) => hold.timer && event.preventDefault());
byId("bar").addEventListener("click", ({ target, detail }) => {
  const control = controlOf(target instanceof Element ? target.closest("button") : null);
  if (control && !(hold.repeated && detail)) activate(control);
});
byId("resume").addEventListener("click", () => send({ type: "pause" }));
