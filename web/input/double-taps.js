// The second half of a double-tap must not press, pick up or deal whatever has just taken the first button's place.

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 30;

export function guardAgainstDoubleTaps() {
  let touching = false;
  let last = { name: "", onTable: true, time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

  /** @param {MouseEvent} event */
  const isSoonAfter = ({ clientX, clientY }) =>
    performance.now() - last.time < DOUBLE_TAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PX;
  /** @param {Event} event */
  const isOnTable = ({ target }) => target instanceof Element && target.closest("#table") !== null;

  /** @param {PointerEvent} event The cards answer the press itself, with no click to stop. */
  function checkPress(event) {
    touching = event.pointerType === "touch";
    if (isOnTable(event) && !last.onTable && isSoonAfter(event)) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function checkClick(event) {
    if (!(event.target instanceof Element) || event.detail === 0) return;
    const [pressed, onTable] = [event.target.closest("button") ?? event.target, isOnTable(event)];
    const name = onTable ? "table" : (pressed.getAttribute("data-control") ?? pressed.id);
    // Not every browser counts a finger's taps as it does a mouse's clicks.
    if (name !== last.name && (touching ? isSoonAfter(event) : event.detail > 1)) event.stopPropagation();
    else last = { name, onTable, time: performance.now(), x: event.clientX, y: event.clientY };
  }

  addEventListener("pointerdown", checkPress, { capture: true });
  addEventListener("click", checkClick, { capture: true });
}
