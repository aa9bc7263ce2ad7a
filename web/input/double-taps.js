// The second half of a double-tap must not press, pick up or deal whatever has just taken the first button's place.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 30;
const TABLE = "table";

/** @param {EventTarget | null} target */
function nameOf(target) {
  if (!(target instanceof Element)) return "";
  const pressed = target.closest("button, #table") ?? target;
  return pressed.getAttribute("data-control") ?? pressed.id;
}

export function guardAgainstDoubleTaps() {
  let touching = false;
  let last = { name: TABLE, time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

  /** @param {MouseEvent} event */
  const isSoonAfter = ({ clientX, clientY }) =>
    performance.now() - last.time < DOUBLE_TAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX;
  // A quick tap on the next key of a keypad is meant.
  const firstHasGone = () => nameOf(document.elementFromPoint(last.x, last.y)) !== last.name;

  /** @param {PointerEvent} event The cards answer the press itself, with no click to stop. */
  function checkPress(event) {
    touching = event.pointerType === "touch";
    if (nameOf(event.target) === TABLE && isSoonAfter(event) && firstHasGone()) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function checkClick(event) {
    if (event.detail === 0) return;
    // Not every browser counts a finger's taps as it does a mouse's clicks.
    if ((touching ? isSoonAfter(event) : event.detail > 1) && firstHasGone()) event.stopPropagation();
    else last = { name: nameOf(event.target), time: performance.now(), x: event.clientX, y: event.clientY };
  }

  addEventListener("pointerdown", checkPress, { capture: true });
  addEventListener("click", checkClick, { capture: true });
}
