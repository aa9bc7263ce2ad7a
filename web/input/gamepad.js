// Controllers with the standard mapping. They are polled only while one is plugged in.

import { boundToButton, steer } from "./steering.js";

const DEAD_ZONE = 0.5;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;
const D_PAD = { up: 12, down: 13, left: 14, right: 15 };

/**
 * The buttons that are down, counting the left stick as the D-pad.
 * @param {Gamepad} pad
 */
function buttonsDown({ buttons, axes: [x = 0, y = 0] }) {
  const down = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.hypot(x, y) < DEAD_ZONE) return down;
  return [...down, D_PAD[Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down"]];
}

/** Any other pad numbers its buttons and axes as it likes, and a wheel or a pedal may rest at full tilt. */
function standardPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));
  } catch {
    // A host's Permissions-Policy can forbid it, and over plain http it is missing.
    return [];
  }
}

export function listenToGamepads() {
  /** @type {Map<number, number>} When each button that is down next repeats. */
  const held = new Map();
  let polling = false;

  /** @param {number} now */
  function poll(now) {
    const pads = standardPads();
    const down = new Set(pads.flatMap(buttonsDown));
    for (const button of held.keys()) if (!down.has(button)) held.delete(button);
    for (const button of down) {
      const [binding, due] = [boundToButton(button), held.get(button)];
      if (due !== undefined && now < due) continue;
      held.set(button, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
      if (binding) steer(binding, due !== undefined);
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  function start() {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  }

  addEventListener("gamepadconnected", start);
  start();
}
