// The keyboard.

import { dialogIsOpen } from "../panels/dialog.js";
import { pythonIsUp, send } from "../requests.js";
import { boundToKey, isSteering, noteTab, steer } from "./steering.js";

/**
 * A key as the bindings name it.
 * @param {KeyboardEvent} event
 */
function nameOf({ key = "", code, ctrlKey, metaKey, shiftKey }) {
  // A layout with no Latin letters goes by where the keys are, and so do digits, for which French needs Shift.
  const plain = (
    /^[^\x20-\x7e]$/.test(key) || /^Digit/.test(code) ? code.replace(/^(Key|Digit)/, "") : key
  ).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? "shift+" : ""}${plain}` : plain;
}

/**
 * Whether the focused element does with the key what it would anywhere.
 * @param {Element} target
 * @param {Intent} intent
 */
function isLeftToBrowser(target, { type }) {
  if (target.matches("textarea, select, input:not([type=range])")) return type !== "cancel";
  if (target.matches("[type=range]") && type === "arrow") return true;
  if (type === "press" && target.matches("button, a, summary")) return dialogIsOpen() || !isSteering();
  return dialogIsOpen() && !isSteering() && type !== "arrow" && type !== "cancel";
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.altKey || event.isComposing) return;
    const name = nameOf(event);
    const binding = boundToKey(name);
    const target = event.target instanceof Element ? event.target : document.body;
    if (name === "tab") noteTab();
    // Only Python knows what a key means, but one that comes too early must not seem dead.
    else if (!pythonIsUp() && /^(.|arrow.*|enter)$/.test(name) && !target.matches("button")) send({ type: "press" });
    // A held key must not press one button after another.
    if (event.repeat && binding?.intent.type === "press" && target.matches("button")) event.preventDefault();
    if (!binding || isLeftToBrowser(target, binding.intent)) return;
    event.preventDefault();
    steer(binding, event.repeat);
  });
}
