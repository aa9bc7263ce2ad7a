// A few cards to try while the game loads. Python has answered every possible move in advance.

import { backImage, faceImage } from "../art/cards.js";
import { make, setText } from "../dom.js";
import { _ } from "../language.js";
import { waitingRoom } from "./waiting.js";

/** @type {import("../art/palette.js").Look} */
const LOOK = { compact: true, height: 140, dark: false, inks: "two" };
const DRAG_FROM_PX = 7;

const columns = make("div", { class: "lesson-columns" });
const words = make("p", { "aria-live": "polite" });
const heading = make("h2", { id: "lesson-title" });
const next = make("button", { type: "button", class: "primary" });
const skip = make("button", { type: "button" });
const panel = make(
  "section",
  { id: "lesson", "aria-labelledby": "lesson-title" },
  columns,
  make("div", { class: "lesson-words" }, heading, words, make("div", {}, next, skip)),
);

/** @type {LessonStep[]} */
let steps = [];
let at = 0;
let isSolved = false;
let isTouched = false;
/** @type {number | null} */
let held = null;

/** @param {LessonColumn[]} piles */
function drawColumns(piles) {
  const buttons = piles.map(({ faces, movable, label }, index) => {
    const cards = faces.map((face, depth) => {
      const card = make("i", { class: depth >= faces.length - movable ? "movable" : null });
      card.style.backgroundImage = `url("${face ? faceImage(face, LOOK) : backImage("web", LOOK)}")`;
      return make("span", {}, card);
    });
    return make("button", { type: "button", "aria-label": label, "data-column": String(index) }, ...cards);
  });
  columns.replaceChildren(...buttons);
  hold(null);
}

/** @param {number | null} column */
function hold(column) {
  held = column;
  for (const [index, button] of [...columns.children].entries()) {
    button.setAttribute("aria-pressed", String(index === column));
  }
}

/** @param {number} index */
function beginStep(index) {
  [at, isSolved] = [index, false];
  setText(heading, _("A quick lesson: {step} of {steps}", { step: at + 1, steps: steps.length }));
  setText(words, steps[at].ask);
  next.hidden = true;
  drawColumns(steps[at].columns);
}

/**
 * @param {number} source
 * @param {number} target
 */
function tryMove(source, target) {
  const answer = steps[at].answers[`${source}-${target}`];
  hold(null);
  if (!answer) return;
  setText(words, answer.columns ? answer.say : `${answer.say} ${steps[at].ask}`);
  if (!answer.columns) return;
  const isLast = at + 1 === steps.length;
  isSolved = true;
  drawColumns(answer.columns);
  setText(next, isLast ? _("Start playing") : _("Next step"));
  next.hidden = false;
  skip.hidden = isLast;
  next.focus();
}

/** @param {EventTarget | null} target */
function columnOf(target) {
  const button = target instanceof Element ? target.closest("[data-column]") : null;
  return button ? Number(button.getAttribute("data-column")) : null;
}

/** @param {number | null} column */
function press(column) {
  if (column === null || isSolved) return;
  if (held === null) hold(column);
  else tryMove(held, column);
}

/** @param {PointerEvent} down */
function followPointer(down) {
  const source = columnOf(down.target);
  if (source === null || isSolved || !down.isPrimary) return;
  const { style } = /** @type {HTMLElement} */ (columns.children[source]);
  const pressed = new AbortController();
  let isDrag = false;

  /** @param {PointerEvent} event */
  const move = ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    isDrag ||= Math.hypot(x, y) >= DRAG_FROM_PX;
    if (!isDrag) return;
    hold(source);
    style.setProperty("--carried", `${x}px ${y}px`);
  };
  /** @param {PointerEvent} event */
  const end = ({ type, clientX, clientY }) => {
    pressed.abort();
    style.removeProperty("--carried");
    if (type === "pointercancel") hold(null);
    else if (isDrag) tryMove(source, columnOf(document.elementFromPoint(clientX, clientY)) ?? source);
    else press(source);
  };
  addEventListener("pointermove", move, { signal: pressed.signal });
  addEventListener("pointerup", end, { signal: pressed.signal });
  addEventListener("pointercancel", end, { signal: pressed.signal });
}

/** @param {LessonStep[]} lesson */
export function showLesson(lesson) {
  steps = lesson;
  setText(skip, _("Skip the lesson"));
  beginStep(0);
  waitingRoom.prepend(panel);
}

/** Someone who has begun the lesson may finish it. */
export function endUntouchedLesson() {
  if (!isTouched) panel.remove();
}

for (const type of ["pointerdown", "focusin"]) {
  panel.addEventListener(type, () => {
    isTouched = true;
  });
}
// The game's own keys would take Space and the arrows for the table.
panel.addEventListener("keydown", (event) => event.stopPropagation());
columns.addEventListener("pointerdown", followPointer);
// A key or a screen reader presses with no pointer.
columns.addEventListener("click", ({ detail, target }) => detail === 0 && press(columnOf(target)));
skip.addEventListener("click", () => panel.remove());
next.addEventListener("click", () => {
  if (at + 1 === steps.length) return panel.remove();
  beginStep(at + 1);
  columns.querySelector("button")?.focus();
});
