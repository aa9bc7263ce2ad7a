// The second half of a double-tap must not press a control again, nor whatever has just taken its place.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 30;
// Quick taps are meant on these. Those on the table are Python's to read.
const REPEATING = `#table, #scroll, .keypad, .stepper, .draft, [data-keys],
  [data-control=undo], [data-control=redo], [data-control^=step-]`;

/** @param {EventTarget | null} target */
function nameOf(target) {
  if (!(target instanceof Element)) return "";
  const pressed = target.closest("button, #table") ?? target;
  return pressed.getAttribute("data-control") ?? pressed.id;
}

export function guardAgainstDoubleTaps() {
  let touching = false;
  let last = { name: "", time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

  /** @param {MouseEvent} event By its own time, since a busy page hears of it late. */
  const isSoonAfter = ({ timeStamp, clientX, clientY }) =>
    timeStamp - last.time < DOUBLE_TAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX;

  function firstRepeats() {
    const there = document.elementFromPoint(last.x, last.y);
    return nameOf(there) === last.name && there?.closest(REPEATING);
  }

  /** @param {PointerEvent} event The cards answer the press itself, with no click to stop. */
  function checkPress(event) {
    touching = event.pointerType === "touch";
    if (nameOf(event.target) === "table" && isSoonAfter(event) && !firstRepeats()) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function checkClick(event) {
    if (event.detail === 0) return;
    // Not every browser counts a finger's taps as it does a mouse's clicks.
    if ((touching ? isSoonAfter(event) : event.detail > 1) && !firstRepeats()) event.stopPropagation();
    else last = { name: nameOf(event.target), time: event.timeStamp, x: event.clientX, y: event.clientY };
  }

  addEventListener("pointerdown", checkPress, { capture: true });
  addEventListener("click", checkClick, { capture: true });
  addEventListener("keydown", () => Object.assign(last, { time: Number.NEGATIVE_INFINITY }), { capture: true });
}
