// Where keys and a controller meet. What each does comes from Python's table of bindings, and the page's focus says
// whether it is meant for a dialog, a button or the cards.

import { dialogIsOpen, steerDialog } from "../panels/dialog.js";
import { focusControl, focusedControl } from "../panels/focus.js";
import { allAnswered, pythonIsUp, send } from "../requests.js";

/** @type {Binding[]} */
let bindings = [];
/** @type {Intent[]} Each waits for the reply to the last, which may move the focus. */
const queue = [];
/** Whether Tab has moved the focus since the keys that Python has yet to answer. */
let overtaken = false;

/** @param {Binding[]} table */
export function bind(table) {
  bindings = table;
}

/** @param {string} key */
export const boundToKey = (key) => bindings.find(({ keys }) => keys.includes(key));

/** @param {number} button */
export const boundToButton = (button) => bindings.find(({ buttons }) => buttons.includes(button));

/** Shows the focus, which the browser would not after a script has moved it or under a controller. */
const showFocus = () => document.body.classList.add("steered");
addEventListener("pointerdown", () => document.body.classList.remove("steered"), { capture: true });

/** Whether an earlier key may yet move the focus. */
export const isSteering = () => queue.length > 0 || !allAnswered();

export function noteTab() {
  showFocus();
  overtaken = isSteering();
}

/** @param {string | null} id Where Python has put the cursor. A late reply does not take the focus back from Tab. */
export function followCursor(id) {
  if (!overtaken) focusControl(id);
}

/**
 * @param {Binding} binding
 * @param {boolean} repeated Whether the key or button has only been held down.
 */
export function steer({ intent, repeats }, repeated) {
  showFocus();
  if (repeated && (!repeats || queue.length)) return;
  overtaken = false;
  queue.push(intent);
  steerOn();
}

export function steerOn() {
  while (pythonIsUp() && allAnswered() && queue.length) carryOut(/** @type {Intent} */ (queue.shift()));
  overtaken &&= isSteering();
}

/** @param {Intent} intent */
function carryOut(intent) {
  const focused = document.activeElement;
  if (dialogIsOpen()) steerDialog(intent);
  else if (intent.type === "press" && focused instanceof HTMLButtonElement) focused.click();
  else if (intent.type === "arrow" || intent.type === "secondary") send({ ...intent, focus: focusedControl() });
  else send(intent);
}
